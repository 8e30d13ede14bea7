"""A playable map."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from pacman.model.cell import Cell
from pacman.model.geometry import Direction, Tile
from pacman.model.layout import Layout
from pacman.model.pellets import Pellets
from pacman.model.problem import Problem
from pacman.model.routes import Distances, distances, downhill


class Maze(Layout):
    """A layout with one Pac-Man, and all that follows from where he starts. Play never changes it.

    `legend` names the legend that its file was read with.
    """

    def __init__(
        self, rows: Iterable[Iterable[Cell]], *, name: str = "map", legend: str = "ascii"
    ) -> None:
        super().__init__(rows)
        self.name = name
        self.legend = legend
        self.warnings: list[Problem] = []
        [self.pacman_start] = self.find({Cell.PACMAN})
        self.special = next(self.find({Cell.SPECIAL}), None)
        self.bonus = next(self.find({Cell.BONUS}), None)
        self.pellets = Pellets.of(self.rows)

    @cached_property
    def reachable(self) -> Distances:
        """The tiles that Pac-Man can reach, and how far they are from his start."""
        return distances(self.exits, [self.pacman_start])

    @cached_property
    def way_out(self) -> Mapping[Tile, Direction]:
        """The shortest way out from each tile in or behind a door, nearest first."""
        steps = distances(self.passages, self.reachable)
        return {tile: downhill(self.passages[tile], steps) for tile in steps if steps[tile]}
