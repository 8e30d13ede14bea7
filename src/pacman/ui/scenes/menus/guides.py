"""The pages of How to play that are a list."""

from pacman.ui.widgets.canvas import SMALL, Canvas

GUIDES = {
    "The Long Night": {
        "light": "pacman.move",
        "flash": "charm.sunburst",
        "arch": "arch",
        "staying": "pellet",
        "bower": "charm.nectar",
        "visitors": "toad.warn",
        "night_lives": "life",
        "moons": "moon",
    },
    "Two players": {
        "together": "pacman.move",
        "versus": "blinky.walk",
        "luma": "luma.move",
        "steering": "gate",
        "lives": "life",
        "rounds": "key",
        "rescue": "luma.ember",
        "winner": "medal.par",
    },
}
"""By title, each subject and the clip that stands for it. They fill two columns, row by row."""
_LEFT, _TOP, _COLUMN, _HEIGHT = 24, 42, 178, 175


def paint_guide(canvas: Canvas, title: str) -> None:
    art, theme, icons = canvas.art, canvas.art.theme, GUIDES[title]
    row = _HEIGHT / -(-len(icons) // 2)
    for place, (subject, icon) in enumerate(icons.items()):
        left, top = _LEFT + place % 2 * _COLUMN, _TOP + place // 2 * row + (row - 35) / 2
        canvas.plate((left, top, 28, 28), art.night.ground)
        canvas.sprite(art.icon(icon, canvas.pixels(22)), left + 14, top + 14)
        x, room = left + 33, _COLUMN - 38
        canvas.text(theme.title(subject), x, top + 4, canvas.colours.accent, "left", room=room)
        canvas.paragraph(
            theme.note(subject), top + 14, lines=2, room=room, x=x, align="left", size=SMALL
        )
