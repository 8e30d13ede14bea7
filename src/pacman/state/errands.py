"""States that take the shortest way to one tile, and end there."""

from abc import ABC, abstractmethod

from pacman.model.geometry import Direction, Tile
from pacman.model.routes import Distances, downhill
from pacman.state.base import GhostState, Look, NextState, StateName
from pacman.state.frightened import Frightened
from pacman.state.ghost import Ghost


class Errand(GhostState, ABC):
    def __init__(self, speed: int, goal: Tile, steps: Distances, *, then: NextState) -> None:
        self.speed = speed
        self._goal, self._steps, self._then = goal, steps, then

    def target(self, ghost: Ghost) -> Tile:
        return self._goal

    def steer(self, ghost: Ghost) -> Direction | None:
        if ghost.heading != self._goal:
            return self.way_to_goal(ghost)
        ghost.enter(self._then(ghost))
        return ghost.behaviour.steer(ghost)

    @abstractmethod
    def way_to_goal(self, ghost: Ghost) -> Direction: ...


class Setup(Errand):
    """The tour's opening: out of the house, and on to the special coin."""

    name = StateName.SETUP
    dangerous = True

    def way_to_goal(self, ghost: Ghost) -> Direction:
        maze, tile = ghost.maze, ghost.heading
        return maze.way_out.get(tile) or downhill(maze.exits[tile], self._steps)


class Eyes(Errand):
    """An eaten ghost hurrying home, through doors. Nothing harms or frightens it."""

    name = StateName.EYES

    def way_to_goal(self, ghost: Ghost) -> Direction:
        return downhill(ghost.maze.passages[ghost.heading], self._steps)

    def look(self, ghost: Ghost) -> Look:
        return Look.EYES

    def on_enter(self, ghost: Ghost) -> None:
        if self._steps[ghost.origin] < self._steps[ghost.heading]:
            ghost.turn_round()

    def on_fright(self, ghost: Ghost, fright: Frightened) -> None: ...
