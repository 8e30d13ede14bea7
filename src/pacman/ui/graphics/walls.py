"""Walls as continuous rounded outlines, derived from nothing but where the walls are.

A wall tile's picture depends only on which of its eight neighbours are solid, so a maze is put
together from a few dozen pieces. Each is drawn once in shades of grey, and coloured by a palette.
"""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from pacman.model.cell import Cell
from pacman.model.layout import Layout
from pacman.ui.graphics.colours import BACKGROUND, Colour, blend

Shape = tuple[bool, ...]
"""Which tiles are solid in the three rows of three round a tile, in reading order."""

INSET = 0.3
"""Tiles from a wall tile's edge to its outline. It leaves room for actors wider than a tile."""
_LINE_WIDTH = 0.11
_CORNER_RADIUS = 0.5
_FILL_STRENGTH = 0.2
_OUTSIDE, _LINE, _INSIDE = 0, 128, 255
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class Solids:
    """Where a layout looks solid."""

    def __init__(self, layout: Layout, *, fill_hollows: bool = True) -> None:
        rows = [[cell is Cell.WALL for cell in row] for row in layout.rows]
        for x, y in _hollows(layout) if fill_hollows else ():
            rows[y][x] = True
        rim = [False] * (layout.width + 2)
        self._padded = [rim, *([False, *row, False] for row in rows), rim]

    def at(self, x: int, y: int) -> bool:
        return self._padded[y + 1][x + 1]

    def shape(self, x: int, y: int) -> Shape:
        above, level, below = self._padded[y : y + 3]
        return (*above[x : x + 3], *level[x : x + 3], *below[x : x + 3])


def _hollows(layout: Layout) -> set[tuple[int, int]]:
    """Bare floor that is walled in. Digit maps draw each thick wall as a ring round some."""
    hollow = {
        (x, y)
        for y, row in enumerate(layout.rows[1:-1], 1)
        for x, cell in enumerate(row[1:-1], 1)
        if cell is Cell.FLOOR
    }
    open_air = [
        (x, y)
        for y, row in enumerate(layout.rows)
        for x, cell in enumerate(row)
        if cell is not Cell.WALL and (x, y) not in hollow
    ]
    for x, y in open_air:
        for neighbour in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if neighbour in hollow:
                hollow.remove(neighbour)
                open_air.append(neighbour)
    return hollow


def line_width(tile: int) -> int:
    return max(round(tile * _LINE_WIDTH), 1)


class WallPieces(dict[Shape, Surface]):
    """The picture for each shape, in one size and colour, made when it is first needed."""

    def __init__(self, tile: int, colour: Colour) -> None:
        self._tile = tile
        self._palette = _palette(colour)

    def __missing__(self, shape: Shape) -> Surface:
        grey = _grey_piece(_simplified(shape), self._tile)
        grey.set_palette(self._palette)
        piece = self[shape] = Surface(grey.get_size())
        piece.blit(grey, (0, 0))
        return piece


@lru_cache(maxsize=16)
def _palette(colour: Colour) -> list[Colour]:
    fill = blend(BACKGROUND, colour, _FILL_STRENGTH)
    outer = [blend(BACKGROUND, colour, grey / _LINE) for grey in range(_LINE)]
    return outer + [blend(colour, fill, step / 127) for step in range(128)]


def _is_solid(shape: Shape, dx: int, dy: int) -> bool:
    return shape[4 + 3 * dy + dx]


def _simplified(shape: Shape) -> Shape:
    """A diagonal neighbour shows only between two solid sides."""
    plain = list(shape)
    for dx, dy in _CORNERS:
        plain[4 + 3 * dy + dx] &= _is_solid(shape, dx, 0) and _is_solid(shape, 0, dy)
    return tuple(plain)


@lru_cache(maxsize=128)
def _grey_piece(shape: Shape, tile: int) -> Surface:
    zoom = 4 if tile < 24 else 3 if tile < 48 else 2  # Drawn large and shrunk, to smooth the edges.
    side = tile * zoom
    inset, line = int(tile * INSET) * zoom, line_width(tile) * zoom
    large = Surface((side, side), depth=32)
    for grey, depth in (_LINE, 0), (_INSIDE, line):
        _draw_body(large, shape, grey, inset, depth)
    for dx, dy in _CORNERS:
        if _is_solid(shape, dx, 0) and _is_solid(shape, 0, dy) and not _is_solid(shape, dx, dy):
            corner = side * (dx > 0), side * (dy > 0)
            pygame.draw.circle(large, (_LINE,) * 3, corner, inset + line)
            pygame.draw.circle(large, (_OUTSIDE,) * 3, corner, inset)
    small = pygame.transform.smoothscale(large, (tile, tile))
    return pygame.image.frombytes(pygame.image.tobytes(small, "RGB")[::3], (tile, tile), "P")


def _draw_body(picture: Surface, shape: Shape, grey: int, inset: int, depth: int) -> None:
    side = picture.get_width()
    left, right, top, bottom = (
        -side if _is_solid(shape, *way) else inset + depth
        for way in ((-1, 0), (1, 0), (0, -1), (0, 1))
    )
    body = Rect(left, top, side - left - right, side - top - bottom)
    radii = (max(_radius(shape, corner, side, inset) - depth, 0) for corner in _CORNERS)
    if body.w > 0 and body.h > 0:
        pygame.draw.rect(picture, (grey,) * 3, body, 0, 0, *radii)


def _radius(shape: Shape, corner: tuple[int, int], side: int, inset: int) -> int:
    dx, dy = corner
    if _is_solid(shape, dx, 0) or _is_solid(shape, 0, dy):
        return 0
    if not (_is_solid(shape, -dx, 0) and _is_solid(shape, 0, -dy)):
        return side // 2 - inset  # The end of a thin wall.
    if not _is_solid(shape, -dx, -dy):
        return side - inset  # A bend in a thin wall, which keeps its width.
    return round(side * _CORNER_RADIUS)
