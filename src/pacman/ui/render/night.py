"""The backdrop of a dark level: a veil lies over it, with holes where there is light."""

from collections.abc import Iterable, Iterator
from math import hypot
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from pacman.engine.darkness import LANTERN_TILES
from pacman.ui.render import shapes
from pacman.ui.render.backdrop import Backdrop, round_about
from pacman.ui.render.garden import REACH, GardenPainter
from pacman.ui.render.sprites import Placed, faded
from pacman.ui.render.viewport import Pixel, Viewport
from pacman.ui.theme.theme import Colour

_FULL_LIGHT = 255, 255, 255
_LIGHTER = pygame.BLEND_RGB_MAX
_GLOW_STRENGTH = 1.3
"""It is then about half as bright at the limit that the rules set."""
_GLOW_SAMPLES = 8
"""Along each tile."""
# In tiles. A lantern's light is full up to the first, and fainter than the night at the second.
_FULL_REACH, _LANTERN_REACH = 2, LANTERN_TILES + 0.5
_FAINTEST = 0.09
_STEP_TILES = 1 / 4
"""A lantern's light moves in steps, which its soft edge hides. Each redraws all that it lights."""


def _clarities(unseen: float, plain: float) -> list[float]:
    return [min(max((light / 255 - unseen) / (plain - unseen), 0), 1) for light in range(256)]


# By each light, a thing is half seen at the limit that the rules set.
_BY_GLOW, _BY_LANTERN = _clarities(0.25, 0.65), _clarities(0.16, 0.48)


class _Lantern(NamedTuple):
    rect: Rect
    core: Rect
    """Where its light is full."""
    light: Surface


class NightBackdrop(Backdrop):
    """Keeps the maze both bare and veiled. A lantern shows the bare one."""

    def __init__(self, painter: GardenPainter, viewport: Viewport, colour: Colour) -> None:
        super().__init__(painter, viewport)
        self._colour = colour
        self._shown = self._picture.copy()
        self._shown.fill(colour)
        self._glow = Surface([side * _GLOW_SAMPLES for side in self._held.size], depth=32)
        self._sample_side = viewport.tile / _GLOW_SAMPLES
        self._glow_bounds = self._glow.get_rect()
        self._beam = _beam(round(2 * _LANTERN_REACH * viewport.tile))
        self._core_side = int(_FULL_REACH * viewport.tile * 4 / 3)
        self._step = max(round(viewport.tile * _STEP_TILES), 1)
        self._places: list[tuple[int, int]] = []
        self._lanterns: list[_Lantern] = []
        self._undimmed: list[Placed] | None = None

    def move_lanterns(self, places: Iterable[tuple[int, int]]) -> list[Rect]:
        """To these places in the window. Says which parts are then out of date."""
        step, half = self._step, self._step // 2
        places = [(x - x % step + half, y - y % step + half) for x, y in places]
        if places == self._places:
            return []
        stale = [self._beam.get_rect(center=place) for place in places]
        before, self._lanterns = self._lanterns, [self._lantern(rect, stale) for rect in stale]
        self._places, self._undimmed = places, None
        for old, new in zip(before, self._lanterns, strict=False):
            stale += _uncovered(old.rect, new.rect)
        return stale

    def restore(self, surface: Surface, rects: list[Rect]) -> None:
        offset, veiled = self._offset, rects
        for lantern in self._lanterns:
            veiled = [rect for rect in veiled if not lantern.rect.contains(rect)]
        super().restore(surface, veiled)
        for whole, core, light in self._lanterns:
            parts = [whole] if whole in rects else map(whole.clip, rects)
            for rect in filter(None, parts):
                area = rect.move(offset)
                surface.blit(self._picture, rect, area)
                if not core.contains(rect):
                    surface.blit(light, rect, rect.move(-whole.x, -whole.y), pygame.BLEND_RGB_MULT)
                    surface.blit(self._shown, rect, area, _LIGHTER)

    def clarity(self, pixel: Pixel) -> float:
        """How well a thing is seen there, from 0 to 1."""
        (x, y), (dx, dy), step = pixel, self._offset, self._sample_side
        spot = int((x + dx) / step), int((y + dy) / step)
        most = _BY_GLOW[self._glow.get_at(spot)[0]] if self._glow_bounds.collidepoint(spot) else 0
        for whole, _, light in self._lanterns:
            if whole.collidepoint(pixel):
                most = max(most, _BY_LANTERN[light.get_at((x - whole.x, y - whole.y))[0]])
        return most

    def dimmed(self, things: list[Placed]) -> list[Placed]:
        """Each as far as it can be seen. The answer stands until they or the light change."""
        if things != self._undimmed:
            seen = ((it, at, self.clarity(it.get_rect(topleft=at).center)) for it, at in things)
            self._undimmed = things
            self._dimmed = [(it if n == 1 else faded(it, n), at) for it, at, n in seen if n]
        return self._dimmed

    def repaint_round(self, tile: tuple[int, int]) -> Rect:
        """The bare maze has no light of its own, so less of it changes."""
        reached = round_about(tile, REACH).clip(self._held)
        self._paint_bare(round_about(tile, self.painter.overhang(tile)).clip(self._held))
        self._veil(reached)
        return self._area(reached, self._viewport.corner)

    def _lantern(self, rect: Rect, all_rects: list[Rect]) -> _Lantern:
        others = [it for it in all_rects if it != rect and it.colliderect(rect)]
        light = self._beam.copy() if others else self._beam
        for other in others:
            light.blit(self._beam, (other.x - rect.x, other.y - rect.y), None, _LIGHTER)
        inset = self._core_side - rect.w
        return _Lantern(rect, rect.inflate(inset, inset), light)

    def _paint(self, tiles: Rect) -> None:
        self._paint_bare(tiles)
        self._veil(tiles)

    def _paint_bare(self, tiles: Rect) -> None:
        """It is nowhere darker than the night, so full light shows it as it is."""
        area = self._area(tiles, self._corner())
        self.painter.paint(self._picture, tiles, self._corner(), lit=True)
        self._picture.blit(shapes.solid(area.size, self._colour), area, None, _LIGHTER)

    def _veil(self, tiles: Rect) -> None:
        painter, area = self.painter, self._area(tiles, self._corner())
        light = painter.brightness(tiles, painter.drunk(tiles), _GLOW_STRENGTH)
        if painter.aglow:
            light.fill(_FULL_LIGHT)
        self._undimmed = None
        samples = Rect([n * _GLOW_SAMPLES // self._tile for n in area])
        self._glow.blit(pygame.transform.scale(light, samples.size), samples)
        light.blit(self._picture, (0, 0), area, pygame.BLEND_RGB_MULT)
        light.blit(shapes.solid(area.size, self._colour), (0, 0), None, _LIGHTER)
        self._shown.blit(light, area)

    def _shift(self, dx: int, dy: int) -> None:
        self._picture.scroll(dx, dy)
        self._shown.scroll(dx, dy)
        self._glow.scroll(dx * _GLOW_SAMPLES // self._tile, dy * _GLOW_SAMPLES // self._tile)


def _beam(side: int) -> Surface:
    """In greys. The light falls off evenly, which is as gently as it can."""
    samples = round(_LANTERN_REACH * _GLOW_SAMPLES / 2)
    steps = [_LANTERN_REACH * n / samples for n in range(-samples, samples + 1)]
    slope = (1 - _FAINTEST) / (_LANTERN_REACH - _FULL_REACH)
    lights = (1 - (hypot(x, y) - _FULL_REACH) * slope for y in steps for x in steps)
    greys = bytes(round(255 * min(max(light, 0), 1)) for light in lights for _ in "BGRA")
    small = pygame.image.frombytes(greys, (len(steps),) * 2, "BGRA")
    return pygame.transform.smoothscale(small, (side, side))


def _uncovered(old: Rect, new: Rect) -> Iterator[Rect]:
    """What a rectangle leaves behind when it moves."""
    dx, dy = new.x - old.x, new.y - old.y
    if dx:
        yield Rect(old.x if dx > 0 else new.right, old.y, abs(dx), old.h).clip(old)
    if dy:
        yield Rect(old.x, old.y if dy > 0 else new.bottom, old.w, abs(dy)).clip(old)
