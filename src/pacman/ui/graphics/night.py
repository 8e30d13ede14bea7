"""The backdrop of a dark level: a veil lies over it, with holes where there is light."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import Rect, Surface

from pacman.engine.darkness import LANTERN_TILES
from pacman.ui.graphics import shapes
from pacman.ui.graphics.backdrop import Backdrop
from pacman.ui.graphics.garden import REACH, GardenPainter
from pacman.ui.graphics.viewport import Viewport
from pacman.ui.theme.theme import Colour

_NO_LIGHT, _FULL_LIGHT = (0, 0, 0), (255, 255, 255)
# Each light is about half as bright at the limit that the rules set, and soon gone beyond it.
_GLOW_STRENGTH = 1.3
_LANTERN_REACH, _LANTERN_STRENGTH = LANTERN_TILES + 1, 3.6


class NightBackdrop(Backdrop):
    """Keeps the maze both bare and veiled. A lantern shows the bare one, frame by frame."""

    def __init__(self, painter: GardenPainter, viewport: Viewport, colour: Colour) -> None:
        super().__init__(painter, viewport)
        self._colour, tile = colour, viewport.tile
        self._veil = Surface(self._picture.get_size(), pygame.SRCALPHA)
        self._veiled = self._picture.copy()
        for each in self._veil, self._veiled:
            each.fill(colour)
        self._glow = shapes.glow((2 * REACH + 1) * tile, _NO_LIGHT, _GLOW_STRENGTH)
        side = round(2 * _LANTERN_REACH * tile)
        self._beam = Surface((side, side), depth=32)
        self._beam.blit(shapes.glow(side, _FULL_LIGHT, _LANTERN_STRENGTH), (0, 0))
        self._lanterns: list[Rect] = []

    def restore(self, surface: Surface, rects: list[Rect]) -> None:
        surface.blits([(self._veiled, rect, self._in_picture(rect)) for rect in rects], False)

    def shine(self, surface: Surface, lanterns: Sequence[tuple[int, int]]) -> list[Rect]:
        """Move the lanterns to these places in the window, and say what has changed.

        No figure may be there. Last frame's light need not be rubbed out where the new one falls,
        because it is nowhere brighter than the bare maze.
        """
        before, self._lanterns = self._lanterns, [self._beam.get_rect(center=at) for at in lanterns]
        for old, new in zip(before, self._lanterns, strict=False):
            self.restore(surface, list(_uncovered(old, new)))
        for rect in self._lanterns:
            part = self._in_picture(rect)
            surface.blit(self._picture, rect, part, pygame.BLEND_RGB_MAX)
            surface.blit(self._light_in(rect), rect, None, pygame.BLEND_RGB_MULT)
            surface.blit(self._veiled, rect, part, pygame.BLEND_RGB_MAX)
        return [rect.clip(self._viewport.rect) for rect in before + self._lanterns]

    def light_at(self, pixel: tuple[int, int]) -> float:
        """From 0 to 1, with the lanterns where they last shone."""
        spot = self._in_picture(Rect(pixel, (1, 1))).clamp(self._veil.get_rect())
        light = 255 - self._veil.get_at(spot.topleft).a
        for beam in self._lanterns:
            if beam.collidepoint(pixel):
                light = max(light, self._beam.get_at((pixel[0] - beam.x, pixel[1] - beam.y)).r)
        return light / 255

    def repaint(self, tiles: Rect) -> Rect:
        veil, side, held = self._veil, self._tile, self._held
        changed = super().repaint(tiles)
        area = self._in_picture(changed)
        veil.set_clip(area)
        veil.fill((*self._colour, 0 if self.painter.aglow else 255))
        for x, y in self.painter.drunk(tiles.clip(held)):
            at = (x - REACH - held.x) * side, (y - REACH - held.y) * side
            veil.blit(self._glow, at, special_flags=pygame.BLEND_RGBA_SUB)
        veil.set_clip(None)
        self._veiled.blits([(self._picture, area, area), (veil, area, area)], False)
        return changed

    def _light_in(self, lantern: Rect) -> Surface:
        others = [it for it in self._lanterns if it != lantern and it.colliderect(lantern)]
        light = self._beam.copy() if others else self._beam
        for other in others:
            at = other.x - lantern.x, other.y - lantern.y
            light.blit(self._beam, at, None, pygame.BLEND_RGB_MAX)
        return light

    def _shift(self, dx: int, dy: int) -> None:
        for each in self._picture, self._veil, self._veiled:
            each.scroll(dx, dy)


def _uncovered(old: Rect, new: Rect) -> Iterator[Rect]:
    """What a rectangle leaves behind when it moves."""
    dx, dy = new.x - old.x, new.y - old.y
    if dx:
        yield Rect(old.x if dx > 0 else new.right, old.y, abs(dx), old.h).clip(old)
    if dy:
        yield Rect(old.x, old.y if dy > 0 else new.bottom, old.w, abs(dy)).clip(old)
