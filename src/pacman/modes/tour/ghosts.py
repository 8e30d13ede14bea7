"""A tour ghost's round: wait, Setup, Chase, and Fear after a fruit."""

from functools import lru_cache

from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.cell import Cell
from pacman.model.geometry import Tile
from pacman.model.maze import Maze
from pacman.model.routes import Distances, distances
from pacman.modes.tour.tuning import TourLevel
from pacman.observer.events import PowerPelletEaten
from pacman.state.base import GhostState
from pacman.state.errands import Setup
from pacman.state.frightened import Fear
from pacman.state.ghost import Ghost
from pacman.state.hunt import Hunt
from pacman.state.respawning import Respawning


def special_coin(maze: Maze) -> Tile | None:
    """The marked coin, or else the one that the first ghost has the shortest way to."""
    if maze.special or not maze.ghost_starts:
        return maze.special
    ghost = maze.ghost_starts[0].tile
    steps = distances(maze.passages, [ghost])

    def remoteness(coin: Tile) -> tuple[int, int]:
        return (0, steps[coin]) if coin in steps else (1, ghost.manhattan(coin))

    return min(maze.find({Cell.PELLET}), key=remoteness, default=None)


@lru_cache(maxsize=8)  # The tour comes round to the same maps, and snapshots share the result.
def _way_to_special_coin(maze: Maze) -> tuple[Tile | None, Distances]:
    coin = special_coin(maze)
    return coin, distances(maze.exits, [coin] if coin else [])


class GhostRound(Rule[TourLevel]):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.bus.subscribe(PowerPelletEaten, self._frighten)

    def start_level(self, level: TourLevel) -> None:
        super().start_level(level)
        self.world.special_tile, self._steps = _way_to_special_coin(self.world.maze)

    def start_life(self) -> None:
        self.world.pacman.speed = self.level.tuning.pacman_speed
        for place, ghost in enumerate(self.world.ghosts):
            ghost.enter(Respawning(place * self.level.tuning.wait_ticks, then=self._setup))

    def _setup(self, ghost: Ghost) -> GhostState:
        coin = self.world.special_tile
        if coin and (ghost.tile in self._steps or ghost.tile in ghost.maze.way_out):
            return Setup(self.level.ghost_speed, coin, self._steps, then=self._chase)
        return self._chase(ghost)

    def _chase(self, _: Ghost) -> Hunt:
        return Hunt(self.level.ghost_speed, self.level.aggression)

    def _respawn(self, _: Ghost) -> Respawning:
        return Respawning(self.level.tuning.wait_ticks, then=self._setup)

    def _frighten(self, _: PowerPelletEaten) -> None:
        speed = self.level.ghost_speed * 2 // 3
        fear = Fear(speed, self.level.fear_ticks, then=self._chase, eaten=self._respawn)
        for ghost in self.world.ghosts:
            ghost.behaviour.on_fright(ghost, fear)
