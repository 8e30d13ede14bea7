"""The toad, the spider, the dragonfly and the owl. Each travels, marks tiles and strikes them."""

from abc import ABC, abstractmethod
from enum import StrEnum, auto
from itertools import takewhile
from math import inf
from typing import Any, ClassVar, NamedTuple

from pacman.engine.darkness import round_about
from pacman.engine.rules import Rule
from pacman.engine.world import World
from pacman.model.cell import GROUND
from pacman.model.clock import ticks
from pacman.model.entity import Hazard
from pacman.model.garden import SLOW_PERCENT, WEB
from pacman.model.geometry import HALF_TILE, TILE, Direction, Tile
from pacman.model.graph import downhill, search
from pacman.observer.events import GhostBanished, VisitorStruck, VisitorWarned

WARNING_TICKS = ticks(1.1)
"""A warning lasts this long, or longer where the way off the marked tiles is."""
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
    """A visitor's `before_move` is a Template Method. A subclass says where to go and strike."""

    travel_ticks: ClassVar[int]
    strike_ticks: ClassVar[int] = ticks(0.35)
    ends_where_it_reaches: ClassVar[bool] = False
    route: tuple[Tile, ...]
    """The visitor passes these tiles at an even pace in what it is doing now."""

    def __init__(self, world: World, haste_percent: int = 100) -> None:
        """More haste shortens the travel between strikes, but not the warnings."""
        super().__init__(world)
        self._haste_percent, self._strikes = haste_percent, 0
        self.reach = world.maze.pacman_start
        world.hazards += (self,)

    @abstractmethod
    def way_to(self, prey: Tile) -> tuple[Tile, ...]:
        """List the tiles that the visitor passes to get at `prey`."""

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


TONGUE_TILES = 9
SNATCH_STEPS, MOST_WEBS = 3, 8
SWOOP_TILES = 3.5
_SPIDER_STEPS = 12


class Toad(Visitor):
    """The toad squats on a crossing and lashes its tongue down a path. It takes hunters too."""

    name = "toad"
    travel_ticks = ticks(1.3)

    def first_tile(self) -> Tile:
        return self._crossing_near(super().first_tile())

    def way_to(self, prey: Tile) -> tuple[Tile, ...]:
        """Go to a crossing in sight of `prey`, if there is one."""
        exits = self.world.maze.exits
        in_line = [tile for way in Direction for tile in self._line(prey, way)[2:]]
        crossings = [tile for tile in in_line if len(exits[tile]) > 2]
        return (self.world.dice.pick(crossings) if crossings else self._crossing_near(prey),)

    def aim(self, prey: Tile) -> Strike:
        lines = [self._line(self.tile, way) for way in Direction]
        line = min(lines, key=lambda it: (min(map(prey.manhattan, it), default=inf), -len(it)))
        return Strike(frozenset(line if len(line) > 1 else ()), line[-1] if line else self.tile)

    def after_move(self) -> None:
        if self.doing is Doing.STRIKE:
            for ghost in self.world.ghosts:
                if ghost.behaviour.roams and ghost.tile in self.marked:
                    self.world.bus.publish(
                        GhostBanished(ghost=ghost.name, ghost_id=ghost.id, tile=ghost.tile)
                    )
                    ghost.behaviour.on_eaten(ghost)

    def _line(self, start: Tile, way: Direction) -> list[Tile]:
        tiles = (Tile(start.x + way.dx * n, start.y + way.dy * n) for n in range(TONGUE_TILES + 1))
        return list(takewhile(self.world.maze.exits.__contains__, tiles))

    def _crossing_near(self, tile: Tile) -> Tile:
        exits = self.world.maze.exits
        return min(exits, key=lambda it: (len(exits[it]) < 3, it.manhattan(tile)))


class Spider(Visitor):
    """The spider leaves webs, which put the light out, and snatches at the paths round her."""

    name = "spider"
    travel_ticks = ticks(2.4)

    _webs: tuple[Tile, ...] = ()

    def way_to(self, prey: Tile) -> tuple[Tile, ...]:
        graph, tile = self.world.maze.neighbours, self.tile
        way: list[Tile] = []
        steps = {prey: 0}
        next((each for each in search(graph, steps) if each == tile), None)
        while steps.get(tile) and len(way) < _SPIDER_STEPS:
            before, tile = tile, graph[tile][downhill(graph[tile], steps)]
            if before.manhattan(tile) > 1:  # She does not cross an edge.
                break
            way.append(tile)
        return tuple(way)

    def aim(self, prey: Tile) -> Strike:
        exits, steps = self.world.maze.exits, {self.tile: 0}
        near = takewhile(lambda it: steps[it] <= SNATCH_STEPS, search(exits, steps))
        return Strike(frozenset(near if self.tile in exits else ()), self.tile)

    def after_move(self) -> None:
        world = self.world
        if self.doing is not Doing.MOVE or world.clock.now % 4:
            return
        tile = self.tile
        if sum(tile) % 3 or tile in world.laid or world.maze.terrain(tile) is not GROUND:
            return
        self._webs += (tile,)
        gone, self._webs = self._webs[:-MOST_WEBS], self._webs[-MOST_WEBS:]
        world.light = world.light.without(round_about(tile, 1.5, world.maze.size))
        world.lay({**{at: it for at, it in world.laid.items() if at not in gone}, tile: WEB})


class Dragonfly(Visitor):
    """The dragonfly marks a line, and darts along it over the hedges."""

    name = "dragonfly"
    travel_ticks = ticks(1.2)
    strike_ticks = ticks(0.45)
    ends_where_it_reaches = True

    def way_to(self, prey: Tile) -> tuple[Tile, ...]:
        """Go to the nearer end of the row or column of `prey`."""
        (x, y), (width, height) = self.tile, self.world.maze.size
        in_row = Tile(0 if 2 * x < width else width - 1, prey.y)
        in_column = Tile(prey.x, 0 if 2 * y < height else height - 1)
        return (self.world.dice.pick([in_row, in_row, in_column]),)

    def aim(self, prey: Tile) -> Strike:
        """Strike through `prey`, and on to the edge."""
        (x, y), maze = self.tile, self.world.maze
        far = max(abs(prey.x - x), abs(prey.y - y), 1)
        points = (
            Tile(
                x + (2 * (prey.x - x) * n + far) // (2 * far),
                y + (2 * (prey.y - y) * n + far) // (2 * far),
            )
            for n in range(max(maze.size))
        )
        line = list(takewhile(lambda it: it == it.clamped(maze.size), points))
        return Strike(frozenset(filter(maze.exits.__contains__, line)), line[-1])

    def after_move(self) -> None:
        if self.doing is Doing.STRIKE and self._strikes > 1:
            here = self.tile
            self.striking = frozenset(it for it in self.marked if it.distance_squared(here) <= 4)


class Owl(Visitor):
    """A shadow that glides over everything, and swoops on lit paths."""

    name = "owl"
    travel_ticks = ticks(1.4)
    strike_ticks = ticks(0.45)
    ends_where_it_reaches = True

    def way_to(self, prey: Tile) -> tuple[Tile, ...]:
        return (prey,)

    def aim(self, prey: Tile) -> Strike:
        world = self.world
        if not self._strikes:  # The far end of the maze is not lit yet.
            prey = max(world.light.tiles(), key=world.pacman.tile.manhattan, default=prey)
            if any(prey.manhattan(it.tile) <= SWOOP_TILES + 1 for it in world.players):
                return Strike(frozenset(), prey)
        lit = filter(world.light.at, round_about(prey, SWOOP_TILES, world.maze.size))
        return Strike(frozenset(lit), prey)


VISITORS: dict[str, type[Visitor]] = {kind.name: kind for kind in (Toad, Spider, Dragonfly, Owl)}
