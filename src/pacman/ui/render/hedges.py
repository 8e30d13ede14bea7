"""Where the hedges stand, and the pieces that they and the ground are painted from.

Each hedge piece is centred on a point where four tiles meet, and shows which of them are walls.
So sixteen shapes make any maze, from nothing but its map.
"""

from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from pacman.model.cell import Cell
from pacman.model.layout import Layout
from pacman.system.reading import MemoryFile
from pacman.ui.render import sprites
from pacman.ui.render.cache import cached
from pacman.ui.theme.media import HEDGE_PIECES_ACROSS
from pacman.ui.theme.theme import Colour, Gradient, Palette

GROUND_TILES = 4
"""Across one ground picture."""


class Hedges:
    """Beyond the map's edge, its outermost tiles go on. Each row is worked out once."""

    def __init__(self, layout: Layout, hollows: Collection[tuple[int, int]] = ()) -> None:
        self._layout, self._hollows = layout, hollows
        self._solid: dict[int, list[bool]] = {}

    def solid(self, y: int) -> list[bool]:
        """Which tiles of a row look solid, from the one before its first to that after its last."""
        y = min(max(y, 0), self._layout.height - 1)
        if y not in self._solid:
            cells, wall = enumerate(self._layout.rows[y]), Cell.WALL
            row = [cell is wall or (x, y) in self._hollows for x, cell in cells]
            self._solid[y] = [row[0], *row, row[-1]]
        return self._solid[y]

    def shapes(self, y: int) -> list[int]:
        """Of the pieces along the top edge of a row."""
        columns = zip(self.solid(y - 1), self.solid(y), strict=True)
        return [left + 2 * right for left, right in pairwise(a + 4 * b for a, b in columns)]


@lru_cache(maxsize=6)
def hollows(layout: Layout) -> frozenset[tuple[int, int]]:
    """Bare floor that leads to nothing. Digit maps draw each thick wall as a ring round some."""
    width, height = layout.size
    bare = {(x, y) for x, y in layout.find({Cell.FLOOR})}

    def beside(x: int, y: int) -> list[tuple[int, int]]:
        return [
            ((x + dx) % width, (y + dy) % height) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
        ]

    empty = Cell.FLOOR, Cell.WALL
    used = [at for at in bare if any(layout.rows[y][x] not in empty for x, y in beside(*at))]
    bare.difference_update(used)
    for tile in used:
        joined = bare.intersection(beside(*tile))
        bare -= joined
        used += joined
    return frozenset(bare)


class Layer(NamedTuple):
    """The garden in one light."""

    ground: Surface
    pieces: list[list[Surface]]
    """By shape, and then by `x % 2 + y % 2 * 2`."""


@cached
def layers(palette: Palette, tile: int) -> tuple[Layer, Layer]:
    """Dim, and lit."""
    atlas = _atlas(palette.hedge_picture, tile)
    earth = sprites.square(palette.ground_picture, GROUND_TILES * tile)
    shape = atlas.copy()
    shape.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)

    def layer(ground_colours: Gradient, hedge_colours: Gradient) -> Layer:
        hedges = _coloured(atlas, hedge_colours, pygame.SRCALPHA)
        hedges.blit(shape, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        pieces = [
            [sprites.packed(hedges.subsurface(_piece(number, phase, tile))) for phase in range(4)]
            for number in range(16)
        ]
        return Layer(_coloured(earth, ground_colours), pieces)

    return layer(palette.ground, palette.hedge), layer(palette.ground_lit, palette.hedge_lit)


def ground(file: MemoryFile, colours: Gradient, tile: int) -> Surface:
    return _coloured(sprites.square(file, GROUND_TILES * tile), colours)


def _piece(shape: int, phase: int, side: int) -> Rect:
    column, row = shape % 4 * 2 + phase % 2, shape // 4 * 2 + phase // 2
    return Rect(column * side, row * side, side, side)


@cached
def _atlas(file: MemoryFile, tile: int) -> Surface:
    """Scaled piece by piece, or each would bleed into its neighbours."""
    whole = sprites.load(file)
    side = whole.get_width() // HEDGE_PIECES_ACROSS
    atlas = Surface((HEDGE_PIECES_ACROSS * tile,) * 2, pygame.SRCALPHA)
    for shape in range(16):
        for phase in range(4):
            piece = sprites.scaled(whole.subsurface(_piece(shape, phase, side)), (tile, tile))
            atlas.blit(piece, _piece(shape, phase, tile), special_flags=pygame.BLEND_RGBA_ADD)
    return atlas


def _coloured(greys: Surface, gradient: Gradient, flags: int = 0) -> Surface:
    size = greys.get_size()
    indexed = pygame.image.frombytes(pygame.image.tobytes(greys, "RGBA")[1::4], size, "P")
    indexed.set_palette(_ramp(gradient))
    picture = Surface(size, flags, 32)
    picture.blit(indexed, (0, 0))
    return picture


@lru_cache(maxsize=32)
def _ramp(gradient: Gradient) -> list[Colour]:
    places = [divmod(grey * (len(gradient) - 1), 256) for grey in range(256)]
    reds, greens, blues = (
        [round(stops[step] + (stops[step + 1] - stops[step]) * rest / 256) for step, rest in places]
        for stops in zip(*gradient, strict=True)
    )
    return list(zip(reds, greens, blues, strict=True))
