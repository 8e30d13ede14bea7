"""What all visitors do: travel, mark some tiles, and strike them."""

from abc import ABC, abstractmethod
from enum import StrEnum, auto
from typing import Any, ClassVar, NamedTuple

from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.clock import ticks
from pacman.model.entity import Hazard
from pacman.model.garden import SLOW_PERCENT
from pacman.model.geometry import HALF_TILE, TILE, Tile
from pacman.observer.events import VisitorStruck, VisitorWarned

WARNING_TICKS = ticks(1.1)
"""At least. It is longer where the way off the marked tiles is."""
REACTION_TICKS = ticks(0.5)
_FIRST_REST_TICKS = ticks(2)
_PATIENCE_TICKS = ticks(0.5)


class Doing(StrEnum):
    MOVE = auto()
    WARN = auto()
    STRIKE = auto()
    DAZED = auto()


class Strike(NamedTuple):
    tiles: frozenset[Tile]
    end: Tile
    """How far the visitor reaches."""


class Visitor(Rule[Any], Hazard, ABC):
    """`before_move` is a Template Method. A subclass says where it goes, and what it strikes."""

    travel_ticks: ClassVar[int]
    strike_ticks: ClassVar[int] = ticks(0.35)
    ends_where_it_reaches: ClassVar[bool] = False
    route: tuple[Tile, ...]
    """It passes these at an even pace in what it is doing now."""

    def __init__(self, world: World, haste_percent: int = 100) -> None:
        """With more haste it travels for less long between strikes. Its warnings stay."""
        super().__init__(world)
        self._haste_percent, self._strikes = haste_percent, 0
        self.reach = world.maze.pacman_start
        world.hazards += (self,)

    @abstractmethod
    def way_to(self, prey: Tile) -> tuple[Tile, ...]:
        """Where it goes from its tile, to get at that one."""

    @abstractmethod
    def aim(self, prey: Tile) -> Strike: ...

    @property
    def tile(self) -> Tile:  # type: ignore[override]
        x, y = self.position
        return Tile((x + HALF_TILE) // TILE, (y + HALF_TILE) // TILE)

    @property
    def position(self) -> tuple[int, int]:
        return self.position_at(self.share)

    @property
    def share(self) -> float:
        """How much of what it is doing is done."""
        return min((self.world.clock.now - self._began) / (self._ends - self._began), 1)

    @property
    def danger(self) -> range:
        left = self._ends - self.world.clock.now
        if self.doing is Doing.WARN:
            return range(left, left + self.strike_ticks)
        return range(left if self.doing is Doing.STRIKE else 0)

    def position_at(self, share: float) -> tuple[int, int]:
        route = self.route
        leg, along = divmod(round(share * (len(route) - 1) * TILE), TILE)
        (x, y), (next_x, next_y) = route[leg], route[min(leg + 1, len(route) - 1)]
        return x * TILE + (next_x - x) * along, y * TILE + (next_y - y) * along

    def start_life(self) -> None:
        self._begin(Doing.MOVE, _FIRST_REST_TICKS, (self.first_tile(),))

    def first_tile(self) -> Tile:
        return self._far_tile()

    def stun(self, ticks: int) -> None:
        self._begin(Doing.DAZED, ticks, (self.tile,))

    def before_move(self) -> None:
        if self.world.clock.now < self._ends:
            return
        if self.doing is Doing.MOVE:
            self._warn()
        elif self.doing is Doing.WARN:
            self._strike()
        else:
            self._travel(self.travel_ticks * 100 // self._haste_percent)

    def _travel(self, length: int) -> None:
        self._begin(Doing.MOVE, length, (self.tile, *self.way_to(self._prey())))

    def _warn(self) -> None:
        tiles, self.reach = self.aim(self._prey())
        if not (tiles and (length := self._warning_ticks(tiles))):
            self._travel(_PATIENCE_TICKS)
            return
        self._begin(Doing.WARN, length, (self.tile,), tiles)
        self.world.bus.publish(VisitorWarned(kind=self.name, tile=self.tile))

    def _strike(self) -> None:
        route = (self.tile, self.reach) if self.ends_where_it_reaches else (self.tile,)
        self._begin(Doing.STRIKE, self.strike_ticks, route, self.marked)
        # The first only shows what it does, even on a map that is too small to aim away.
        self.striking = self.marked if self._strikes else frozenset()
        self._strikes += 1
        self.world.bus.publish(VisitorStruck(kind=self.name, tile=self.reach))

    def _begin(
        self,
        doing: Doing,
        length: int,
        route: tuple[Tile, ...],
        marked: frozenset[Tile] = frozenset(),
    ) -> None:
        self.doing, self.route, self.marked, self.striking = doing, route, marked, frozenset()
        self._began = self.world.clock.now
        self._ends = self._began + max(length, 1)

    def _prey(self) -> Tile:
        """A little ahead of the nearest player. The first strike goes far from all of them."""
        if not self._strikes:
            return self._far_tile()
        world = self.world
        player = min(world.flying or world.players, key=lambda it: it.tile.manhattan(self.tile))
        tile, way = player.node, player.direction
        for _ in range(world.dice.below(5)):
            tile = world.maze.exits[tile].get(way, tile)
        return tile

    def _far_tile(self) -> Tile:
        players = [player.tile for player in self.world.players]

        def remoteness(tile: Tile) -> int:
            """Off their rows and columns too."""
            return min((abs(tile.x - x) + 1) * (abs(tile.y - y) + 1) for x, y in players)

        return max(self.world.maze.reachable, key=remoteness)

    def _warning_ticks(self, tiles: frozenset[Tile]) -> int | None:
        """Enough to get off them from any, even if all are webs. None if there is no way off."""
        exits = self.world.maze.exits
        steps, left = 0, set(tiles)
        while left:
            freed = {tile for tile in left if not left.issuperset(exits[tile].values())}
            if not freed:
                return None
            steps, left = steps + 1, left - freed
        slowest = min(player.speed for player in self.world.players)
        way = steps * TILE * 100 // (SLOW_PERCENT if self.world.pacman.slow_tiles else 100)
        return max(WARNING_TICKS, REACTION_TICKS + way // max(slowest, 1))
