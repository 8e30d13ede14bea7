"""Step 3 of reading a map: gives each symbol of a grid its meaning."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain

from pacman.content.maps.grid import Grid
from pacman.content.maps.legends import CORRIDOR, Legend, best_legend
from pacman.content.maps.playability import pacman_reach
from pacman.model.cell import Cell
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile


class Reading:
    """A grid with meanings for its symbols. One that the legend does not know is floor."""

    notes: Sequence[str] = ()
    likely: Mapping[str, Cell] = {}
    """What the importer takes the unknown symbols for."""

    def __init__(
        self, grid: Grid, legends: Sequence[Legend], inferred: Mapping[str, Cell] = {}
    ) -> None:
        """`inferred` are the unknown symbols that the importer reads as something else."""
        self.grid, self.inferred = grid, inferred
        self.symbols = grid.symbols()
        self.counts = Counter(chain.from_iterable(self.symbols))
        self.legend = best_legend(self.counts, legends)
        known = self.legend.meanings(self.counts)
        self.unknown = {it: count for it, count in self.counts.items() if it not in known}
        self.meanings = {it: known.get(it, Cell.FLOOR) for it in self.counts} | dict(inferred)
        if Cell.PACMAN in self.legend.tiles.values():  # A start by tile replaces the file's own.
            self.meanings |= {s: Cell.FLOOR for s, it in self.meanings.items() if it is Cell.PACMAN}
        self.layout = self._layout()

    @property
    def is_guessed(self) -> bool:
        return self.legend.auto or bool(self.inferred)

    def _layout(self) -> Layout:
        legend = self.legend
        rows = [list(map(self.meanings.__getitem__, row)) for row in self.symbols]
        for (x, y), cell in legend.tiles.items():
            if y >= len(rows) or x >= self.grid.width:
                size = f"{self.grid.width} x {len(rows)}"
                message = f"the legend names tile ({x}, {y}), which is outside the map of {size}"
                raise InvalidFile.because(self.grid.file, message)
            rows[y][x] = cell
        if CORRIDOR in (*legend.own.values(), *legend.tiles.values()):
            for x, y in pacman_reach(Layout(rows)):
                rows[y][x] = Cell.PELLET if rows[y][x] is CORRIDOR else rows[y][x]
            rows = [[Cell.FLOOR if cell is CORRIDOR else cell for cell in row] for row in rows]
        return Layout(rows)
