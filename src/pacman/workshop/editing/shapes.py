"""The tiles that each drawing tool covers."""

from typing import NamedTuple

from pacman.model.cell import Cell, Rows
from pacman.model.garden import GATES, Gate
from pacman.model.geometry import Tile


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def between(cls, one: Tile, other: Tile) -> "Area":
        (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
        return cls(left, top, right + 1 - left, bottom + 1 - top)

    def holds(self, tile: Tile) -> bool:
        return 0 <= tile.x - self.left < self.width and 0 <= tile.y - self.top < self.height


def tiles_between(start: Tile, end: Tile) -> list[Tile]:
    """A line without diagonal steps, so that a quick drag leaves no gap in a wall or a corridor."""
    (x, y), line = start, [start]
    dx, dy = end.x - x, end.y - y
    while (x, y) != end:
        if (2 * abs(x - start.x) + 1) * abs(dy) < (2 * abs(y - start.y) + 1) * abs(dx):
            x += 1 if dx > 0 else -1
        else:
            y += 1 if dy > 0 else -1
        line.append(Tile(x, y))
    return line


def outline(start: Tile, end: Tile) -> list[Tile]:
    corners = start, Tile(end.x, start.y), Tile(start.x, end.y)
    return [
        tile
        for corner in corners[1:]
        for far in (start, end)
        for tile in tiles_between(corner, far)
    ]


def flood(rows: Rows, start: Tile) -> list[Tile]:
    """The tiles of one kind that hang together with that one, row by row."""
    kind = rows[start.y][start.x]
    left = [bytearray(cell is kind for cell in row) for row in rows]
    tiles, waiting = [], [(start.x, start.y)]
    while waiting:
        x, y = waiting.pop()
        if 0 <= y < len(left) and left[y][x]:
            first, stop = left[y].rfind(0, 0, x) + 1, (left[y] + b"\0").find(0, x)
            left[y][first:stop] = bytes(stop - first)
            tiles += [Tile(each, y) for each in range(first, stop)]
            waiting += [(each, row) for row in (y - 1, y + 1) for each in range(first, stop)]
    return tiles


def flipped(cell: Cell, *, sideways: bool) -> Cell:
    """A gate then points the other way."""
    way = cell.terrain.way if isinstance(cell.terrain, Gate) else None
    return GATES[way.opposite] if way and bool(way.dx) == sideways else cell
