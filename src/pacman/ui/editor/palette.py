"""The row of things to paint with."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from pacman.files.legends import known_cells
from pacman.model.cell import Cell
from pacman.model.geometry import Direction
from pacman.ui.graphics.colours import (
    ACCENT,
    BACKGROUND,
    DIM,
    DOOR,
    FAINT,
    FRAME,
    HIGHLIGHT,
    ghost_colour,
)
from pacman.ui.graphics.still import HALF_OPEN
from pacman.ui.widgets.canvas import MIDDLE, WIDTH, Canvas

BRUSHES = tuple(known_cells())
_NAMES = {
    Cell.POWER: "Power pellet",
    Cell.PACMAN: "Pac-Man",
    Cell.GHOST: "Next ghost",
    Cell.SPECIAL: "Special coin",
    Cell.BONUS: "Fruit spot",
}
_SPRITES = {
    Cell.PELLET: ("pellet", 4),
    Cell.POWER: ("pellet", 9),
    Cell.SPECIAL: ("special_coin", 12),
    Cell.BONUS: ("cherry", 12),
}
_PITCH, _ICON = min(17, WIDTH // len(BRUSHES)), 12


def brush_name(cell: Cell) -> str:
    return _NAMES.get(cell, cell.capitalize())


def draw_palette(canvas: Canvas, top: float, brush: Cell, choose: Callable[[Cell], None]) -> None:
    for place, cell in enumerate(BRUSHES):
        left = MIDDLE + (place - len(BRUSHES) / 2) * _PITCH + 0.5
        box, x, y = (left, top, _PITCH - 1, 16), left + (_PITCH - 1) / 2, top + 8
        canvas.plate(box, *((HIGHLIGHT, ACCENT) if cell is brush else (BACKGROUND, FAINT)))
        canvas.hotspot(box, partial(choose, cell))
        if cell is Cell.WALL:
            canvas.plate((x - 5, y - 3, 10, 6), HIGHLIGHT, FRAME)
        elif cell is Cell.DOOR:
            canvas.plate((x - 5, y - 1, 10, 2), DOOR, None)
        elif icon := _icon(canvas, cell):
            canvas.sprite(icon, x, y)


def _icon(canvas: Canvas, cell: Cell) -> Surface | None:
    sprites, size = canvas.kit.sprites, canvas.pixels(_ICON)
    if cell is Cell.PACMAN:
        return sprites.pacman(size, Direction.LEFT, HALF_OPEN)
    if cell.is_ghost:
        return sprites.ghost(
            size, DIM if cell is Cell.GHOST else ghost_colour(cell), Direction.LEFT
        )
    if cell in _SPRITES:
        name, units = _SPRITES[cell]
        return sprites.frame(name, canvas.pixels(units))
    return None
