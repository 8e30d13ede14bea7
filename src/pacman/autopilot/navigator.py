"""Chooses Pac-Man's way from one tile: the nearest thing worth having that leaves a way out."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest

from pacman.autopilot.compass import Compass
from pacman.autopilot.danger import forecast
from pacman.autopilot.safe_ways import SafeWays
from pacman.autopilot.sighting import Sighting
from pacman.autopilot.view import Tiles, View, corner_of_view
from pacman.engine.world import World
from pacman.model.geometry import TILE, Direction, Tile

MAX_GHOSTS_WATCHED = 8
PACE = 0.9
"""The share of his speed that he counts on, since eating may slow him."""
PREY_STEPS = 8
ITEM_STEPS = 14


class Navigator:
    def __init__(self, world: World) -> None:
        self._world = world
        self._view = self._new_view()
        self._compass: Compass | None = None

    def survey(self) -> None:
        """Call this each tick."""
        if self._compass and self._compass.pellets is not self._world.pellets:
            self._compass = None
        if self._compass:
            self._compass.survey(self._world.pacman.tile)

    def best_ways(self, ghosts: Sequence[Sighting], age: float, foresight: int) -> list[Direction]:
        """The equally good exits of his tile, given the ghosts as they were `age` ticks ago."""
        self._refresh_view()
        view, pacman = self._view, self._world.pacman
        ghosts = nsmallest(MAX_GHOSTS_WATCHED, ghosts, key=self._gap_to)
        to_centre = pacman.ahead if pacman.tile == pacman.heading else pacman.ahead - TILE
        times = [
            age + (to_centre + step * TILE) / (pacman.speed * PACE)
            for step in range(1, foresight + 1)
        ]
        danger = forecast(view, ghosts, times, usual_speed=pacman.speed)
        ways = SafeWays(view, view.only(pacman.tile), danger, self._refuges())
        steps = self._toward_a_goal(ways, ghosts) or ways.first_steps
        exits = view.maze.exits[pacman.tile]
        safe = [way for way, to in exits.items() if view.only(to) & steps]
        return safe or self._furthest_from(ghosts)

    def _new_view(self) -> View:
        world = self._world
        return View(world.maze, corner_of_view(world.maze, world.pacman.tile), world.pellets)

    def _refresh_view(self) -> None:
        view, world = self._view, self._world
        if view.maze is world.maze and view.corner == corner_of_view(view.maze, world.pacman.tile):
            view.update(world.pellets)
        else:
            self._view = self._new_view()

    def _gap_to(self, ghost: Sighting) -> int:
        return self._gap(self._world.pacman.tile, ghost.heading)

    def _gap(self, one: Tile, other: Tile) -> int:
        """Manhattan distance, across an edge where that is shorter."""
        width, height = self._world.maze.size
        dx, dy = abs(one.x - other.x), abs(one.y - other.y)
        return min(dx, width - dx) + min(dy, height - dy)

    def _refuges(self) -> Tiles:
        """The tiles that end all danger: power pellets, and the level's last pellet."""
        view = self._view
        return view.pellets if self._world.pellets.left == 1 else view.pellets & view.power_spots

    def _toward_a_goal(self, ways: SafeWays, ghosts: Sequence[Sighting]) -> Tiles:
        for goals, within in self._goals(ghosts):
            if steps := ways.first_steps_to(goals, within):
                return steps
        if self._compass is None and not ways.cut_off:
            world = self._world
            self._compass = Compass(world.maze.exits, world.pellets, world.pacman.tile)
        return 0

    def _goals(self, ghosts: Sequence[Sighting]) -> Iterator[tuple[Tiles, int]]:
        """What he would like, best first, and how many steps he would go for it."""
        view, world = self._view, self._world
        chase_ticks = PREY_STEPS * TILE / world.pacman.speed
        prey = [ghost for ghost in ghosts if ghost.edible and ghost.harmless_ticks > chase_ticks]
        yield view.all_of(ghost.heading for ghost in prey), PREY_STEPS
        yield view.all_of(item.tile for item in world.items), ITEM_STEPS
        if self._compass is None:
            yield view.pellets, view.range
        elif waypoint := self._compass.waypoint(world.pacman.tile):
            yield view.only(waypoint), view.range

    def _furthest_from(self, ghosts: Sequence[Sighting]) -> list[Direction]:
        """With no safe step left, a ghost may still turn the other way."""
        exits = self._world.maze.exits[self._world.pacman.tile]

        def room(way: Direction) -> int:
            return min((self._gap(exits[way], ghost.origin) for ghost in ghosts), default=0)

        return sorted(exits, key=room)[-1:]
