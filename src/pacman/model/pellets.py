"""What is left to eat."""

from collections.abc import Iterator
from typing import NamedTuple

from pacman.model.cell import EDIBLE, Cell, Rows
from pacman.model.geometry import Tile


class Pellets(NamedTuple):
    """An unchanging value. Eating makes a new one that shares all rows but one with the old."""

    rows: tuple[tuple[Cell | None, ...], ...]
    left: int
    """How many there are, power pellets included."""

    @classmethod
    def of(cls, cells: Rows) -> "Pellets":
        rows = tuple(tuple(cell if cell in EDIBLE else None for cell in row) for row in cells)
        return cls(rows, sum(len(row) - row.count(None) for row in rows))

    def at(self, tile: Tile) -> Cell | None:
        return self.rows[tile.y][tile.x]

    def without(self, tile: Tile) -> "Pellets":
        x, y = tile
        row = self.rows[y]
        eaten = (*row[:x], None, *row[x + 1 :])
        return Pellets((*self.rows[:y], eaten, *self.rows[y + 1 :]), self.left - 1)

    def tiles(self) -> Iterator[Tile]:
        for y, row in enumerate(self.rows):
            yield from (Tile(x, y) for x, cell in enumerate(row) if cell)

    def differences(self, other: "Pellets") -> Iterator[Tile]:
        """The tiles where two states of one maze differ."""
        for y, (mine, theirs) in enumerate(zip(self.rows, other.rows, strict=True)):
            if mine is not theirs:
                yield from (Tile(x, y) for x, cell in enumerate(mine) if cell is not theirs[x])
