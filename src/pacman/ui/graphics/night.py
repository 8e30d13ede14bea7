"""The backdrop of a dark level: a veil lies over it, with holes where there is light."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from pacman.engine.darkness import LANTERN_TILES
from pacman.ui.graphics import shapes
from pacman.ui.graphics.backdrop import Backdrop
from pacman.ui.graphics.garden import REACH, GardenPainter
from pacman.ui.graphics.viewport import Viewport
from pacman.ui.theme.theme import Colour

_NO_COLOUR = 0, 0, 0
# Each light is about half as bright at the limit that the rules set, and soon gone beyond it.
_GLOW_STRENGTH = 1.3
_LANTERN_REACH, _LANTERN_STRENGTH = LANTERN_TILES + 1.1, 2.6


class NightBackdrop(Backdrop):
    """The lit hedge is cut into the veil once. A lantern is cut into a copy of it each frame."""

    def __init__(self, painter: GardenPainter, viewport: Viewport, colour: Colour) -> None:
        super().__init__(painter, viewport)
        self._colour, tile = colour, viewport.tile
        self._veil = Surface(self._picture.get_size(), pygame.SRCALPHA)
        self._veil.fill(colour)
        self._glow = shapes.glow((2 * REACH + 1) * tile, _NO_COLOUR, _GLOW_STRENGTH)
        self._beam = shapes.glow(round(2 * _LANTERN_REACH * tile), _NO_COLOUR, _LANTERN_STRENGTH)
        self._scratch = Surface(self._beam.get_size(), pygame.SRCALPHA)
        self._lanterns: list[Rect] = []

    def restore(self, surface: Surface, rects: list[Rect]) -> None:
        for rect in rects:
            part = self._in_picture(rect)
            surface.blits([(self._picture, rect, part), (self._veil, rect, part)], False)

    def shine(self, surface: Surface, lanterns: Sequence[tuple[int, int]]) -> list[Rect]:
        """Show the maze round these places in the window, and say where that is."""
        self._lanterns, scratch = [self._beam.get_rect(center=at) for at in lanterns], self._scratch
        for rect in self._lanterns:
            part = self._in_picture(rect)
            scratch.blit(self._veil, (0, 0), part, pygame.BLEND_RGBA_MAX)
            for beam in self._lanterns:
                at = beam.x - rect.x, beam.y - rect.y
                scratch.blit(self._beam, at, special_flags=pygame.BLEND_RGBA_SUB)
            surface.blits([(self._picture, rect, part), (scratch, rect)], False)
            scratch.fill(0)
        return [rect.clip(self._viewport.rect) for rect in self._lanterns]

    def light_at(self, pixel: tuple[int, int]) -> float:
        """From 0 to 1, with the lanterns where they last shone."""
        spot = self._in_picture(Rect(pixel, (1, 1))).clamp(self._veil.get_rect())
        shade = self._veil.get_at(spot.topleft).a
        for beam in self._lanterns:
            if beam.collidepoint(pixel):
                shade -= self._beam.get_at((pixel[0] - beam.x, pixel[1] - beam.y)).a
        return 1 - max(shade, 0) / 255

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
        return changed

    def _shift(self, dx: int, dy: int) -> None:
        super()._shift(dx, dy)
        self._veil.scroll(dx, dy)
