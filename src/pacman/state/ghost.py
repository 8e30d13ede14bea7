"""A ghost, and what all its states have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import ClassVar, Protocol

from pacman.model.body import Body
from pacman.model.cell import Mover
from pacman.model.clock import Clock, Timer
from pacman.model.dice import Dice
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import Exits
from pacman.model.layout import GhostStart
from pacman.model.maze import Maze
from pacman.model.pellets import Pellets
from pacman.strategy.base import OtherHunter, Sight, TargetStrategy


class StateName(StrEnum):
    """What a ghost's state is called in the state line and in a bot's view."""

    SCATTER = auto()
    CHASE = auto()
    FRIGHTENED = auto()
    RESPAWNING = auto()
    SETUP = auto()
    ASLEEP = auto()
    HOUSED = auto()
    EYES = auto()


class Look(Enum):
    """How a ghost's sprite should be drawn, as its state says. It flashes as a fright runs out."""

    NORMAL = auto()
    FRIGHTENED = auto()
    FLASH_ON = auto()
    FLASH_OFF = auto()
    ASLEEP = auto()
    EYES = auto()


class GhostState:
    """The base of all states: a ghost's speed, its choice of way, and what meeting it means.

    A state never changes once made and refers to no game, so ghosts, snapshots and clones can
    share it. The ghost keeps its timer. On its own, this base stands still and is harmless.
    """

    name: ClassVar[StateName]
    dangerous: ClassVar[bool] = False
    edible: ClassVar[bool] = False
    roams: ClassVar[bool] = False
    """Whether the ghost walks the maze and picks its exits as it goes."""
    patrols: ClassVar[bool] = False
    """Whether the state is SCATTER or CHASE."""
    shows_in_the_dark: ClassVar[bool] = False
    speed = 0
    duration: int | None = None
    """The ticks until `on_timeout`, or None for no limit."""

    def __deepcopy__(self, memo: object) -> GhostState:
        return self

    def target(self, ghost: Ghost) -> Tile | None:
        return None

    def look(self, ghost: Ghost) -> Look:
        return Look.NORMAL

    def steer(self, ghost: Ghost) -> Direction | None:
        """The way to go from the tile centre that the ghost has reached, if any."""
        return None

    def on_enter(self, ghost: Ghost) -> None: ...

    def on_timeout(self, ghost: Ghost) -> None: ...

    def on_release(self, ghost: Ghost) -> None: ...

    def on_eaten(self, ghost: Ghost) -> None:
        ghost.enter(ghost.world.transitions.eaten(ghost))

    def on_fright(self, ghost: Ghost, fright: GhostState) -> None:
        ghost.enter(fright)


class Transitions(ABC):
    """The questions that a state asks to find the next state. Each mode has its own answers."""

    @abstractmethod
    def calm(self, ghost: Ghost) -> GhostState:
        """Give the state of a ghost that nothing disturbs."""

    @abstractmethod
    def eaten(self, ghost: Ghost) -> GhostState:
        """Give the state of a ghost that has just been eaten."""

    def respawned(self, ghost: Ghost) -> GhostState:
        return self.calm(ghost)


class Surroundings(Protocol):
    """The part of the world that a ghost and its states may see."""

    maze: Maze
    pellets: Pellets
    clock: Clock
    dice: Dice
    transitions: Transitions

    @property
    def players(self) -> Sequence[Body]: ...

    @property
    def flying(self) -> Sequence[Body]: ...

    @property
    def ghosts(self) -> Sequence[Ghost]: ...

    @property
    def blinky(self) -> Body | None: ...


class Ghost(Body):
    """A hunter: a body that leaves every decision to its present state, `behaviour`."""

    mover = Mover.GHOST

    def __init__(
        self, id: int, start: GhostStart, strategy: TargetStrategy, world: Surroundings
    ) -> None:
        super().__init__(id, world.maze, start.tile)
        self.name = start.name
        self.strategy = strategy
        self.world = world
        self.is_steered = False
        self.behaviour = GhostState()
        self.timer = Timer(world.clock, self._time_out)

    @property
    def state(self) -> StateName:
        """The name of the present state. The state itself is `behaviour`."""
        return self.behaviour.name

    @property
    def target(self) -> Tile | None:
        return None if self.is_steered else self.behaviour.target(self)

    @property
    def look(self) -> Look:
        return self.behaviour.look(self)

    @property
    def shows_in_the_dark(self) -> bool:
        return self.behaviour.shows_in_the_dark

    @property
    def fright_ticks(self) -> int:
        """The ticks for which the ghost can still be bowled over."""
        return (self.timer.left or 0) if self.behaviour.edible else 0

    @property
    def prey(self) -> Body:
        """The nearest flying player in a straight line, and the first of them on a tie."""
        players = self.world.flying or self.world.players
        return min(players, key=lambda player: self.tile.distance_squared(player.tile))

    def sight(self) -> Sight:
        prey, blinky, maze = self.prey, self.world.blinky, self.maze
        facing = prey.direction.dx, prey.direction.dy
        blinky_tile = blinky.tile if blinky else None
        others = tuple(
            OtherHunter(it.name, it.tile, it.direction, it.behaviour.name)
            for it in self.world.ghosts
            if it is not self
        )
        graph, dew = maze.ghost_exits, self.world.pellets
        return Sight(prey.tile, facing, self.tile, blinky_tile, maze.size, graph, dew, others)

    def enter(self, state: GhostState) -> None:
        """Begin a state afresh. One that lasts no time is skipped."""
        self.resume(state, state.duration)
        state.on_enter(self)
        if state.duration == 0:
            state.on_timeout(self)

    def resume(self, state: GhostState, ticks_left: int | None) -> None:
        """Take up a state part of the way through."""
        self.behaviour = state
        self.set_base_speed(state.speed)
        self.timer.start(ticks_left)

    def calm_down(self) -> None:
        self.enter(self.world.transitions.calm(self))

    def choose_way(self) -> Direction | None:
        direction = self.behaviour.steer(self)
        if direction:
            self._has_set_off = True
        return direction

    def return_to_start(self) -> None:
        super().return_to_start()
        self._has_set_off = False

    def onward_exits(self) -> Exits:
        """List the exits. The way back is one only at a dead end, at the start and after a log."""
        exits = {**self.maze.ghost_exits[self.heading]}
        if len(exits) > 1 and self._has_set_off and self.heading != self.emerged:
            exits.pop(self.direction.opposite, None)
        return exits

    def reverse(self) -> None:
        """Turn round, unless it is not under way or is still on its way out of the house."""
        is_under_way = self._has_set_off and self.origin != self.heading
        if is_under_way and self.origin not in self.maze.way_out:
            self.turn_round()

    def _time_out(self) -> None:
        self.behaviour.on_timeout(self)
