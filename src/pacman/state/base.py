"""What every ghost state has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, ClassVar

from pacman.model.geometry import Direction, Tile
from pacman.model.routes import Exits

if TYPE_CHECKING:
    from pacman.state.frightened import Frightened
    from pacman.state.ghost import Ghost


class StateName(StrEnum):
    SCATTER = auto()
    CHASE = auto()
    FRIGHTENED = auto()
    RESPAWNING = auto()
    SETUP = auto()
    ASLEEP = auto()
    HOUSED = auto()
    EYES = auto()


class Look(Enum):
    NORMAL = auto()
    FRIGHTENED = auto()
    FLASH_ON = auto()
    FLASH_OFF = auto()
    ASLEEP = auto()
    EYES = auto()


class GhostState:
    """A ghost's speed, its choice of way, what ends that, and what meeting Pac-Man means.

    A state never changes once made, so ghosts and snapshots can share it. The ghost keeps its
    timer. On its own, this base stands still for ever and is harmless.
    """

    name: ClassVar[StateName]
    dangerous: ClassVar[bool] = False
    edible: ClassVar[bool] = False
    roams: ClassVar[bool] = False
    """Whether it walks the maze and picks its exits as it goes."""
    patrols: ClassVar[bool] = False
    """Whether it is SCATTER or CHASE."""
    speed = 0
    duration: int | None = None
    """Ticks until `on_timeout`, or None for no limit."""

    def target(self, ghost: Ghost) -> Tile | None:
        return None

    def look(self, ghost: Ghost) -> Look:
        return Look.NORMAL

    def steer(self, ghost: Ghost) -> Direction | None:
        """The way to go from the tile centre that the ghost has reached, if any."""
        return None

    def on_enter(self, ghost: Ghost) -> None: ...

    def on_timeout(self, ghost: Ghost) -> None: ...

    def on_eaten(self, ghost: Ghost) -> None: ...

    def on_release(self, ghost: Ghost, calm: GhostState) -> None: ...

    def on_fright(self, ghost: Ghost, fright: Frightened) -> None:
        ghost.enter(fright)


NextState = Callable[["Ghost"], GhostState]
"""How a mode tells a state what comes after it."""


class Roaming(GhostState, ABC):
    """A state that walks the maze. `steer` is a Template Method, and `choose` its open step."""

    roams = True

    def steer(self, ghost: Ghost) -> Direction | None:
        way_out = ghost.maze.way_out.get(ghost.heading)
        if way_out:
            return way_out
        exits = ghost.onward_exits()
        if len(exits) > 1:
            return self.choose(ghost, exits)
        return next(iter(exits), None)

    @abstractmethod
    def choose(self, ghost: Ghost, exits: Exits) -> Direction:
        """Pick one of two or more exits. `min` and `max` break ties up, left, down, right."""


class Targeting(Roaming):
    """A dangerous state that takes the exit closest to its target in a straight line."""

    dangerous = patrols = True

    @abstractmethod
    def target(self, ghost: Ghost) -> Tile: ...

    def choose(self, ghost: Ghost, exits: Exits) -> Direction:
        target = self.target(ghost)
        return min(exits, key=lambda direction: target.distance_squared(exits[direction]))
