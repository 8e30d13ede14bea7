"""Every visitor travels, marks tiles and strikes them. `visitors.py` has the four kinds."""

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
"""A warning lasts this long, or longer where the way off the marked tiles is."""
REACTION_TICKS = ticks(0.5)
_FIRST_REST_TICKS = ticks(2)
_PATIENCE_TICKS = ticks(0.5)
_LEAVING_TICKS = ticks(0.8)


def tile_at(position: tuple[int, int]) -> Tile:
    return Tile((position[0] + HALF_TILE) // TILE, (position[1] + HALF_TILE) // TILE)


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
    """A visitor's `before_move` is a Template Method. A subclass says where to go and strike."""

    travel_ticks: ClassVar[int]
    strike_ticks: ClassVar[int] = ticks(0.35)
    ends_where_it_reaches: ClassVar[bool] = False
    strike_spread: ClassVar[float] = 1
    """The visitor looks this much larger as it strikes, so that it covers its marks."""
    route: tuple[Tile, ...]
    """The visitor passes these tiles at an even pace in what it is doing now."""
    is_leaving = False

    def __init__(
        self, world: World, haste_percent: int = 100, *, as_seen: bool = False, known: bool = False
    ) -> None:
        """More haste shortens the travel between strikes, but not the warnings.

        With `as_seen`, a flash finds the visitor exactly where the picture has it. A visitor that
        is `known` wastes no strike on showing what it does.
        """
        super().__init__(world)
        self._haste_percent, self._strikes, self._as_seen = haste_percent, int(known), as_seen
        self.reach = world.maze.pacman_start
        world.hazards += (self,)

    @abstractmethod
    def way_to(self, prey: Tile) -> tuple[Tile, ...]:
        """List the tiles that the visitor passes to get at `prey`."""

    @abstractmethod
    def aim(self, prey: Tile) -> Strike: ...

    @property
    def tile(self) -> Tile:  # type: ignore[override]
        return tile_at(self.position)

    @property
    def position(self) -> tuple[int, int]:
        return self.seen_at if self._as_seen else self.position_at(self.share)

    @property
    def seen_at(self) -> tuple[int, int]:
        """The picture has the visitor here."""
        return self.position_at(self.share)

    @property
    def under_attack(self) -> frozenset[Tile]:
        """The visitor is seen to strike these tiles now, even in its harmless first strike."""
        return self.marked if self.doing is Doing.STRIKE else frozenset()

    @property
    def share(self) -> float:
        """How much of the visitor's present action is done."""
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

    def leave(self) -> None:
        """The visitor breaks off what it is doing, and is soon gone."""
        self.is_leaving = True
        self.stun(_LEAVING_TICKS)

    def before_move(self) -> None:
        if self.world.clock.now < self._ends:
            return
        if self.is_leaving:
            self.world.hazards = tuple(it for it in self.world.hazards if it is not self)
        elif self.doing is Doing.MOVE:
            self._warn()
        elif self.doing is Doing.WARN:
            self._strike()
        else:
            self._travel(self.travel_ticks * 100 // self._haste_percent)

    def _travel(self, length: int) -> None:
        self._begin(Doing.MOVE, length, (self.tile, *self.way_to(self._prey())))

    def _warn(self) -> None:
        tiles, self.reach = self.aim(self._prey())
        if not tiles or self._would_trap(tiles) or not (length := self._warning_ticks(tiles)):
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
        """Aim a little ahead of the nearest player. The first strike goes far from all of them."""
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
            """A remote tile is off the players' rows and columns too."""
            return min((abs(tile.x - x) + 1) * (abs(tile.y - y) + 1) for x, y in players)

        return max(self.world.maze.reachable, key=remoteness)

    def _would_trap(self, tiles: frozenset[Tile]) -> bool:
        """The way off one visitor's marks must never lead onto another's."""
        exits = self.world.maze.exits
        theirs = {tile for other in self.world.hazards for tile in other.marked}
        return any(
            not there.isdisjoint((tile, *exits.get(tile, {}).values()))
            for here, there in ((theirs, tiles), (tiles, frozenset(theirs)))
            for tile in here
        )

    def _warning_ticks(self, tiles: frozenset[Tile]) -> int | None:
        """Give time to get off `tiles`, even if all are webs, or None if there is no way off."""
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
