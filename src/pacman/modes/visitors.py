"""The toad, the spider, the dragonfly and the owl each have their own way to strike."""

from itertools import takewhile
from math import inf

from pacman.engine.darkness import round_about
from pacman.model.cell import GROUND
from pacman.model.clock import ticks
from pacman.model.garden import WEB
from pacman.model.geometry import TILE, Direction, Tile
from pacman.model.graph import downhill, search
from pacman.modes.visiting import Doing, Strike, Visitor, tile_at
from pacman.observer.events import GhostBanished

TONGUE_TILES = 9
SNATCH_STEPS, MOST_WEBS = 3, 8
SWOOP_TILES = 3.5
_SPIDER_STEPS = 12
_DART_TILES = 2
_GLIDE_SHARE = 0.6
"""The owl is over its marks after this share of its warning."""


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
        # She could not be seen to strike at the far end of a log, or across an edge.
        tiles = (it for it in near if not self._as_seen or it.manhattan(self.tile) <= SNATCH_STEPS)
        return Strike(frozenset(tiles if self.tile in exits else ()), self.tile)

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

    @property
    def under_attack(self) -> frozenset[Tile]:
        return self._passed_at(self.share) if self.doing is Doing.STRIKE else frozenset()

    def move(self) -> None:
        """The strike keeps up with the dart, so that a lantern flashes at the right moment."""
        if self._as_seen and self.doing is Doing.STRIKE and self._strikes > 1:
            self.striking = self._passed_at(min(self.share + 1 / self.strike_ticks, 1))

    def after_move(self) -> None:
        if self._strikes > 1:
            self.striking = self.under_attack

    def _passed_at(self, share: float) -> frozenset[Tile]:
        gap = tile_at(self.position_at(share)).distance_squared
        return frozenset(it for it in self.marked if gap(it) <= _DART_TILES**2)


class Owl(Visitor):
    """The owl glides over everything, hangs above the lit paths that it marks, and drops."""

    name = "owl"
    travel_ticks = ticks(1.4)
    strike_ticks = ticks(0.45)
    ends_where_it_reaches = True
    strike_spread = 2.1

    @property
    def seen_at(self) -> tuple[int, int]:
        if not self.marked:
            return super().seen_at
        left = max(1 - self.share / _GLIDE_SHARE, 0) ** 2 if self.doing is Doing.WARN else 0
        (x, y), (to_x, to_y) = self.route[0], self.reach
        return round((to_x + (x - to_x) * left) * TILE), round((to_y + (y - to_y) * left) * TILE)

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
