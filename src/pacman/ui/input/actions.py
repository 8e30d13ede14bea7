"""What a player can mean by a key or a button."""

from collections.abc import Hashable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from pacman.model.geometry import Direction


class Action(StrEnum):
    """An action's value is stored in the settings."""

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


class KeyGroup(Enum):
    """The two halves of a keyboard that two players share."""

    ARROWS = auto()
    """The arrows' half has Enter and the other fixed keys too."""
    LETTERS = auto()
    """The letters' half has WASD, and every other key that can be bound."""


class Pad(NamedTuple):
    id: int
    """SDL's number for the pad, which holds until it is unplugged."""


Device = KeyGroup | Pad


class Press(NamedTuple):
    """A key, a button or a push of a stick. `source` tells it from all others."""

    action: Action | None
    source: Hashable = None
    key: int = 0
    """The keycode of what is printed on the key (see `KeyboardLayout`), or 0 if it is no key."""
    modifiers: int = 0
    repeat: bool = False
    device: Device | None = None
    button: str | None = None
    """What was pushed on a pad, whatever it is bound to (see `pads.Held`)."""

    @property
    def direction(self) -> Direction | None:
        return DIRECTIONS.get(self.action)


class Pointer(NamedTuple):
    position: tuple[int, int]
    pressed: int = 0
    """The mouse button that has just gone down, if any."""
    held: int = 0
    """The button that is down, if any."""
