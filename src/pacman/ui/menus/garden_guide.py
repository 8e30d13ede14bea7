"""The page of How to play that explains the garden's tiles and goals."""

from pacman.model.garden import TILE_KINDS
from pacman.ui.widgets.canvas import SMALL, Canvas

_GOAL_ICONS = {"clear": "pellet", "catch": "power", "rush": "key", "dark": "glint"}
_LEFT, _TOP, _COLUMN, _ROW = 24, 42, 178, 35


def paint_garden_guide(canvas: Canvas) -> None:
    art, theme = canvas.art, canvas.art.theme
    icons = {**{kind: kind for kind in TILE_KINDS}, **_GOAL_ICONS}
    for place, (subject, icon) in enumerate(icons.items()):
        left, top = _LEFT + place % 2 * _COLUMN, _TOP + place // 2 * _ROW
        canvas.plate((left, top, 28, 28), art.night.ground)
        canvas.sprite(art.icon(icon, canvas.pixels(22)), left + 14, top + 14)
        x, room = left + 33, _COLUMN - 38
        canvas.text(theme.title(subject), x, top + 4, canvas.colours.accent, "left", room=room)
        canvas.paragraph(
            theme.note(subject), top + 14, lines=2, room=room, x=x, align="left", size=SMALL
        )
