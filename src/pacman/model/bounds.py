"""The ranges of tuning values, declared on their fields. A stored replay is held to them."""

from collections.abc import Callable, Sized
from typing import Annotated, NamedTuple, TypeVar

from pydantic_core import core_schema

from pacman.model.clock import ticks
from pacman.model.geometry import MAX_SPEED

MAX_LIVES = 99
MAX_LEVELS = 1_000
MAX_NUMBER = 1_000_000

T = TypeVar("T", bound=int | Sized)


class Bounds(NamedTuple):
    """The range of a number, or of a table's length, as pydantic checks it."""

    least: int
    most: int

    def check(self, value: T) -> T:
        span = f"from {self.least:,} to {self.most:,}"
        if isinstance(value, Sized):
            if not self.least <= len(value) <= self.most:
                raise ValueError(f"must have {span} entries")
        elif not self.least <= value <= self.most:
            raise ValueError(f"must be {span}")
        return value

    def __get_pydantic_core_schema__(
        self, source: object, handler: Callable[[object], core_schema.CoreSchema]
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(self.check, handler(source))


Count = Annotated[int, Bounds(0, MAX_NUMBER)]
Lives = Annotated[int, Bounds(1, MAX_LIVES)]
Speed = Annotated[int, Bounds(1, MAX_SPEED)]
SpeedPercent = Annotated[int, Bounds(1, 300)]
Chance = Annotated[int, Bounds(0, 100)]
Ticks = Annotated[int, Bounds(0, ticks(MAX_NUMBER))]
SOME = Bounds(1, MAX_LEVELS)
"""The usual bounds for the length of a table or a list."""
