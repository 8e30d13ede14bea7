"""The dangerous states that pick their exits as they go: SCATTER, and two forms of CHASE."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from pacman.model.geometry import Direction, Tile
from pacman.model.graph import Exits
from pacman.state.ghost import Ghost, GhostState, StateName
from pacman.strategy.base import checked_exit


class Roaming(GhostState, ABC):
    """A state that walks the maze. `steer` is a Template Method, and `choose` its open step."""

    roams = True

    def steer(self, ghost: Ghost) -> Direction | None:
        exits = ghost.onward_exits()
        if len(exits) <= 1:
            return next(iter(exits), None)
        if ghost.is_steered:
            for way in ghost.wanted, ghost.direction:
                if way in exits:
                    return way
        return self.choose(ghost, exits)

    @abstractmethod
    def choose(self, ghost: Ghost, exits: Exits) -> Direction:
        """Pick one of two or more exits. `min` and `max` break ties up, left, down, right."""


class Pace(NamedTuple):
    """The speeds (units a tick) and lengths (ticks, or None for no end) of SCATTER and CHASE."""

    scatter_speed: int
    chase_speed: int
    scatter_ticks: int | None = None
    chase_ticks: int | None = None


class Targeting(Roaming):
    """A dangerous state that takes the exit closest to its target in a straight line."""

    dangerous = patrols = True

    @abstractmethod
    def target(self, ghost: Ghost) -> Tile: ...

    def choose(self, ghost: Ghost, exits: Exits) -> Direction:
        return _nearest(exits, self.target(ghost))


def _nearest(exits: Exits, target: Tile) -> Direction:
    return min(exits, key=lambda direction: target.distance_squared(exits[direction]))


class Scatter(Targeting):
    """In SCATTER a ghost makes for its own corner, until it is time to chase."""

    name = StateName.SCATTER

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self.speed, self.duration = pace.scatter_speed, pace.scatter_ticks

    def target(self, ghost: Ghost) -> Tile:
        return ghost.strategy.scatter_target(ghost.maze.size)

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.enter(Chase(self._pace))


class Chase(Targeting):
    """In CHASE a ghost hunts the nearest player by its strategy, until it is time to scatter."""

    name = StateName.CHASE

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self.speed, self.duration = pace.chase_speed, pace.chase_ticks

    def target(self, ghost: Ghost) -> Tile:
        return ghost.strategy.chase_target(ghost.sight())

    def choose(self, ghost: Ghost, exits: Exits) -> Direction:
        strategy, sight = ghost.strategy, ghost.sight()
        if (way := strategy.choose_exit(sight, {**exits})) is not None:
            return checked_exit(way, exits)
        return _nearest(exits, strategy.chase_target(sight))

    def on_timeout(self, ghost: Ghost) -> None:
        ghost.enter(Scatter(self._pace))


class Hunt(Roaming):
    """A chase without a strategy: greedy `aggression` percent of the time, and else at random."""

    name = StateName.CHASE
    dangerous = True

    def __init__(self, speed: int, aggression: int) -> None:
        self.speed = speed
        self._aggression = aggression

    def target(self, ghost: Ghost) -> Tile:
        return ghost.prey.tile

    def choose(self, ghost: Ghost, exits: Exits) -> Direction:
        dice, prey = ghost.world.dice, self.target(ghost)
        if dice.chance(self._aggression):
            return min(exits, key=lambda direction: prey.manhattan(exits[direction]))
        return dice.pick(list(exits))
