"""Step 3 of reading a map: gives each symbol of a grid its meaning."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain

from pacman.content.maps.importing.guessing.meanings import NoMaze, guess_meanings
from pacman.content.maps.importing.symbol_grid import Grid
from pacman.content.maps.legends import AUTO, CORRIDOR, Legend, best_legend
from pacman.content.maps.misreadings import (
    implausible,
    inferable,
)
from pacman.content.maps.playability import layout_problems, pacman_reach
from pacman.model.cell import Cell
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile, has_errors


def give_meanings(grid: Grid, legends: Sequence[Legend]) -> "Reading":
    reading = Reading(grid, legends)
    if reading.legend.auto:
        return reading.guessed()
    reading.infer_what_is_lacking()
    return reading


class Reading:
    """A grid with meanings for its symbols."""

    def __init__(self, grid: Grid, legends: Sequence[Legend]) -> None:
        self.grid = grid
        self.symbols = grid.symbols()
        self.counts = Counter(chain.from_iterable(self.symbols))
        self.legend = best_legend(self.counts, legends)
        self.doubts: list[str] = []
        self.inferred: Mapping[str, Cell] = {}
        """The unknown symbols that are read as something else than floor."""
        self.layout = self._layout()

    def infer_what_is_lacking(self) -> None:
        """Look among the unknown symbols, if the map would have no moonflower or no hunter."""
        has_power, has_hunters = Cell.POWER in self.layout.cells, bool(self.layout.ghost_starts)
        if not (has_power and has_hunters):
            self.inferred = {
                symbol: cell
                for symbol in inferable(self.counts, self.legend)
                if (cell := self.guess_of_unknown.get(symbol))
                and ((cell is Cell.POWER and not has_power) or (cell.is_ghost and not has_hunters))
            }
        if self.inferred:
            self.layout = self._layout()

    def guessed(self) -> "Reading":
        """With the meanings worked out. Those of a legend that suits the whole grid are kept."""
        meanings = self.legend.meanings(self.counts)
        suits = self.counts.keys() <= meanings.keys() and not self._signs_of_misreading()
        return self._completed(meanings if suits else self.legend.own, self.legend.tiles)

    def with_meanings(self, meanings: Mapping[str, Cell]) -> "Reading":
        """With one for every symbol. The starts that none of them marks are placed anew."""
        if set(meanings.values()) == {Cell.WALL}:
            return Reading(self.grid, [self.legend._replace(own=meanings, tiles={})])
        return self._completed(meanings, {}, fill=False)

    def _completed(
        self, given: Mapping[str, Cell], tiles: Mapping[Tile, Cell], *, fill: bool = True
    ) -> "Reading":
        legend = self.legend
        try:
            guess = guess_meanings(self.symbols, given, tiles)
        except NoMaze as reason:
            message = f"the meanings cannot be worked out: {reason}"
            raise InvalidFile.because(self.grid.file, message) from reason
        meanings = guess.meanings if fill else given
        own = {s: cell for s, cell in meanings.items() if (s, cell) != (" ", Cell.FLOOR)}
        reading = Reading(self.grid, [legend._replace(name=AUTO, own=own, tiles=guess.tiles)])
        reading.doubts = guess.doubts
        return reading

    def _signs_of_misreading(self) -> bool:
        odd = implausible(self.symbols, self.counts, self.layout, self.legend)
        return bool(odd) or has_errors(layout_problems(self.layout))

    @cached_property
    def guess_of_unknown(self) -> Mapping[str, Cell]:
        """What the unknown symbols seem to mean."""
        with suppress(NoMaze):
            known = self.legend.meanings(self.counts)
            return guess_meanings(self.symbols, known, self.legend.tiles).meanings
        return {}

    def _layout(self) -> Layout:
        legend = self.legend
        meanings = dict.fromkeys(self.counts, Cell.FLOOR) | legend.meanings(self.counts)
        meanings |= self.inferred
        if Cell.PACMAN in legend.tiles.values():  # A start by tile takes the place of the file's.
            meanings |= {s: Cell.FLOOR for s, cell in meanings.items() if cell is Cell.PACMAN}
        rows = [list(map(meanings.__getitem__, row)) for row in self.symbols]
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
