"""Menu entries that stand side by side: as illustrated cards, or as plain words."""

from pacman.ui.render import sprites
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Box, Canvas
from pacman.ui.widgets.menu import Menu

_GAP, _CAPTION = 6, 25


def draw_cards(canvas: Canvas, menu: Menu, pictures: dict[int, str], box: Box) -> None:
    """`pictures` names the theme's picture for each entry's place. Its value is its progress."""
    (left, top, width, height), art, entries = box, canvas.art, menu.entries()
    step = (width + _GAP) / len(pictures)
    for column, (place, picture) in enumerate(pictures.items()):
        entry, selected = entries[place], place == menu.selected
        x, y, across = left + column * step, top - 2 * selected, step - _GAP
        if selected:
            canvas.plate((x - 2, y - 2, across + 4, height + 5), art.night.accent)
        canvas.card((x, y, across, height), sprigs=False)
        rect, ink = canvas.rect((x + 3, y + 3, across - 6, height - _CAPTION - 2)), canvas.colours
        canvas.surface.blit(sprites.covering(art.theme.pictures[picture], rect.size), rect)
        middle, foot, colour = x + across / 2, y + height, ink.accent if selected else ink.text
        canvas.text(
            entry.label,
            middle,
            foot - 17.5,
            colour,
            room=across - 6,
            scale=min(art.text_scale, 1.3),
        )
        canvas.text(
            entry.value,
            middle,
            foot - 7.5,
            ink.dim,
            room=across - 6,
            size=0.72,
            scale=min(art.text_scale, 1.3),
        )
        menu.make_clickable(canvas, place, (x, top, across, height))
    canvas.leave_card()


def draw_links(canvas: Canvas, menu: Menu, places: range, y: float, width: float) -> None:
    entries, night, step = menu.entries(), canvas.art.night, width / len(places)
    for column, place in enumerate(places):
        x, selected = MIDDLE - width / 2 + column * step, place == menu.selected
        box = x + 2, y - 7, step - 4, 14
        canvas.plate(
            box, night.accent if selected else night.ground, None if selected else night.frame
        )
        colour = night.ground if selected else night.text
        canvas.text(entries[place].label, x + step / 2, y, colour, room=step - 8, size=SMALL)
        menu.make_clickable(canvas, place, box)
