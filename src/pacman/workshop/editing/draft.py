"""A map being drawn, with undo and redo."""

from collections.abc import Iterable, Iterator, Mapping

from pacman.content.limits import MAX_SIDE
from pacman.content.maps.playability import pacman_reach
from pacman.model.cell import Cell, Rows
from pacman.model.geometry import Size, Tile
from pacman.model.layout import Layout
from pacman.workshop.editing.history import History

SIDES = range(3, MAX_SIDE + 1)
_ONE_OF_A_KIND = frozenset({Cell.PACMAN, Cell.SPECIAL, Cell.BONUS})


def blank_rows(size: Size = (28, 31)) -> Rows:
    """An outer wall, and Pip."""
    width, height = size
    rows = [[Cell.WALL, *[Cell.FLOOR] * (width - 2), Cell.WALL] for _ in range(height)]
    rows[0] = rows[-1] = [Cell.WALL] * width
    rows[min(height * 3 // 4, height - 2)][width // 2] = Cell.PACMAN
    return Layout(rows).rows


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


def _is_mirrored(cell: Cell) -> bool:
    return not (cell.is_ghost or cell in _ONE_OF_A_KIND)


class Draft:
    """Each step of its history is a whole layout. They share the rows that did not change."""

    def __init__(self, rows: Rows) -> None:
        self.layout = Layout(rows)
        self.mirrored = False
        self.history = History[Rows]()
        self._in_stroke = False

    def paint(self, tiles: Iterable[Tile], cell: Cell) -> None:
        """All painting until `end_stroke` is one step to undo. A second Pip moves the first."""
        layout = self.layout
        width, height = layout.size
        tiles = [tile for tile in tiles if 0 <= tile.x < width and 0 <= tile.y < height]
        changes: dict[Tile, Cell] = {}
        if tiles and cell in _ONE_OF_A_KIND:
            tiles = tiles[-1:]
            changes = dict.fromkeys(self._places_of(cell), Cell.FLOOR)
        elif self.mirrored and not (cell.is_ghost or cell in _ONE_OF_A_KIND):
            images = (Tile(width - 1 - x, y) for x, y in tiles)
            changes = {tile: cell for tile in images if _is_mirrored(layout.at(tile))}
        rows = self._with(changes | dict.fromkeys(tiles, cell))
        if self._in_stroke:
            self.layout = Layout(rows)
        elif rows != layout.rows:
            self.replace(rows)
            self._in_stroke = True

    def end_stroke(self) -> None:
        self._in_stroke = False

    def fill_with_pellets(self) -> int:
        """Put one on all bare floor that Pip can reach, and say how many that was."""
        bare = [tile for tile in pacman_reach(self.layout) if self.layout.at(tile) is Cell.FLOOR]
        self.replace(self._with(dict.fromkeys(bare, Cell.PELLET)))
        return len(bare)

    def resize(self, size: Size) -> None:
        """At the right and at the bottom. New tiles are wall, so the maze stays closed."""
        width, height = size
        if width not in SIDES or height not in SIDES:
            raise ValueError(f"each side must be from {SIDES[0]} to {SIDES[-1]} tiles")
        rows = (*self.layout.rows, *[()] * height)[:height]
        self.replace(tuple((*row, *[Cell.WALL] * width)[:width] for row in rows))

    def replace(self, rows: Rows) -> None:
        self.end_stroke()
        if rows != self.layout.rows:
            self.history.remember(self.layout.rows)
            self._show(rows)

    def undo(self) -> None:
        self.history.undo(self.layout.rows, self._show)

    def redo(self) -> None:
        self.history.redo(self.layout.rows, self._show)

    def _show(self, rows: Rows) -> None:
        self.end_stroke()
        self.layout = Layout(rows)

    def _places_of(self, cell: Cell) -> Iterator[Tile]:
        """As `Layout.find`, but it passes over whole rows, which is several times as fast."""
        for y, row in enumerate(self.layout.rows):
            if not {cell}.isdisjoint(row):
                yield from (Tile(x, y) for x, found in enumerate(row) if found is cell)

    def _with(self, changes: Mapping[Tile, Cell]) -> Rows:
        rows = self.layout.rows
        changed = {y: list(rows[y]) for y in {tile.y for tile in changes}}
        for (x, y), cell in changes.items():
            changed[y][x] = cell
        return tuple(tuple(changed.get(y, row)) for y, row in enumerate(rows))
