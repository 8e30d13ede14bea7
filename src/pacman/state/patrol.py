"""SCATTER and CHASE, the two states that take turns while nothing disturbs a ghost."""

from typing import NamedTuple

from pacman.model.geometry import Tile
from pacman.state.base import StateName, Targeting
from pacman.state.ghost import Ghost


class Pace(NamedTuple):
    """Speeds in units per tick, and lengths in ticks. None lasts until a rule ends it."""

    scatter_speed: int
    chase_speed: int
    scatter_ticks: int | None = None
    chase_ticks: int | None = None


class Scatter(Targeting):
    """Makes for its own corner."""

    name = StateName.SCATTER

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self.speed, self.duration = pace.scatter_speed, pace.scatter_ticks

    def target(self, ghost: Ghost) -> Tile:
        return ghost.strategy.scatter_target(ghost.maze.size)

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.enter(Chase(self._pace))


class Chase(Targeting):
    """Hunts Pac-Man by its own strategy."""

    name = StateName.CHASE

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self.speed, self.duration = pace.chase_speed, pace.chase_ticks

    def target(self, ghost: Ghost) -> Tile:
        return ghost.strategy.chase_target(ghost.sight())

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.enter(Scatter(self._pace))
