"""Pictures of light, which are added to what lies under them, and of the dusk round a maze."""

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

import pygame
from pygame import Rect, Surface

from pacman.model.geometry import Direction
from pacman.ui.render import shapes, sprites
from pacman.ui.render.cache import cached
from pacman.ui.theme.theme import Colour, Palette

WAVE_TILES = 6
"""The trail's sway repeats after so many tiles."""
_STRANDS = (0.13, 1, 1, 1), (-0.24, 2, 0.4, 0.78)
"""Each strand's sway in tiles, its swings in one wave, its width in tiles and its strength."""
_DRAWN_TILE, _STAMPS = 48, 40
"""A stroke is stamped at this size and then scaled, which soft light bears well."""
_SPOT_SAMPLES = 24
_EDGE_OF_DUSK = 125, 125, 160


def colour_of(palette: Palette) -> Colour:
    """The light is the brightest colour of the lit ground, at full strength."""
    red, green, blue = (max(each, 1) for each in palette.ground_lit[-1])
    most = max(red, green, blue)
    return red * 255 // most, green * 255 // most, blue * 255 // most


@cached
def spot(side: int, colour: Colour, strength: float = 1) -> Surface:
    """A round light on black: a pale heart, a body of that colour, and a deeper edge."""
    grey = round(255 * strength)
    small = sprites.opaque(sprites.multiplied(_spot(colour), (grey, grey, grey, 255)))
    return pygame.transform.smoothscale(small, (side, side))


@lru_cache(maxsize=8)
def _spot(colour: Colour) -> Surface:
    def shares_at(far: float) -> tuple[float, ...]:
        edge, body, heart = (1 - far**2) ** 2, math.exp(-11 * far**2), math.exp(-70 * far**2)
        shares = (each / 255 for each in reversed(colour))
        return *(0.2 * edge * it**2.2 + 0.17 * body * it + 0.22 * heart for it in shares), 1

    return shapes.radial(_SPOT_SAMPLES, shares_at)


def strokes(ways: list[Direction], phase: int, side: int, colour: Colour) -> Iterator[Surface]:
    """The trail through a lit tile, which leads on in those ways. A stroke is two tiles square."""
    pairs = combinations(ways, 2) if len(ways) > 1 else [(*ways, None, None)[:2]]
    return (_stroke(start, end, phase % WAVE_TILES, side, colour) for start, end in pairs)


@cached
def _stroke(
    start: Direction | None, end: Direction | None, phase: int, side: int, colour: Colour
) -> Surface:
    """Two strands wind round each other from edge to edge, or taper to the tile's middle."""
    picture, size = Surface((2 * _DRAWN_TILE,) * 2, depth=32), _DRAWN_TILE
    for sway, swings, width, strength in _STRANDS:
        (first, second), (last, third) = (_handle(way, phase, sway, swings) for way in (start, end))
        for step in range(_STAMPS + 1):
            on, off = step / _STAMPS, 1 - step / _STAMPS
            at = off**3 * first + 3 * on * off * (off * second + on * third) + on**3 * last
            left = strength if end else round(strength * (1 - on / 2), 1)
            stamp = spot(round(size * width / 2) * 2, colour, left)
            x, y = round(size * (1 + at.real)), round(size * (1 + at.imag))
            picture.blit(*sprites.centred(stamp, x, y), None, pygame.BLEND_RGB_MAX)
    return pygame.transform.smoothscale(picture, (2 * side, 2 * side))


def _handle(way: Direction | None, phase: int, sway: float, swings: int) -> tuple[complex, complex]:
    """Where a strand crosses a tile's edge, and its control point, in tiles from the middle."""
    if way is None:
        return 0, 0
    out, across, sign = complex(way.dx, way.dy), complex(abs(way.dy), abs(way.dx)), way.dx + way.dy
    turn = math.tau * swings / WAVE_TILES
    wave = cmath.rect(sway, turn * (phase + sign / 2))
    edge = out / 2 + across * wave.imag
    return edge, edge - (out + across * wave.real * turn * sign) / 3


def darken_towards_edges(
    surface: Surface, area: Rect, middle: Rect, edge: Colour = _EDGE_OF_DUSK
) -> None:
    """Darken a picture from the sides of `middle` to those of `area`, down to the shade `edge`."""
    fall = Surface((2, 1), depth=32)
    fall.fill(edge)
    fall.set_at((1, 0), (255, 255, 255))
    sides = (
        (Rect(area.x, area.y, middle.x - area.x, area.h), 0),
        (Rect(middle.right, area.y, area.right - middle.right, area.h), 180),
        (Rect(area.x, area.y, area.w, middle.y - area.y), 270),
        (Rect(area.x, middle.bottom, area.w, area.bottom - middle.bottom), 90),
    )
    for rect, degrees in sides:
        if rect.w > 0 and rect.h > 0:
            shade = pygame.transform.smoothscale(pygame.transform.rotate(fall, degrees), rect.size)
            surface.blit(shade, rect, None, pygame.BLEND_RGB_MULT)
