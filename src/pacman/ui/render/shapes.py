"""Smooth plates, rings and glows. pygame's own shapes have jagged edges."""

import math
from collections.abc import Callable
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface

from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import blank
from pacman.ui.theme.theme import Colour

_ZOOM = 3
"""Shapes are drawn this much larger, and shrunk."""
_GLOW_REACH = 12
_STRIP_HEIGHT, _FILL_HEIGHT = 32, 16
_FAINT = 60


def plate(surface: Surface, rect: Rect, colour: Colour, radius: int) -> None:
    radius = max(min(radius, rect.w // 2, rect.h // 2), 0)
    round_part = disc(radius, colour)
    for x, from_x in (rect.left, 0), (rect.right - radius, radius):
        for y, from_y in (rect.top, 0), (rect.bottom - radius, radius):
            surface.blit(round_part, (x, y), (from_x, from_y, radius, radius))
    for y in rect.top, rect.bottom - radius:
        fill(surface, Rect(rect.x + radius, y, rect.w - 2 * radius, radius), colour)
    fill(surface, rect.inflate(0, -2 * radius), colour)


def beside(inner: Rect, outer: Rect) -> list[Rect]:
    """What is left of `outer` without `inner`, in four parts."""
    inner = inner.clip(outer)
    return [
        Rect(outer.x, outer.y, outer.w, inner.top - outer.top),
        Rect(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        Rect(outer.x, inner.y, inner.left - outer.left, inner.h),
        Rect(inner.right, inner.y, outer.right - inner.right, inner.h),
    ]


def fill(surface: Surface, rect: Rect, colour: Colour) -> None:
    """SDL's own fill is several times slower than copying a strip again and again."""
    left, top, width, height = rect.clip(surface.get_clip())
    if width <= 0 or height <= 0:
        return
    strip = Surface((width | 1, min(height, _FILL_HEIGHT)), depth=32)
    strip.fill(colour)
    rows = range(top, top + height, _FILL_HEIGHT)
    surface.blits([(strip, (left, y), (0, 0, width, top + height - y)) for y in rows], False)


def framed(
    surface: Surface, rect: Rect, colour: Colour, frame: Colour, radius: int, stroke: int
) -> None:
    plate(surface, rect, frame, radius)
    plate(surface, rect.inflate(-2 * stroke, -2 * stroke), colour, radius - stroke)


def veil(surface: Surface, colour: Colour, opacity: int) -> None:
    """Cover a surface with a see-through colour. Blitting strips is quicker than a blended fill."""
    strip = Surface((surface.get_width(), _STRIP_HEIGHT), pygame.SRCALPHA)
    strip.fill((*colour, opacity))
    surface.blits([(strip, (0, y)) for y in range(0, surface.get_height(), _STRIP_HEIGHT)], False)


@cached
def disc(radius: int, colour: Colour, hole: int = 0, opacity: int = 255) -> Surface:
    large, middle = blank((2 * radius * _ZOOM,) * 2, colour), radius * _ZOOM
    stroke = (radius - hole) * _ZOOM if hole > 0 else 0
    pygame.draw.circle(large, (*colour, opacity), (middle, middle), middle, stroke)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def ring(radius: int, colour: Colour, share: float) -> Surface:
    """An arc of that share of a circle, clockwise from the top, on a faint whole circle."""
    hole = radius - max(radius // 8, 2)
    picture = disc(radius, colour, hole).copy()
    if share < 1:
        angles = (math.tau * (share + (1 - share) * step / 6) for step in range(7))
        far = [(radius * (1 + 1.2 * math.sin(a)), radius * (1 - 1.2 * math.cos(a))) for a in angles]
        pygame.draw.polygon(picture, (*colour, 0), [(radius, radius), *far])
        picture.blit(disc(radius, colour, hole, _FAINT), (0, 0), None, pygame.BLEND_RGBA_MAX)
    return picture


@cached
def shade(side: int, strength: float, colour: Colour = (255, 255, 255)) -> Surface:
    """A glow on black, to add, subtract or multiply by: those blits are the fastest."""
    picture = Surface((side, side), depth=32)
    picture.blit(glow(side, colour, strength), (0, 0))
    return picture


def glow(side: int, colour: Colour, strength: float = 1) -> Surface:
    """`strength` opaque in the middle, and fading to nothing at the edge."""
    small = _falloff(strength).copy()
    small.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(small, (side, side))


@lru_cache(maxsize=64)
def _falloff(strength: float) -> Surface:
    return radial(_GLOW_REACH, lambda far: (0, 0, 0, (1 - far) ** 2 * (1 + 2 * far) * strength))


def radial(reach: int, shares_at: Callable[[float], tuple[float, ...]]) -> Surface:
    """A small round picture. `shares_at` gives BGRA from 0 to 1, for a distance from 0 to 1."""

    @cache
    def pixel(square: int) -> bytes:
        shares = shares_at(min(math.sqrt(square) / reach, 1))
        return bytes([round(255 * min(share, 1)) for share in shares])

    steps = range(-reach, reach + 1)
    pixels = b"".join([pixel(x * x + y * y) for y in steps for x in steps])
    return pygame.image.frombytes(pixels, (len(steps),) * 2, "BGRA")
