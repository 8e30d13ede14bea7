"""A theme's pictures at the size that is asked for. Only the scaled ones are kept."""

import io
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from pacman.content.limits import MAX_THEME_FILE_BYTES
from pacman.model.geometry import Direction, Size
from pacman.system.reading import read_bytes
from pacman.ui.render.cache import cached
from pacman.ui.theme.theme import Colour, File

Placed = tuple[Surface, tuple[int, int]]
"""A picture and its top left corner, as `Surface.blits` takes them."""

Factors = tuple[int, int, int, int]
DEGREES = {Direction.UP: 0, Direction.LEFT: 90, Direction.DOWN: 180, Direction.RIGHT: 270}
_TINT_BOOST = 110, 110, 110, 255
"""A grey is raised by this share of itself, out of 255, so that tinting does not darken it."""


class Style(NamedTuple):
    tint: Colour | None = None
    outline: Colour | None = None


def centred(picture: Surface, x: int, y: int) -> Placed:
    width, height = picture.get_size()
    return picture, (x - width // 2, y - height // 2)


def even(side: float) -> int:
    """The nearest even side. pygame blends a picture of even width twice as fast."""
    return max(round(side / 2), 1) * 2


def blank(size: Size, colour: Colour) -> Surface:
    """A see-through picture. It has the colour of what goes on it, so scaling leaves no fringe."""
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill((*colour, 0))
    return picture


def _decoded(file: File) -> Surface:
    return pygame.image.load(io.BytesIO(read_bytes(file, MAX_THEME_FILE_BYTES)))


def load(file: File) -> Surface:
    picture = _decoded(file)
    return picture if picture.get_bitsize() == 32 else with_alpha(picture)


def with_alpha(picture: Surface) -> Surface:
    """A copy in the pixel format that blits fastest. `convert_alpha` would need a window."""
    return pygame.image.frombytes(pygame.image.tobytes(picture, "BGRA"), picture.get_size(), "BGRA")


def scaled(picture: Surface, size: Size) -> Surface:
    width, height = size
    return with_alpha(pygame.transform.smoothscale(picture, (max(width, 1), max(height, 1))))


@cached
def frames(file: File, side: int, style: Style, most: int | None = None) -> list[Surface]:
    sheet = load(file)
    width, height = sheet.get_size()
    squares = (sheet.subsurface(x, 0, height, height) for x in range(0, width, height)[:most])
    return [_styled(scaled(square, (side, side)), style) for square in squares]


@lru_cache(maxsize=64)
def frame_count(file: File) -> int:
    width, height = _decoded(file).get_size()
    return width // height


@lru_cache(maxsize=16)  # Turning is quick, and all four ways of every frame take megabytes.
def turned(frame: Surface, facing: Direction) -> Surface:
    return pygame.transform.rotate(frame, degrees) if (degrees := DEGREES[facing]) else frame


def multiplied(picture: Surface, factors: Factors) -> Surface:
    """A copy with its red, green, blue and opacity scaled by those, out of 255."""
    product = Surface(picture.get_size(), pygame.SRCALPHA)
    product.fill(factors)
    product.blit(picture, (0, 0), None, pygame.BLEND_RGBA_MULT)
    return product


def silhouette(picture: Surface, colour: Colour) -> Surface:
    """A picture's shape in one colour."""
    shape = blank(picture.get_size(), colour)
    shape.blit(multiplied(picture, (0, 0, 0, 255)), (0, 0), None, pygame.BLEND_RGBA_ADD)
    return shape


def faded(frame: Surface, strength: float) -> Surface:
    """The fading is in the pixels, because a picture with `set_alpha` is four times slower."""
    return frame if strength >= 1 else multiplied(frame, (255, 255, 255, round(255 * strength)))


@cached
def fitted(file: File, room: Size) -> Surface:
    """A picture as large as fits the room, in its own proportions."""
    picture = load(file)
    return scaled(picture, picture.get_rect().fit(Rect((0, 0), room)).size)


@cached
def covering(file: File, size: Size) -> Surface:
    """A picture that is cropped and scaled to fill exactly that size."""
    picture = opaque(_decoded(file))
    crop = Rect((0, 0), size).fit(picture.get_rect())
    crop.size = max(crop.w, 1), max(crop.h, 1)
    # Scaled across and then down, there are only two pictures of a window's size at any time.
    picture = pygame.transform.smoothscale(picture.subsurface(crop), (size[0], crop.h))
    return pygame.transform.smoothscale(picture, size)


def square(file: File, side: int) -> Surface:
    return pygame.transform.smoothscale(opaque(_decoded(file)), (side, side))


texture = cached(square)


def mix(surface: Surface, area: Rect, other: Surface, greys: Surface) -> None:
    """Turn `area` into `other` as far as `greys` is white. Both of those are spoilt.

    These four blits together take half as long as one with alpha.
    """
    other.blit(greys, (0, 0), None, pygame.BLEND_RGB_MULT)
    greys.blit(surface, (0, 0), area, pygame.BLEND_RGB_MULT)
    surface.blit(greys, area, None, pygame.BLEND_RGB_SUB)
    surface.blit(other, area, greys.get_rect(), pygame.BLEND_RGB_ADD)


def tile_over(surface: Surface, picture: Surface, area: Rect) -> None:
    clip, side = surface.get_clip(), picture.get_width()
    surface.set_clip(area.clip(clip))
    for top in range(area.top, area.bottom, side):
        surface.blits([(picture, (x, top)) for x in range(area.left, area.right, side)], False)
    surface.set_clip(clip)


def opaque(picture: Surface) -> Surface:
    copy = Surface(picture.get_size(), depth=32)
    copy.blit(picture, (0, 0))
    return copy


def _styled(frame: Surface, style: Style) -> Surface:
    if style.tint:
        frame = pygame.transform.grayscale(frame)
        frame.blit(multiplied(frame, _TINT_BOOST), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        frame = multiplied(frame, (*style.tint, 255))
    if style.outline:
        shape = silhouette(frame, style.outline)
        reach = max(frame.get_width() // 48, 1)
        rimmed = shape.copy()
        for way in Direction:
            rimmed.blit(shape, (way.dx * reach, way.dy * reach), None, pygame.BLEND_RGBA_MAX)
        rimmed.blit(frame, (0, 0))
        return rimmed
    return frame
