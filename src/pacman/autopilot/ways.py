"""The ways that no ghost can cut off, and the way to a pellet that is out of view."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice

from pacman.autopilot.bitboard import Bitboard, Tiles
from pacman.model.geometry import Tile
from pacman.model.graph import downhill, search
from pacman.model.layout import Layout
from pacman.model.pellets import Pellets


class SafeWays:
    """A way is safe if Pip outlasts `danger` on it, or reaches a refuge.

    When no way does either, these are the ways that last longest.
    """

    def __init__(
        self, board: Bitboard, start: Tiles, danger: Sequence[Tiles], refuges: Tiles
    ) -> None:
        self._board = board
        layers = [start]
        for deadly in danger:
            reached = board.after(layers[-1]) & ~deadly
            if not reached:
                break
            layers.append(reached)
        self.cut_off = len(layers) <= len(danger)
        has_refuge = any(layer & refuges for layer in layers)
        if self.cut_off and has_refuge:
            layers[-1] &= refuges
        for step in range(len(layers) - 2, 0, -1):
            layers[step] &= board.before(layers[step + 1]) | refuges
        self._layers = layers

    @property
    def first_steps(self) -> Tiles:
        return self._layers[1] if len(self._layers) > 1 else 0

    def first_steps_to(self, goals: Tiles, within: int) -> Tiles:
        """Find the first steps to any goal that near. Past the forecast, every way is safe."""
        if not (goals and self.first_steps):
            return 0
        layers, board = self._layers, self._board
        for step in range(1, within + 1):
            if step == len(layers):
                layers.append(board.after(layers[-1]))
            if on_the_way := layers[step] & goals:
                for earlier in reversed(layers[1:step]):
                    on_the_way = board.before(on_the_way) & earlier
                return on_the_way
        return 0


TILES_PER_TICK = 300
WAYPOINT_STEPS = 12


class Compass:
    """A compass points to the pellet nearest to `start`, or to a nearer tile not yet `seen`.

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
        """Give a tile some steps along the way from `tile`, once that is known."""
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
