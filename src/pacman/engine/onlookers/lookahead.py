"""The games in which a bot tries its moves. They hold nothing that a player could not know."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Generic, Self, TypeVar
from zlib import crc32

from pacman.engine.darkness import UNSEEN, hidden_ghosts, seen_in
from pacman.engine.onlookers.standing import Standing
from pacman.engine.world import World
from pacman.model.cell import Cell
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import downhill
from pacman.model.maze import Maze
from pacman.model.pellets import Pellets
from pacman.model.stateful import clone
from pacman.state.roaming import Chase, Pace
from pacman.strategy.base import Sight
from pacman.strategy.blinky import BlinkyStrategy

G = TypeVar("G", bound=Standing)


class Lookout(Generic[G]):
    """A lookout keeps one moment of a game, and makes games that go on from there."""

    def __init__(self, game: G) -> None:
        self._game, self._moment, self._looks = game, game.snapshot(), 0

    def look_ahead(self) -> G:
        game = clone(self._game, self._moment)
        game.bus.dismiss_audience()
        self._looks += 1
        game.forget_secrets(seed=crc32(f"{game.seed} {game.tick} {self._looks}".encode()))
        return game


def forget_the_unseen(world: World) -> None:
    """Keep what a player knows of a dark level: the tiles in sight, and how much dew is left."""
    hidden, seen, real = hidden_ghosts(world), seen_in(world), world.maze
    rows = [[Cell.WALL] * real.width for _ in real.rows]
    for y in range(1, real.height - 1):  # An unseen edge stays hedge, or all of it would be tunnel.
        rows[y][1:-1] = [UNSEEN] * (real.width - 2)
    for ghost in world.ghosts:
        for x, y in ghost.start, ghost.origin, ghost.heading:
            rows[y][x] = UNSEEN
    for x, y in seen | {real.pacman_start}:
        rows[y][x] = real.rows[y][x]
    guess = _Guess(rows, name=real.name)
    guess.counts = real.pellets.left, real.pellets.seeds
    known_ways = ((tile, way) for tile, way in real.way_out.items() if tile in seen)
    guess.ways_out = {tile: way for tile, way in known_ways if way in guess.passages[tile]}
    left = world.pellets
    dew = tuple(
        tuple(lying if cell.pickup else None for cell, lying in zip(*pair, strict=True))
        for pair in zip(rows, left.rows, strict=True)
    )
    world.pellets = Pellets(dew, left.left, left.seeds)
    world.laid = {tile: cell for tile, cell in world.laid.items() if tile in seen}
    world.set_maze(guess)
    for ghost in world.ghosts:
        if ghost in hidden:
            speed = world.transitions.calm(ghost).speed
            ghost.name, ghost.strategy = str(Cell.GHOST), _Stranger()
            ghost.enter(Chase(Pace(speed, speed)))
    if world.blinky in hidden:
        world.blinky = None


class _Guess(Maze):
    """The seen part of a dark maze. It is told what cannot be worked out from that part."""

    counts: tuple[int, int]
    """The dew and the seeds that the whole maze began with."""
    ways_out: Mapping[Tile, Direction]

    @cached_property
    def pellets(self) -> Pellets:
        return Pellets(Pellets.of(self.rows).rows, *self.counts)

    @property
    def way_out(self) -> Mapping[Tile, Direction]:
        return self.ways_out

    def _with_rows(self, rows: Iterable[Iterable[Cell]]) -> Self:
        later = super()._with_rows(rows)
        later.counts, later.ways_out = self.counts, self.ways_out
        return later


class _Stranger(BlinkyStrategy):
    """A glint could be any hunter, so the worst is assumed: it takes the shortest way to Pip."""

    def choose_exit(self, sight: Sight, exits: dict[Direction, Tile]) -> Direction:
        return downhill(exits, sight.graph.steps_to(sight.pacman))
