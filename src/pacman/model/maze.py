"""A playable map."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Self

from pacman.model.cell import Cell, Mover
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import Distances, Graph, distances, downhill
from pacman.model.layout import Layout
from pacman.model.problem import Problem


class Maze(Layout):
    """A layout with one start for Pip, and all that follows from where that is.

    `legend` names the legend that its file was read with.
    """

    def __init__(
        self, rows: Iterable[Iterable[Cell]], *, name: str = "map", legend: str = "ascii"
    ) -> None:
        super().__init__(rows)
        self.name = name
        self.legend = legend
        self._earlier: Maze | None = None
        self.warnings: list[Problem] = []
        [self.pacman_start] = self.find({Cell.PACMAN})
        self.special = next(self.find({Cell.SPECIAL}), None)
        self.bonus = next(self.find({Cell.BONUS}), None)

    @property
    def planted(self) -> "Maze":
        """The maze as its level began, before any bramble withered."""
        return self._earlier or self

    def _with_rows(self, rows: Iterable[Iterable[Cell]]) -> Self:
        later = type(self)(rows, name=self.name, legend=self.legend)
        later._earlier = self
        return later

    def prepared(self) -> "Maze":
        """Work out the graphs now, and not in the middle of a frame. Return this maze."""
        _ = self.ghost_exits, self.opened.ghost_exits
        return self

    @cached_property
    def reachable(self) -> Distances:
        """The tiles that Pip can reach, and how far they are from the start."""
        return distances(self.exits, [self.pacman_start])

    @cached_property
    def way_out(self) -> Mapping[Tile, Direction]:
        """The shortest way out from each tile in or behind a door, nearest first."""
        steps = distances(self.passages.backwards, self.reachable)
        return {tile: downhill(self.passages[tile], steps) for tile in steps if steps[tile]}

    @cached_property
    def ghost_exits(self) -> Graph:
        """A roaming ghost's graph: the doors are shut, and a house has only its way out."""
        outside = self.graph(Mover.GHOST)
        inside = {tile: {way: self.passages[tile][way]} for tile, way in self.way_out.items()}
        return Graph({**outside, **inside}, outside.irregular.union(inside))

    @cached_property
    def special_coin(self) -> Tile | None:
        """The marked pellet, or else the one that the first ghost has the shortest way to."""
        if self._earlier:
            return self._earlier.special_coin
        if self.special or not self.ghost_starts:
            return self.special
        ghost = self.ghost_starts[0].tile
        steps = distances(self.passages, [ghost])

        def remoteness(coin: Tile) -> tuple[int, int]:
            return (0, steps[coin]) if coin in steps else (1, ghost.manhattan(coin))

        return min(self.find({Cell.PELLET}), key=remoteness, default=None)
