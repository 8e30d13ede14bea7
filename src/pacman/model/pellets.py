"""The pellets and seeds that are left on the board."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain
from typing import Self

from pacman.model.cell import EDIBLE, Cell, Pickup, Rows
from pacman.model.garden import SEED
from pacman.model.geometry import Tile


class Pellets:
    """The pellets on a board. Eating makes a new value that shares all other rows with the old."""

    def __init__(self, rows: tuple[tuple[Cell | None, ...], ...], left: int, seeds: int) -> None:
        self.rows = rows
        self.left = left
        """How many there are, power pellets included and seeds not."""
        self.seeds = seeds

    @classmethod
    def of(cls, cells: Rows) -> "Pellets":
        rows = tuple(tuple(cell if cell.pickup else None for cell in row) for row in cells)
        seeds = sum(row.count(SEED) for row in rows)
        return cls(rows, sum(len(row) - row.count(None) for row in rows) - seeds, seeds)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def at(self, tile: Tile) -> Cell | None:
        return self.rows[tile.y][tile.x]

    def with_cell(self, tile: Tile, cell: Cell | None) -> "Pellets":
        x, y = tile
        rows, row = list(self.rows), list(self.rows[y])
        left = self.left + (cell in EDIBLE) - (row[x] in EDIBLE)
        seeds = self.seeds + (cell is SEED) - (row[x] is SEED)
        row[x] = cell
        rows[y] = tuple(row)
        return Pellets(tuple(rows), left, seeds)

    def regrown(self, tiles: Iterable[Tile], full: "Pellets") -> "Pellets":
        """Put the dew that `full` has back on those tiles, which are bare."""
        rows, left = [list(row) for row in self.rows], self.left
        for x, y in tiles:
            rows[y][x], left = full.rows[y][x], left + 1
        return Pellets(tuple(map(tuple, rows)), left, self.seeds)

    def tiles(self) -> Iterator[Tile]:
        for y, row in enumerate(self.rows):
            yield from (Tile(x, y) for x, cell in enumerate(row) if cell)

    @cached_property
    def by_pickup(self) -> dict[Pickup, frozenset[Tile]]:
        kinds = zip(*map(_tiles_by_pickup, range(len(self.rows)), self.rows), strict=True)
        return {kind: frozenset(chain(*rows)) for kind, rows in zip(Pickup, kinds, strict=True)}

    def differences(self, other: "Pellets") -> Iterator[Tile]:
        """The tiles where two states of one maze differ."""
        for y, (mine, theirs) in enumerate(zip(self.rows, other.rows, strict=True)):
            if mine is not theirs:
                yield from (Tile(x, y) for x, cell in enumerate(mine) if cell is not theirs[x])


@lru_cache(maxsize=512)
def _tiles_by_pickup(y: int, row: tuple[Cell | None, ...]) -> list[list[Tile]]:
    """Group one row's tiles by pickup. It is cached because a bite changes only one row."""
    return [
        [Tile(x, y) for x, cell in enumerate(row) if cell and cell.pickup is kind]
        for kind in Pickup
    ]
