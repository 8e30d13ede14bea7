"""What stands where: hedge, landscape and scenery. It all follows from the map alone."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product

from pacman.model.cell import Cell
from pacman.model.layout import Layout

Spot = tuple[int, int]
PATH, HEDGE, LAND = range(3)
MARGIN = 3
"""`Planting.row` goes on for so many tiles beyond each end of the maze."""
_AROUND = tuple(product((-1, 0, 1), repeat=2))
_BESIDE = (1, 0), (-1, 0), (0, 1), (0, -1)
_PLOT = 4
"""A plot is a square of so many tiles, and has one prop at most."""


class Planting:
    """Wall that is far from any path and joined to the map's edge is landscape.

    So is all that lies beyond the edge. If it is `plain`, every wall is hedge, and the outermost
    tiles go on beyond the edge.
    """

    def __init__(self, layout: Layout, *, plain: bool, fill_hollows: bool = True) -> None:
        self._layout, self._is_plain = layout, plain
        self._hollows = hollows(layout) if fill_hollows else frozenset()
        self._land = frozenset() if plain else landscape(layout)
        self._rows: dict[int, list[int]] = {}

    def at(self, x: int, y: int) -> int:
        return self.row(y)[min(max(x, -1), self._layout.width) + MARGIN]

    def row(self, y: int) -> list[int]:
        """A row is worked out when it is first painted, so a huge maze begins at once."""
        width, height = self._layout.size
        y = min(max(y, 0), height - 1) if self._is_plain else y if 0 <= y < height else -1
        if y not in self._rows:
            row = [self._kind(x, y) for x in range(width)] if y >= 0 else [LAND] * width
            left, right = (row[0], row[-1]) if self._is_plain else (LAND, LAND)
            self._rows[y] = [*[left] * MARGIN, *row, *[right] * MARGIN]
        return self._rows[y]

    def spots(self, left: int, right: int, rows: range, kind: int) -> Iterator[Spot]:
        """The tiles of that kind in part of some rows."""
        last = self._layout.width
        columns = [(x, min(max(x, -1), last) + MARGIN) for x in range(left, right)]
        for y in rows:
            row = self.row(y)
            yield from [(x, y) for x, column in columns if row[column] == kind]

    def corners(self, y: int) -> Iterator[tuple[int, int, int, int]]:
        """The four tiles round each point on the top edge of a row, in reading order."""
        above, below = (pairwise(self.row(each)) for each in (y - 1, y))
        return ((*top, *bottom) for top, bottom in zip(above, below, strict=True))

    def has_prop(self, x: int, y: int) -> bool:
        luck = scatter(x // _PLOT, y // _PLOT + 999)
        is_chosen = (x % _PLOT, y % _PLOT) == (luck & 1, luck >> 1 & 1) and luck >> 2 & 7 > 3
        return is_chosen and all(self.at(x + dx, y + dy) == LAND for dx, dy in _AROUND)

    def _kind(self, x: int, y: int) -> int:
        if (x, y) in self._land:
            return LAND
        return HEDGE if self._layout.rows[y][x] is Cell.WALL or (x, y) in self._hollows else PATH


@lru_cache(maxsize=6)
def landscape(layout: Layout) -> frozenset[Spot]:
    width, height = layout.size
    hollow, rows = hollows(layout), layout.rows

    def is_far(x: int, y: int) -> bool:
        near = ((x + dx, y + dy) for dx, dy in _AROUND)
        on_map = ((x, y) for x, y in near if 0 <= x < width and 0 <= y < height)
        return all(rows[y][x] is Cell.WALL or (x, y) in hollow for x, y in on_map)

    queue = [*product((-1, width), range(height)), *product(range(width), (-1, height))]
    found: set[Spot] = set()
    for x, y in queue:
        for spot in ((x + dx, y + dy) for dx, dy in _BESIDE):
            is_new = 0 <= spot[0] < width and 0 <= spot[1] < height and spot not in found
            if is_new and is_far(*spot):
                found.add(spot)
                queue.append(spot)
    return frozenset(found)


@lru_cache(maxsize=6)
def hollows(layout: Layout) -> frozenset[Spot]:
    """Bare floor that leads to nothing. Digit maps draw each thick wall as a ring round some."""
    width, height = layout.size
    bare = {(x, y) for x, y in layout.find({Cell.FLOOR})}

    def beside(x: int, y: int) -> list[Spot]:
        return [((x + dx) % width, (y + dy) % height) for dx, dy in _BESIDE]

    empty = Cell.FLOOR, Cell.WALL
    used = [at for at in bare if any(layout.rows[y][x] not in empty for x, y in beside(*at))]
    bare.difference_update(used)
    for tile in used:
        joined = bare.intersection(beside(*tile))
        bare -= joined
        used += joined
    return frozenset(bare)


def scatter(x: int, y: int) -> int:
    """A number for each tile, with no pattern to be seen in it."""
    mixed = (x * 0x9E3779B1 ^ y * 0x85EBCA6B) & 0xFFFFFFFF
    return (mixed ^ mixed >> 15) * 0x2C1B3C6D >> 12 & 0xFFFF
