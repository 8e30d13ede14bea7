"""The pieces that hedges and the ground are painted from.

Each hedge piece is centred on a point where four tiles meet, and shows which of them are walls.
So sixteen shapes make any maze, from nothing but its map.
"""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from pacman.ui.render import sprites
from pacman.ui.render.cache import cached
from pacman.ui.theme.theme import HEDGE_PIECES_ACROSS, Colour, File, Gradient, Palette

GROUND_TILES = 4
"""One ground picture is so many tiles across."""
_SIDE_SHADE = 70, 66, 96, 255


class Pieces(NamedTuple):
    """The ground and the hedges in one light."""

    ground: Surface
    sides: list[list[Surface]]
    tops: list[list[Surface]]
    """Pieces by shape, and then by `x % 2 + y % 2 * 2`."""


@cached
def layers(palette: Palette, tile: int) -> tuple[Pieces, Pieces]:
    """The garden's pieces in two lights: dim, and lit."""
    atlas = _atlas(palette.hedge_picture, tile)
    earth = sprites.square(palette.ground_picture, GROUND_TILES * tile)
    shape = sprites.silhouette(atlas, (255, 255, 255))

    def cut_up(hedges: Surface) -> list[list[Surface]]:
        return [
            [hedges.subsurface(_piece(number, phase, tile)).copy() for phase in range(4)]
            for number in range(16)
        ]

    def layer(ground_colours: Gradient, hedge_colours: Gradient) -> Pieces:
        tops = _coloured(atlas, hedge_colours, pygame.SRCALPHA)
        tops.blit(shape, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        sides = sprites.multiplied(tops, _SIDE_SHADE)
        return Pieces(_coloured(earth, ground_colours), cut_up(sides), cut_up(tops))

    return layer(palette.ground, palette.hedge), layer(palette.ground_lit, palette.hedge_lit)


def ground(file: File, colours: Gradient, tile: int) -> Surface:
    return _coloured(sprites.square(file, GROUND_TILES * tile), colours)


def _piece(shape: int, phase: int, side: int) -> Rect:
    column, row = shape % 4 * 2 + phase % 2, shape // 4 * 2 + phase // 2
    return Rect(column * side, row * side, side, side)


@cached
def _atlas(file: File, tile: int) -> Surface:
    """The sheet of hedge pieces, scaled one by one so that none bleeds into its neighbours."""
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
