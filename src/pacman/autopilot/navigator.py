"""Chooses Pac-Man's way from one tile: to the nearest thing worth having that leaves a way out."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest

from pacman.autopilot.compass import Compass
from pacman.autopilot.danger import every_course, forecast, likely_course
from pacman.autopilot.safe_ways import SafeWays
from pacman.autopilot.sighting import Sighting
from pacman.autopilot.view import Tiles, View, corner_of_view
from pacman.engine.world import World
from pacman.model.geometry import TILE, Direction, Tile

MAX_GHOSTS_WATCHED = 8
CAUTIOUS_STEPS = 5
"""For this many steps he never counts on a ghost to take its likely course."""
PREY_STEPS = 8
ITEM_STEPS = 14


class Navigator:
    def __init__(self, world: World) -> None:
        self._world = world
        self._view = self._new_view()
        self._compass: Compass | None = None

    def survey(self) -> None:
        """Call this each tick, so that a search for a far pellet goes on."""
        if self._compass and self._compass.pellets is not self._world.pellets:
            self._compass = None
        if self._compass:
            self._compass.survey(self._world.pacman.tile)

    def best_ways(self, ghosts: Sequence[Sighting], age: float, foresight: int) -> list[Direction]:
        """The equally good exits of his tile, given the ghosts as they were `age` ticks ago."""
        self._refresh_view()
        view, here = self._view, self._world.pacman.tile
        ghosts = nsmallest(MAX_GHOSTS_WATCHED, ghosts, key=lambda ghost: self._gap(here, ghost))
        ways = self._safe_ways(ghosts, self._arrival_times(age, foresight))
        steps = self._toward_a_goal(ways, ghosts) or ways.first_steps
        # On a map one tile thick, an exit wraps round to its own tile.
        exits = {way: to for way, to in view.maze.exits[here].items() if to != here}
        if safe := [way for way, to in exits.items() if view.only(to) & steps]:
            return safe
        return sorted(exits, key=lambda way: self._room(exits[way], ghosts))[-1:]

    def _new_view(self) -> View:
        world = self._world
        return View(world.maze, corner_of_view(world.maze, world.pacman.tile), world.pellets)

    def _refresh_view(self) -> None:
        view, world = self._view, self._world
        if view.maze is world.maze and view.corner == corner_of_view(view.maze, world.pacman.tile):
            view.update(world.pellets)
        else:
            self._view = self._new_view()

    def _arrival_times(self, now: float, steps: int) -> list[float]:
        pacman = self._world.pacman
        to_centre = pacman.ahead if pacman.tile == pacman.heading else pacman.ahead - TILE
        return [now + (to_centre + step * TILE) / pacman.speed for step in range(1, steps + 1)]

    def _safe_ways(self, ghosts: Sequence[Sighting], times: Sequence[float]) -> SafeWays:
        """Safe whatever the ghosts do or, failing that, if they do what they probably will."""
        view, refuges = self._view, self._refuges()
        start = view.only(self._world.pacman.tile)
        possible = forecast(view, ghosts, times, every_course)
        ways = SafeWays(view, start, possible, refuges)
        if not ways.cut_off:
            return ways
        likely = forecast(view, ghosts, times, likely_course)
        return SafeWays(view, start, possible[:CAUTIOUS_STEPS] + likely[CAUTIOUS_STEPS:], refuges)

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

    def _room(self, tile: Tile, ghosts: Sequence[Sighting]) -> int:
        return min((self._gap(tile, ghost) for ghost in ghosts), default=0)

    def _gap(self, tile: Tile, ghost: Sighting) -> int:
        """Manhattan distance, across an edge where that is shorter."""
        width, height = self._world.maze.size
        dx, dy = abs(tile.x - ghost.origin.x), abs(tile.y - ghost.origin.y)
        return min(dx, width - dx) + min(dy, height - dy)
