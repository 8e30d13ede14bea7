"""What every targeting strategy has in common."""

from abc import ABC, abstractmethod
from enum import Enum
from typing import NamedTuple

from pacman.model.cell import Pickup
from pacman.model.geometry import Direction, Size, Tile
from pacman.model.graph import Exits, Graph
from pacman.model.pellets import Pellets


class OtherHunter(NamedTuple):
    """What a ghost can see of another ghost."""

    name: str
    tile: Tile
    direction: Direction
    state: str


class Sight(NamedTuple):
    """All that a ghost knows when it picks a target."""

    pacman: Tile
    facing: tuple[int, int]
    """One step in the direction that Pip faces."""
    ghost: Tile
    blinky: Tile | None
    size: Size
    graph: Graph = Graph({})
    """The maze as a ghost may walk it. Without a maze, no tile has an exit."""
    dew: Pellets = Pellets.of(((),))
    others: tuple[OtherHunter, ...] = ()

    @property
    def pellets(self) -> frozenset[Tile]:
        return self.dew.by_pickup[Pickup.PELLET]

    @property
    def power_pellets(self) -> frozenset[Tile]:
        return self.dew.by_pickup[Pickup.POWER]

    def exits(self, tile: Tile) -> dict[Direction, Tile]:
        """Where a ghost gets to by each open direction. A wall has none."""
        return dict(self.graph.get(tile, {}))

    def distance(self, start: Tile, goal: Tile) -> int | None:
        """A ghost's steps by the shortest way, or None if there is none."""
        return self.graph.distance(start, goal)

    def ahead_of_pacman(self, tiles: int) -> Tile:
        dx, dy = self.facing
        return Tile(self.pacman.x + dx * tiles, self.pacman.y + dy * tiles)


class Corner(Enum):
    """One of the four corners of a map, which a ghost makes for in SCATTER."""

    TOP_LEFT = 0, 0
    TOP_RIGHT = 1, 0
    BOTTOM_LEFT = 0, 1
    BOTTOM_RIGHT = 1, 1

    def of(self, size: Size) -> Tile:
        (right, bottom), (width, height) = self.value, size
        return Tile(right * (width - 1), bottom * (height - 1))


class Line(NamedTuple):
    """A line through tiles, which the overlay draws to explain an aim."""

    points: tuple[Tile, ...]


class Circle(NamedTuple):
    """A circle round a tile, which the overlay draws to explain an aim."""

    centre: Tile
    radius: int


Guide = Line | Circle


class TargetStrategy(ABC):
    """Where one ghost aims (the Strategy pattern). A subclass gives `corner` and `aim`."""

    corner: Corner

    @abstractmethod
    def aim(self, sight: Sight) -> Tile:
        """The tile to chase, which may lie off the grid."""

    def choose_exit(self, sight: Sight, exits: dict[Direction, Tile]) -> Direction | None:
        """Pick one of two or more `exits` in CHASE, or None for the one nearest the aim."""
        return None

    def guides(self, sight: Sight) -> list[Guide]:
        """The construction behind `aim`, for the overlay to draw."""
        return []

    def chase_target(self, sight: Sight) -> Tile:
        return Tile(*self.aim(sight)).clamped(sight.size)

    def scatter_target(self, size: Size) -> Tile:
        return self.corner.of(size)


def checked_exit(way: object, exits: Exits) -> Direction:
    if way not in list(exits):
        raise ValueError(f"choose_exit must return None or one of {', '.join(exits)}, not {way!r}")
    return Direction(str(way))


def check_strategy(strategy: object) -> None:
    """The usual slips would otherwise fail in the middle of a game, far from their cause."""
    if isinstance(strategy, type):
        raise TypeError(f"a strategy is an object: write {strategy.__name__}(), with brackets")
    if not isinstance(strategy, TargetStrategy):
        raise TypeError(f"a strategy must be a TargetStrategy, not {type(strategy).__name__}")
    has_own_corner = type(strategy).scatter_target is not TargetStrategy.scatter_target
    if not (has_own_corner or isinstance(getattr(strategy, "corner", None), Corner)):
        raise TypeError(f"{type(strategy).__name__} needs a corner, such as Corner.TOP_LEFT")
