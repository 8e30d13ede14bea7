"""The way to a pellet that is out of view, found a little each tick so that no frame is late."""

from collections.abc import Iterator
from itertools import islice

from pacman.model.geometry import Tile
from pacman.model.pellets import Pellets
from pacman.model.routes import Graph, downhill

TILES_PER_TICK = 300
WAYPOINT_STEPS = 12


class Compass:
    """Points to the pellet nearest to `start`. It holds for as long as `pellets` does."""

    def __init__(self, exits: Graph, pellets: Pellets, start: Tile) -> None:
        self.pellets = pellets
        self._exits = exits
        self._steps_to_pellet: dict[Tile, int] = {}
        self._survey = self._out_and_back(start)

    def survey(self, pacman: Tile) -> None:
        """Do one tick's share of the search, unless it has come as far as Pac-Man."""
        if pacman not in self._steps_to_pellet:
            next(islice(self._survey, TILES_PER_TICK, None), None)

    def waypoint(self, tile: Tile) -> Tile | None:
        """A tile some steps along the way from `tile`, once that is known."""
        steps = self._steps_to_pellet
        if tile not in steps:
            return None
        for _ in range(min(steps[tile], WAYPOINT_STEPS)):
            known = {way: to for way, to in self._exits[tile].items() if to in steps}
            tile = known[downhill(known, steps)]
        return tile

    def _out_and_back(self, start: Tile) -> Iterator[Tile]:
        for tile in self._flood(start, {}):
            yield tile
            if self.pellets.at(tile):
                yield from self._flood(tile, self._steps_to_pellet)
                return

    def _flood(self, source: Tile, steps: dict[Tile, int]) -> Iterator[Tile]:
        """Fill in `steps` from `source`, nearest first, with a pause at each tile."""
        steps[source] = 0
        queue = [source]
        for tile in queue:
            yield tile
            for neighbour in self._exits[tile].values():
                if neighbour not in steps:
                    steps[neighbour] = steps[tile] + 1
                    queue.append(neighbour)
