"""A ghost: a body that leaves every decision to its present state."""

from typing import Protocol

from pacman.model.body import Body
from pacman.model.clock import Clock, Timer
from pacman.model.dice import Dice
from pacman.model.geometry import Direction, Tile
from pacman.model.layout import GhostStart
from pacman.model.maze import Maze
from pacman.model.routes import Exits
from pacman.state.base import GhostState, Look, StateName
from pacman.strategy.base import Sight, TargetStrategy


class Surroundings(Protocol):
    """As much of the world as a ghost and its states may see."""

    maze: Maze
    clock: Clock
    dice: Dice

    @property
    def pacman(self) -> Body: ...

    @property
    def blinky(self) -> Body | None: ...


class Ghost(Body):
    def __init__(self, start: GhostStart, strategy: TargetStrategy, world: Surroundings) -> None:
        super().__init__(world.maze, start.tile)
        self.name = start.name
        self.strategy = strategy
        self.world = world
        self.behaviour = GhostState()
        self.timer = Timer(world.clock, lambda: self.behaviour.on_timeout(self))

    @property
    def state(self) -> StateName:
        return self.behaviour.name

    @property
    def target(self) -> Tile | None:
        return self.behaviour.target(self)

    @property
    def look(self) -> Look:
        return self.behaviour.look(self)

    def sight(self) -> Sight:
        pacman, blinky = self.world.pacman, self.world.blinky
        facing = pacman.direction.dx, pacman.direction.dy
        blinky_tile = blinky.tile if blinky else None
        return Sight(pacman.tile, facing, self.tile, blinky_tile, self.maze.size)

    def enter(self, state: GhostState) -> None:
        """Begin a state afresh. One that lasts no time is skipped."""
        self.resume(state, state.duration)
        state.on_enter(self)
        if state.duration == 0:
            state.on_timeout(self)

    def resume(self, state: GhostState, ticks_left: int | None) -> None:
        """Take up a state part of the way through."""
        self.behaviour = state
        self.speed = state.speed
        self.timer.start(ticks_left)

    def return_to_start(self) -> None:
        super().return_to_start()
        self._came_from: Direction | None = None

    def move(self) -> None:
        distance = self.speed
        while distance > self.ahead:
            distance -= self.ahead
            self.ahead = 0
            direction = self.behaviour.steer(self)
            if direction is None:
                return
            self.depart(direction, self.maze.passages[self.heading][direction])
            self._came_from = direction.opposite
        self.ahead -= distance

    def onward_exits(self) -> Exits:
        """Its exits without the way back, unless that is the only one."""
        exits = dict(self.maze.exits[self.heading])
        if len(exits) > 1 and self._came_from:
            exits.pop(self._came_from, None)
        return exits

    def turn_round(self) -> None:
        super().turn_round()
        self._came_from = self.direction.opposite

    def reverse(self) -> None:
        """Turn round, unless it has not set off yet or is still on its way out of the house."""
        if self._came_from and self.origin not in self.maze.way_out:
            self.turn_round()
