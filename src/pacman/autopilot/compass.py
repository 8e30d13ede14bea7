"""The way to a pellet that is out of view, found a little each tick so that no frame is late."""

from collections.abc import Container, Iterator
from itertools import islice

from pacman.model.geometry import Tile
from pacman.model.graph import downhill, search
from pacman.model.layout import Layout
from pacman.model.pellets import Pellets

TILES_PER_TICK = 300
WAYPOINT_STEPS = 12


class Compass:
    """Points to the pellet nearest to `start`, or to a nearer tile that has not been `seen`.

    It holds for as long as `pellets` does.
    """

    def __init__(
        self, maze: Layout, pellets: Pellets, start: Tile, seen: Container[Tile] | None
    ) -> None:
        self.pellets, self._seen = pellets, seen
        self._exits, self._jumps = maze.exits, maze.jumps
        self._steps_to_pellet: dict[Tile, int] = {}
        self._survey = self._out_and_back(start)

    def survey(self, pacman: Tile) -> None:
        """Do one tick's share of the search, unless it has come as far as Pip."""
        if pacman not in self._steps_to_pellet:
            next(islice(self._survey, TILES_PER_TICK, None), None)

    def waypoint(self, tile: Tile) -> Tile | None:
        """A tile some steps along the way from `tile`, once that is known."""
        steps = self._steps_to_pellet
        if tile not in steps:
            return None
        for _ in range(min(steps[tile], WAYPOINT_STEPS)):
            tile = self._exits[tile][downhill(self._exits[tile], steps)]
            if tile in self._jumps:  # What follows may be out of view.
                break
        return tile

    def _out_and_back(self, start: Tile) -> Iterator[Tile]:
        for tile in search(self._exits, {start: 0}):
            yield tile
            if self.pellets.at(tile) or (self._seen is not None and tile not in self._seen):
                self._steps_to_pellet[tile] = 0
                yield from search(self._exits.backwards, self._steps_to_pellet)
                return
