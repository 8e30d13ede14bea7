"""What a player can mean by a key or a button."""

from collections.abc import Hashable
from enum import StrEnum, auto
from typing import NamedTuple

from pacman.model.geometry import Direction


class Action(StrEnum):
    """The values are stored in the settings."""

    UP = auto()
    LEFT = auto()
    DOWN = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    THOUGHTS = auto()
    REWIND = auto()
    SLOW = auto()
    GRID_LINES = auto()
    EDIT = auto()
    MUTE = auto()
    FULLSCREEN = auto()


DIRECTIONS: dict[Action | None, Direction] = {Action(way.value): way for way in Direction}


class Press(NamedTuple):
    """A key, a button or a push of a stick. `source` tells it from all others."""

    action: Action | None
    source: Hashable = None
    key: int = 0
    """The keycode, or 0 if it is no key."""
    modifiers: int = 0
    repeat: bool = False

    @property
    def direction(self) -> Direction | None:
        return DIRECTIONS.get(self.action)


class Pointer(NamedTuple):
    position: tuple[int, int]
    pressed: int = 0
    """The mouse button that has just gone down, if any."""
    held: int = 0
    """The button that is down, if any."""
