"""A map being drawn, with undo and redo."""

from collections.abc import Iterable, Mapping, Sequence

from pacman.content.limits import MAX_SIDE
from pacman.content.maps.playability import pacman_reach
from pacman.model.cell import Cell, Rows
from pacman.model.geometry import Size, Tile
from pacman.model.layout import Layout
from pacman.workshop.editing.history import History
from pacman.workshop.editing.shapes import flipped

SIDES = range(3, MAX_SIDE + 1)
_ONE_OF_A_KIND = frozenset({Cell.PACMAN, Cell.SPECIAL, Cell.BONUS})


def blank_rows(size: Size = (28, 31)) -> Rows:
    """An outer wall, and Pip."""
    width, height = size
    rows = [[Cell.WALL, *[Cell.FLOOR] * (width - 2), Cell.WALL] for _ in range(height)]
    rows[0] = rows[-1] = [Cell.WALL] * width
    rows[min(height * 3 // 4, height - 2)][width // 2] = Cell.PACMAN
    return Layout(rows).rows


def _is_mirrored(cell: Cell) -> bool:
    return not (cell.is_ghost or cell in _ONE_OF_A_KIND)


class Draft:
    """Each step of its history is a whole layout. They share the rows that did not change."""

    def __init__(self, rows: Rows) -> None:
        self.layout = Layout(rows)
        self.mirrored = self.mirrored_down = False
        """Whether painting is copied from left to right, and from top to bottom."""
        self.history = History[Rows]()
        self._in_stroke = False

    def paint(self, tiles: Iterable[Tile], cell: Cell, over: Rows | None = None) -> None:
        """On what is there now, or `over` an earlier state. A second Pip moves the first."""
        rows, (width, height) = over or self.layout.rows, self.layout.size
        tiles = [tile for tile in tiles if 0 <= tile.x < width and 0 <= tile.y < height]
        changes: dict[Tile, Cell] = {}
        if cell in _ONE_OF_A_KIND:
            tiles = tiles[-1:]
            rows = without_second(rows, [[cell] * len(tiles)])
        elif not cell.is_ghost:
            changes = {
                at: it for at, it in self.images(tiles, cell) if _is_mirrored(rows[at.y][at.x])
            }
        self.sketch(_with(rows, changes | dict.fromkeys(tiles, cell)))

    def images(self, tiles: Sequence[Tile], cell: Cell) -> list[tuple[Tile, Cell]]:
        """Where the mirrors show those tiles, and as what."""
        (width, height), images = self.layout.size, []
        if self.mirrored:
            across = flipped(cell, sideways=True)
            images += [(Tile(width - 1 - x, y), across) for x, y in tiles]
        if self.mirrored_down:
            both = [*((tile, cell) for tile in tiles), *images]
            images += [
                (Tile(x, height - 1 - y), flipped(it, sideways=False)) for (x, y), it in both
            ]
        return images

    def sketch(self, rows: Rows) -> None:
        """All that is sketched until `end_stroke` is one step to undo."""
        if self._in_stroke:
            self.layout = Layout(rows)
        elif rows != self.layout.rows:
            self.replace(rows)
            self._in_stroke = True

    def end_stroke(self) -> None:
        self._in_stroke = False

    def fill_with_pellets(self) -> int:
        """Put one on all bare floor that Pip can reach, and say how many that was."""
        bare = [tile for tile in pacman_reach(self.layout) if self.layout.at(tile) is Cell.FLOOR]
        self.replace(_with(self.layout.rows, dict.fromkeys(bare, Cell.PELLET)))
        return len(bare)

    def resize(self, size: Size, left: int = 0, top: int = 0) -> None:
        """`left` and `top` are the columns and rows to add on those sides, or if negative to cut.

        New tiles are wall, so the maze stays closed.
        """
        width, height = size
        if width not in SIDES or height not in SIDES:
            raise ValueError(f"each side must be from {SIDES[0]} to {SIDES[-1]} tiles")
        self.replace(stamped(((Cell.WALL,) * width,) * height, self.layout.rows, Tile(left, top)))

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


def stamped(rows: Rows, patch: Rows, corner: Tile) -> Rows:
    """With the patch laid over them. What falls outside is cut off."""
    changed, left, hidden = list(rows), max(corner.x, 0), max(-corner.x, 0)
    for y, line in enumerate(patch, corner.y):
        if 0 <= y < len(rows):
            part = line[hidden:]
            changed[y] = (rows[y][:left] + part + rows[y][left + len(part) :])[: len(rows[y])]
    return tuple(changed)


def without_second(rows: Rows, patch: Iterable[Iterable[Cell]]) -> Rows:
    """Ready for that patch, which may bring a thing that a map has only one of."""
    coming = _ONE_OF_A_KIND & frozenset[Cell]().union(*patch)
    return tuple(
        row if coming.isdisjoint(row) else tuple(Cell.FLOOR if it in coming else it for it in row)
        for row in rows
    )


def _with(rows: Rows, changes: Mapping[Tile, Cell]) -> Rows:
    changed = {y: list(rows[y]) for y in {tile.y for tile in changes}}
    for (x, y), cell in changes.items():
        changed[y][x] = cell
    return tuple(tuple(changed.get(y, row)) for y, row in enumerate(rows))
