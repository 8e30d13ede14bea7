"""The states that take the shortest way to one tile, and end there."""

from math import inf

from pacman.model.clock import ticks
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import Graph, downhill
from pacman.state.ghost import Ghost, GhostState, Look, StateName
from pacman.state.waiting import Respawning

OPEN_AIR_WAIT_TICKS = ticks(1)


class Travelling(GhostState):
    """A state that takes the shortest way to one tile, and ends there."""

    def __init__(self, speed: int, goal: Tile, graph: Graph) -> None:
        self.speed = speed
        self._goal, self._graph, self._steps = goal, graph, graph.steps_to(goal)

    def target(self, ghost: Ghost) -> Tile:
        return self._goal

    def steer(self, ghost: Ghost) -> Direction | None:
        if self._steps.get(ghost.heading):
            return downhill(self._graph[ghost.heading], self._steps)
        self.on_arrival(ghost)  # Or it has found that there is no way.
        return ghost.behaviour.steer(ghost)

    def on_arrival(self, ghost: Ghost) -> None:
        ghost.calm_down()


class Setup(Travelling):
    """In tour a ghost first walks to the special coin, and begins to chase from there."""

    name = StateName.SETUP
    dangerous = True


class Eyes(Travelling):
    """An eaten ghost hurrying home, through doors. Nothing harms or frightens it."""

    name = StateName.EYES

    def look(self, ghost: Ghost) -> Look:
        return Look.EYES

    def on_enter(self, ghost: Ghost) -> None:
        if self._steps.get(ghost.origin, inf) < self._steps.get(ghost.next_node, inf):
            ghost.turn_round()

    def on_arrival(self, ghost: Ghost) -> None:
        if ghost.tile in ghost.maze.way_out:
            ghost.calm_down()
        else:  # With no house a player may be standing right there, and needs time to get away.
            ghost.enter(Respawning(OPEN_AIR_WAIT_TICKS))

    def on_fright(self, ghost: Ghost, fright: GhostState) -> None: ...
