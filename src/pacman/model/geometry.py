"""Tiles, directions and the integer units that every position and speed is counted in."""

from enum import StrEnum
from typing import NamedTuple, Self

TILE = 96_000
"""A tile is this many units wide. Every usual speed is a whole number of them per tick."""
HALF_TILE = TILE // 2
MAX_SPEED = HALF_TILE
"""No actor moves more units in a tick, or two could jump past each other."""
TILE_PIXELS = 16


class Direction(StrEnum):
    """A way to go. The members stand in the order that breaks ties."""

    dx: int
    dy: int
    opposite: "Direction"

    UP = "up", 0, -1
    LEFT = "left", -1, 0
    DOWN = "down", 0, 1
    RIGHT = "right", 1, 0

    def __new__(cls, value: str, *step: int) -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.dx, member.dy = step
        return member


Direction.UP.opposite, Direction.DOWN.opposite = Direction.DOWN, Direction.UP
Direction.LEFT.opposite, Direction.RIGHT.opposite = Direction.RIGHT, Direction.LEFT

Size = tuple[int, int]


class Tile(NamedTuple):
    """A square of the map, counted from the top left. It equals its `(x, y)` tuple."""

    x: int
    y: int

    def clamped(self, size: Size) -> "Tile":
        width, height = size
        return Tile(min(max(self.x, 0), width - 1), min(max(self.y, 0), height - 1))

    def distance_squared(self, other: "Tile") -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2

    def manhattan(self, other: "Tile") -> int:
        return abs(self.x - other.x) + abs(self.y - other.y)
