"""The still part of a maze's picture, and what the lanterns show of it in the dark."""

import math
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import islice

import pygame
from pygame import Rect, Surface

from pacman.engine.darkness import GLOW_TILES, LANTERN_TILES
from pacman.engine.game import MazeGame, Phase
from pacman.model.cell import Cell
from pacman.model.garden import BRAMBLE, SEED
from pacman.model.geometry import TILE, Tile
from pacman.model.maze import Maze
from pacman.ui.picture.board import Board, Frame, Layer
from pacman.ui.picture.motion import Position
from pacman.ui.render import shapes
from pacman.ui.render.backdrop import Backdrop
from pacman.ui.render.cache import cached
from pacman.ui.render.garden import REACH, GardenPainter, Varnish, spots_near, tiles_round
from pacman.ui.render.sprites import Placed, even

BLOOM_SPEED = 0.45
"""The tiles by which a cleared maze's bloom spreads in a tick."""
_MOST_REPAINTED = 12
"""When more tiles than this change at once, one rectangle round them all is painted."""
_MOST_SHIMMERING = 16
# In tiles. A lantern's light is full up to the first, and gone at the second.
_FULL_REACH, _LANTERN_REACH = 2, LANTERN_TILES + 0.75
_BEAM_SAMPLES = 17


def shimmering(maze: Maze) -> list[Tile]:
    """The moonflowers and seeds that move. If there are many, all are painted into the ground."""
    flowers = list(islice(maze.find({Cell.POWER, SEED}), _MOST_SHIMMERING + 1))
    return flowers if len(flowers) <= _MOST_SHIMMERING else []


def painter_for(board: Board) -> GardenPainter:
    game, art = board.game, board.art
    world, maze = game.world, game.world.maze.planted
    painter = GardenPainter(art, maze, board.viewport.tile, board.palette, mode=game.mode)
    painter.pellets, painter.light, painter.left_out = world.pellets, world.light, shimmering(maze)
    clip = art.theme.clip
    if clip("special", game.mode) != clip("pellet", game.mode):  # Finding it takes a search.
        painter.special = maze.special_coin
    painter.nest = {start.tile for start in maze.ghost_starts if start.tile in maze.way_out}
    painter.withered, painter.dark = world.maze is not maze, world.dark
    return painter


def _catch_up(backdrop: Backdrop, game: MazeGame, part: Rect) -> list[Rect]:
    """Paint the dew, light and brambles that have changed, and say where they are in the window."""
    painter, world = backdrop.painter, game.world
    assert painter.pellets is not None
    backdrop.scroll(part)
    tiles: list[Tile] = []
    if painter.pellets is not world.pellets:
        tiles += world.pellets.differences(painter.pellets)
    if painter.light is not world.light:
        tiles += world.light.differences(painter.light)
    if painter.withered != (withered := world.maze is not painter.layout):
        tiles += painter.layout.places[BRAMBLE]
    painter.pellets, painter.light, painter.withered = world.pellets, world.light, withered
    parts = [tiles_round(tile, REACH) for tile in dict.fromkeys(tiles)]
    if len(parts) > _MOST_REPAINTED:
        parts = [parts[0].unionall(parts)]
    return list(map(backdrop.repaint, parts))


class Ground(Layer[MazeGame]):
    """The lowest layer of a maze: paths, hedges and dew. It rubs out the last frame's sprites."""

    _planted: Backdrop | None = None
    varnish: Varnish | None = None
    """Another layer may have light of its own painted into the ground."""
    outdated: tuple[Rect, ...] = ()
    """The varnish has changed on these tiles since the last frame."""

    def lay_out(self) -> None:
        self._planted = None  # Two at once would take too much memory.
        painter = painter_for(self.board)
        painter.varnish = self.varnish
        self._planted, self.outdated = Backdrop(painter, self.board.viewport), ()
        self.art.frames(self.art.theme.clips["bloom"], self.board.viewport.tile)
        self._bloomed = -1.0
        """The radius that is painted in bloom."""

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        planted, radius = self._planted, _bloom_radius(self.game)
        assert planted
        changed = _catch_up(planted, self.game, frame.viewport.rect)
        changed += map(planted.repaint, self.outdated)
        self.outdated = ()
        if radius < self._bloomed:
            self._bloomed, changed = -1, [frame.viewport.rect]
            planted.repaint_all()
        if radius > self._bloomed:
            changed += self._bloom_to(radius, planted)
        planted.restore(surface, *frame.stale, *changed)
        return changed

    def _bloom_to(self, radius: float, planted: Backdrop) -> Iterator[Rect]:
        """Paint the ring that the bloom has gained, row by row."""
        painter, (x, y) = copy(planted.painter), self.game.world.pacman.tile
        painter.aglow = painter.in_bloom = True
        before, self._bloomed, view = self._bloomed, radius, self.board.viewport.visible_tiles()
        for row in range(view.top, view.bottom):
            old, new = (_half_width(each, row - y) for each in (before, radius))
            spans = [(x - new, new - old), (x + old + 1, new - old)]
            for left, width in [(x - new, 2 * new + 1)] if old < 0 else spans:
                if new > old and (tiles := view.clip(left, row, width, 1)):
                    yield planted.repaint(tiles, painter)


class Lanterns(Layer[MazeGame]):
    """In the dark, each firefly's lantern shows the fully lit maze round her."""

    def lay_out(self) -> None:
        world, viewport = self.game.world, self.board.viewport
        self._lit: list[Backdrop] = []
        """For each firefly, the part of the maze that her lantern reaches."""
        for player in world.players if world.dark else ():
            self._beam = _beam(even(2 * _LANTERN_REACH * viewport.tile))
            painter = painter_for(self.board)
            painter.aglow = True
            rect = self._beam.get_rect(center=viewport.pixel(player.position))
            self._lit.append(Backdrop(painter, viewport, rect))

    def pictures(self, frame: Frame) -> Iterator[Placed]:
        if self._lit and _bloom_radius(self.game) <= _LANTERN_REACH:
            for player, lit in zip(self.game.world.players, self._lit, strict=True):
                rect = self._beam.get_rect(center=frame.pixel(player))
                _catch_up(lit, self.game, rect)
                yield lit.seen_through(self._beam, rect), rect.topleft


def clarity(board: Board, frame: Frame, place: Position) -> float:
    """How well a thing is seen, from 0 to 1. It is half seen at the limits of the rules."""
    world = board.game.world
    if not world.dark:
        return 1
    spare = LANTERN_TILES - min(math.dist(place, frame.places[it]) for it in world.players) / TILE
    x, y, light = place[0] / TILE, place[1] / TILE, world.light
    if spare < 0.5 and light.bits:
        spots = spots_near(Rect(round(x), round(y), 1, 1), REACH, world.maze)
        gaps = [math.dist((x, y), spot) for spot in spots if light.at(spot)]
        spare = max(spare, GLOW_TILES - min(gaps, default=math.inf))
    return min(max(spare + 0.5, 0), 1)


def _bloom_radius(game: MazeGame) -> float:
    if game.phase is Phase.CLEARED:
        return game.phase_age * BLOOM_SPEED
    return sum(game.world.maze.size) if game.phase is Phase.WON and game.goal.reached() else -1


def _half_width(radius: float, down: int) -> int:
    """Half the width of a disc's row, without the middle tile. A row outside the disc has -1."""
    return int(math.sqrt(radius**2 - down**2)) if radius >= abs(down) else -1


@cached
def _beam(side: int) -> Surface:
    """A white disc whose opacity falls off evenly, which is as gently as it can."""
    slope = _LANTERN_REACH / (_LANTERN_REACH - _FULL_REACH)
    small = shapes.radial(_BEAM_SAMPLES, lambda far: (1, 1, 1, (1 - far) * slope))
    return pygame.transform.smoothscale(small, (side, side))
