"""The column of things to paint with."""

from functools import partial

from pygame import Rect, Surface

from pacman.content.maps.legends import known_cells
from pacman.model.cell import Cell
from pacman.model.garden import GARDEN_CELLS, kind_of
from pacman.model.layout import Layout
from pacman.ui.render.art import Art
from pacman.ui.render.garden import tile_sprite
from pacman.ui.render.thumbnail import still_painter
from pacman.ui.scenes.editor.hand import KEYS, Hand
from pacman.ui.widgets.canvas import Canvas

BRUSHES = tuple(known_cells())
_COLUMNS, _PITCH, _ICON = 3, 18, 15
WIDTH = _COLUMNS * _PITCH


def brush_name(art: Art, cell: Cell) -> str:
    return f"Next {art.theme.name(cell)}" if cell is Cell.GHOST else art.theme.title(cell)


def draw_palette(canvas: Canvas, left: float, top: float, hand: Hand) -> None:
    """The tools, and under them the brushes."""
    art, ink, side = canvas.art, canvas.colours, canvas.pixels(_ICON)
    tools = [
        (art.icon(f"tool.{it.lower()}", side), it == hand.tool, partial(hand.take, it))
        for it in KEYS
    ]
    brushes = [(_icon(art, it, side), it is hand.brush, partial(hand.dip, it)) for it in BRUSHES]
    for place, (icon, is_held, take) in enumerate(tools + brushes):
        x = left + place % _COLUMNS * _PITCH
        y = top + place // _COLUMNS * _PITCH + 4 * (place >= len(tools))
        box = x, y, _PITCH - 1, _PITCH - 1
        canvas.plate(box, ink.highlight, ink.accent if is_held else None)
        canvas.hotspot(box, take)
        canvas.sprite(icon, x + (_PITCH - 1) / 2, y + (_PITCH - 1) / 2)


def _icon(art: Art, cell: Cell, side: int) -> Surface:
    if cell in (Cell.WALL, Cell.FLOOR):
        swatch = Surface((side := side * 7 // 8, side), depth=32)
        painter = still_painter(art, Layout([[cell]]), side, art.palette(), plain=True)
        painter.paint(swatch, Rect(0, 0, 1, 1), (0, 0))
        return swatch
    if cell in GARDEN_CELLS:
        return tile_sprite(art, cell, side / art.theme.clips[kind_of(cell)].size)
    if cell is Cell.PACMAN or cell.is_ghost:
        return art.portrait(cell, "walk" if cell.is_ghost else "move", side)
    return art.icon(cell, round(side * min(art.theme.clip(cell, "map").size, 1)), "map")
