"""The backdrop of a dark level: a veil lies over it, with holes where there is light."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import Rect, Surface

from pacman.engine.darkness import LANTERN_TILES
from pacman.ui.graphics import shapes
from pacman.ui.graphics.backdrop import Backdrop
from pacman.ui.graphics.garden import GardenPainter
from pacman.ui.graphics.sprites import mix
from pacman.ui.graphics.viewport import Viewport
from pacman.ui.theme.theme import Colour

_FULL_LIGHT = 255, 255, 255
# Each light is about half as bright at the limit that the rules set, and soon gone beyond it.
_GLOW_STRENGTH = 1.3
_LANTERN_REACH, _LANTERN_STRENGTH = LANTERN_TILES + 1, 3.6
_UNSEEN_RIM = 0.04
"""In this share of the beam's width, its light is fainter than the veil."""


class NightBackdrop(Backdrop):
    """Keeps the maze both bare and veiled. A lantern shows the bare one, frame by frame."""

    def __init__(self, painter: GardenPainter, viewport: Viewport, colour: Colour) -> None:
        super().__init__(painter, viewport)
        self._colour = colour
        self._shown = self._picture.copy()
        self._shown.fill(colour)
        self._lights = Surface(self._picture.get_size(), depth=32)
        side = round(2 * _LANTERN_REACH * viewport.tile)
        beam, rim = shapes.shade(side, _LANTERN_STRENGTH), round(side * _UNSEEN_RIM)
        self._beam = beam.subsurface(beam.get_rect().inflate(-2 * rim, -2 * rim))
        self._lanterns: list[Rect] = []

    def shine(self, surface: Surface, lanterns: Sequence[tuple[int, int]]) -> list[Rect]:
        """Move the lanterns to these places in the window, and say what has changed.

        No sprite may be there. Last frame's light need not be rubbed out where the new one falls,
        because it is nowhere brighter than the bare maze.
        """
        before, self._lanterns = self._lanterns, [self._beam.get_rect(center=at) for at in lanterns]
        for old, new in zip(before, self._lanterns, strict=False):
            self.restore(surface, list(_uncovered(old, new)))
        for rect in self._lanterns:
            part = rect.move(self._offset())
            surface.blit(self._picture, rect, part, pygame.BLEND_RGB_MAX)
            surface.blit(self._light_in(rect), rect, None, pygame.BLEND_RGB_MULT)
            surface.blit(self._shown, rect, part, pygame.BLEND_RGB_MAX)
        return [rect.clip(self._viewport.rect) for rect in before + self._lanterns]

    def light_at(self, pixel: tuple[int, int]) -> float:
        """From 0 to 1, with the lanterns where they last shone."""
        (x, y), (dx, dy), (width, height) = pixel, self._offset(), self._lights.get_size()
        spot = min(max(x + dx, 0), width - 1), min(max(y + dy, 0), height - 1)
        light = self._lights.get_at(spot).r
        for beam in self._lanterns:
            if beam.collidepoint(pixel):
                light = max(light, self._beam.get_at((x - beam.x, y - beam.y)).r)
        return light / 255

    def _paint(self, tiles: Rect, area: Rect) -> None:
        super()._paint(tiles, area)
        painter = self.painter
        greys = painter.brightness(tiles, painter.drunk(tiles), _GLOW_STRENGTH)
        if painter.aglow:
            greys.fill(_FULL_LIGHT)
        self._lights.blit(greys, area)
        self._shown.blit(shapes.solid(area.size, self._colour), area)
        mix(self._shown, area, self._picture.subsurface(area).copy(), greys)

    def _light_in(self, lantern: Rect) -> Surface:
        others = [it for it in self._lanterns if it != lantern and it.colliderect(lantern)]
        light = self._beam.copy() if others else self._beam
        for other in others:
            at = other.x - lantern.x, other.y - lantern.y
            light.blit(self._beam, at, None, pygame.BLEND_RGB_MAX)
        return light

    def _shift(self, dx: int, dy: int) -> None:
        for each in self._picture, self._lights, self._shown:
            each.scroll(dx, dy)


def _uncovered(old: Rect, new: Rect) -> Iterator[Rect]:
    """What a rectangle leaves behind when it moves."""
    dx, dy = new.x - old.x, new.y - old.y
    if dx:
        yield Rect(old.x if dx > 0 else new.right, old.y, abs(dx), old.h).clip(old)
    if dy:
        yield Rect(old.x, old.y if dy > 0 else new.bottom, old.w, abs(dy)).clip(old)
