"""What every targeting strategy has in common."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import NamedTuple

from pacman.model.geometry import Size, Tile


class Sight(NamedTuple):
    """All that a ghost knows when it picks a target."""

    pacman: Tile
    facing: tuple[int, int]
    """One step in the direction that Pac-Man faces."""
    ghost: Tile
    blinky: Tile | None
    size: Size

    def ahead_of_pacman(self, tiles: int) -> Tile:
        dx, dy = self.facing
        return Tile(self.pacman.x + dx * tiles, self.pacman.y + dy * tiles)


class Corner(Enum):
    TOP_LEFT = 0, 0
    TOP_RIGHT = 1, 0
    BOTTOM_LEFT = 0, 1
    BOTTOM_RIGHT = 1, 1

    def of(self, size: Size) -> Tile:
        (right, bottom), (width, height) = self.value, size
        return Tile(right * (width - 1), bottom * (height - 1))


class Line(NamedTuple):
    points: tuple[Tile, ...]


class Circle(NamedTuple):
    centre: Tile
    radius: int


Guide = Line | Circle


class TargetStrategy(ABC):
    corner: Corner

    @abstractmethod
    def aim(self, sight: Sight) -> Tile:
        """The tile to chase, which may lie off the grid."""

    def guides(self, sight: Sight) -> list[Guide]:
        """The construction behind `aim`, for the overlay to draw."""
        return []

    def chase_target(self, sight: Sight) -> Tile:
        return self.aim(sight).clamped(sight.size)

    def scatter_target(self, size: Size) -> Tile:
        return self.corner.of(size)
