"""A grid of symbols in a form that is quick to search."""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Sequence

from pacman.model.geometry import Tile

_OUTSIDE = ""
_SAMPLE = 120
"""So many cells of a symbol show what all of them are like."""


class Field:
    """A grid as one list with a margin round it, so that a cell is a number and a step is a sum."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.down = down = self.width + 2
        self.steps = 1, down, -1, -down
        self.symbols = [_OUTSIDE] * down
        for row in rows:
            self.symbols += [_OUTSIDE, *row, _OUTSIDE]
        self.symbols += [_OUTSIDE] * down
        self.places: dict[str, list[int]] = {}
        for cell, symbol in enumerate(self.symbols):
            self.places.setdefault(symbol, []).append(cell)
        del self.places[_OUTSIDE]
        self.counts = Counter({symbol: len(cells) for symbol, cells in self.places.items()})
        self.opposite: dict[int, list[int]] = {}
        """Where each cell at the edge leads, if it is a tunnel."""
        ends = [(y * down + 1, y * down + self.width) for y in range(1, self.height + 1)]
        ends += [(down + x, self.height * down + x) for x in range(1, self.width + 1)]
        for one, other in ends:
            self.opposite.setdefault(one, []).append(other)
            self.opposite.setdefault(other, []).append(one)
        self.edge = self.opposite.keys()

    def tile(self, cell: int) -> Tile:
        return Tile(cell % self.down - 1, cell // self.down - 1)

    def cells_of(self, symbols: Iterable[str]) -> set[int]:
        return set().union(*(self.places[symbol] for symbol in symbols))

    def sample(self, symbol: str) -> list[int]:
        cells = self.places[symbol]
        return cells[:: len(cells) // _SAMPLE + 1]

    def beside(self, cell: int) -> list[str]:
        return [self.symbols[cell + step] for step in self.steps]

    def touches(self, cells: Iterable[int], others: Container[int]) -> bool:
        return any(cell + step in others for cell in cells for step in self.steps)

    def is_one_patch(self, symbol: str) -> bool:
        """Whether a symbol keeps to a small area, as the floor of the hunters' house does."""
        width, height = self.span(self.places[symbol])
        return 6 * width * height < self.width * self.height

    def take_region(self, start: int, free: set[int]) -> list[int]:
        """Take out of `free` the cells that can be walked to from `start`, nearest first."""
        region, down, opposite = [start], self.down, self.opposite
        free.discard(start)
        for cell in region:
            for near in (cell + 1, cell - 1, cell + down, cell - down, *opposite.get(cell, ())):
                if near in free:
                    free.remove(near)
                    region.append(near)
        return region

    def main_region(self, open_symbols: Iterable[str], corridor: str) -> set[int]:
        """The region with the most of the corridor in it."""
        free, own = self.cells_of(open_symbols), set(self.places[corridor])
        regions = [self.take_region(cell, free) for cell in self.places[corridor] if cell in free]
        return set(max(regions, key=lambda region: len(own.intersection(region))))

    def span(self, cells: Collection[int]) -> tuple[int, int]:
        """The width and height of the rectangle round the cells."""
        columns = {cell % self.down for cell in cells}
        top, bottom = min(cells) // self.down, max(cells) // self.down
        return max(columns) - min(columns) + 1, bottom - top + 1

    def distance(self, one: int, other: int) -> int:
        (y, x), (to_y, to_x) = divmod(one, self.down), divmod(other, self.down)
        return abs(x - to_x) + abs(y - to_y)

    def cell_at(self, share_down: float) -> int:
        """The cell of the middle column that lies so far down."""
        return (int(self.height * share_down) + 1) * self.down + (self.width + 1) // 2
