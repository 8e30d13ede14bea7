"""Keeps the still part of a maze's picture in step with its game: dew, light, dark and bloom."""

import math
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from itertools import product

import pygame
from pygame import Rect, Surface

from pacman.engine.darkness import GLOW_TILES, LANTERN_TILES
from pacman.engine.game import MazeGame, Phase
from pacman.model.garden import BRAMBLE
from pacman.model.geometry import TILE, Tile
from pacman.ui.render.art import Art
from pacman.ui.render.backdrop import Backdrop, round_about
from pacman.ui.render.cache import cached
from pacman.ui.render.garden import REACH, GardenPainter
from pacman.ui.render.sprites import Placed
from pacman.ui.render.viewport import Viewport
from pacman.ui.theme.theme import Palette
from pacman.ui.views.motion import Position
from pacman.ui.views.renderer import BLOOM_SPEED

_MOST_REPAINTED = 12
"""When more tiles than this change at once, one rectangle round them all is painted."""
# In tiles. A lantern's light is full up to the first, and gone at the second.
_FULL_REACH, _LANTERN_REACH = 2, LANTERN_TILES + 0.75
_BEAM_SAMPLES = 17


def painter_for(game: MazeGame, art: Art, tile: int, palette: Palette) -> GardenPainter:
    world, maze = game.world, game.world.maze.planted
    painter = GardenPainter(art, maze, tile, palette, mode=game.mode)
    painter.pellets, painter.light = world.pellets, world.light
    clip = art.theme.clip
    if clip("special", game.mode) != clip("pellet", game.mode):  # Finding it takes a search.
        painter.special = maze.special_coin
    painter.nest = {start.tile for start in maze.ghost_starts if start.tile in maze.way_out}
    painter.withered, painter.dark = world.maze is not maze, world.dark
    return painter


class Ground:
    """In the dark it also keeps the maze fully lit, for the lanterns to show."""

    def __init__(
        self,
        game: MazeGame,
        art: Art,
        viewport: Viewport,
        palette: Palette,
        left_out: Collection[Tile],
    ) -> None:
        self._game, self._viewport = game, viewport
        self.painter = painter_for(game, art, viewport.tile, palette)
        self.painter.left_out = left_out
        self._backdrops = [Backdrop(self.painter, viewport)]
        if self.painter.dark:
            self._backdrops.append(Backdrop(self._lit_painter(), viewport))
        self.restore = self._backdrops[0].restore
        self._bloomed = -1.0
        """The radius that is painted in bloom."""
        self.repaint_all()

    def repaint_all(self) -> None:
        self._bloomed = -1
        for backdrop in self._backdrops:
            backdrop.repaint_all()

    def scroll(self) -> None:
        for backdrop in self._backdrops:
            backdrop.scroll()

    def catch_up(self) -> list[Rect]:
        """Says where the window is out of date."""
        tiles, radius = self._take_changes(), self._bloom_radius()
        shown, *lit = self._backdrops
        parts = [Rect(tile, (1, 1)) for tile in tiles]
        if len(parts) > _MOST_REPAINTED:
            parts = [parts[0].unionall(parts)]
        if radius < self._bloomed:
            self.repaint_all()
            changed = [self._viewport.rect]
        else:
            changed = [shown.repaint(part.inflate(2 * REACH, 2 * REACH)) for part in parts]
            changed += [it.repaint(part.inflate(2, 2)) for it in lit for part in parts]
        return changed + list(self._bloom_to(radius))

    def lanterns(self, places: Sequence[Position]) -> list[Placed]:
        if not self.painter.dark or self._bloomed > _LANTERN_REACH:
            return []
        beam = _beam(round(2 * _LANTERN_REACH * self._viewport.tile))
        rects = [beam.get_rect(center=pixel) for pixel in self._viewport.pixels(places)]
        return [(self._backdrops[1].seen_through(beam, rect), rect.topleft) for rect in rects]

    def clarity(self, place: Position, lanterns: Sequence[Position]) -> float:
        """How well a thing is seen, from 0 to 1. It is half seen at the limits of the rules."""
        if not self.painter.dark:
            return 1
        spare = LANTERN_TILES - min(math.dist(place, it) for it in lanterns) / TILE
        x, y, light = place[0] / TILE, place[1] / TILE, self.painter.light
        if spare < 0.5 and light.bits:
            near = round_about((round(x), round(y)), 2).clip((0, 0), self.painter.layout.size)
            spots = product(range(near.left, near.right), range(near.top, near.bottom))
            gaps = [math.dist((x, y), spot) for spot in spots if light.at(spot)]
            spare = max(spare, GLOW_TILES - min(gaps, default=math.inf))
        return min(max(spare + 0.5, 0), 1)

    def _take_changes(self) -> list[Tile]:
        painter, world = self.painter, self._game.world
        tiles: list[Tile] = []
        assert painter.pellets
        if painter.pellets is not world.pellets:
            tiles += world.pellets.differences(painter.pellets)
        if painter.light is not world.light:
            tiles += world.light.differences(painter.light)
        if painter.withered != (withered := world.maze is not painter.layout):
            tiles += painter.layout.places[BRAMBLE]
        for each in (backdrop.painter for backdrop in self._backdrops):
            each.pellets, each.light, each.withered = world.pellets, world.light, withered
        return list(dict.fromkeys(tiles))

    def _lit_painter(self) -> GardenPainter:
        painter = copy(self.painter)
        painter.aglow = True
        return painter

    def _bloom_radius(self) -> float:
        game = self._game
        if game.phase is Phase.CLEARED:
            return game.phase_age * BLOOM_SPEED
        return sum(game.world.maze.size) if game.phase is Phase.WON and game.round == 1 else -1

    def _bloom_to(self, radius: float) -> Iterator[Rect]:
        """Paints the ring that the bloom has gained, row by row."""
        if radius == self._bloomed:
            return
        painter, (x, y) = self._lit_painter(), self._game.world.pacman.tile
        painter.in_bloom, before, self._bloomed = True, self._bloomed, radius
        view = self._viewport.visible_tiles()
        for row in range(view.top, view.bottom):
            old, new = (_half_width(each, row - y) for each in (before, radius))
            spans = [(x - new, new - old), (x + old + 1, new - old)]
            for left, width in [(x - new, 2 * new + 1)] if old < 0 else spans:
                if new > old and (tiles := view.clip(left, row, width, 1)):
                    yield self._backdrops[0].repaint(tiles, painter)


def _half_width(radius: float, down: int) -> int:
    """Of a disc's row, without the middle tile; -1 where it has none."""
    return int(math.sqrt(radius**2 - down**2)) if radius >= abs(down) else -1


@cached
def _beam(side: int) -> Surface:
    """White, and ever less opaque. The light falls off evenly, which is as gently as it can."""
    reach = range(-_BEAM_SAMPLES, _BEAM_SAMPLES + 1)
    gaps = (math.hypot(x, y) * _LANTERN_REACH / _BEAM_SAMPLES for y in reach for x in reach)
    lights = ((_LANTERN_REACH - gap) / (_LANTERN_REACH - _FULL_REACH) for gap in gaps)
    pixels = b"".join(bytes([255, 255, 255, round(255 * min(max(it, 0), 1))]) for it in lights)
    small = pygame.image.frombytes(pixels, (len(reach),) * 2, "BGRA")
    return pygame.transform.smoothscale(small, (side, side))
