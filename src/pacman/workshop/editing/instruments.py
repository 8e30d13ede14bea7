"""What a stroke does to a draft, by the tool that is in hand (the Strategy pattern)."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from pacman.model.cell import Cell, Rows
from pacman.model.geometry import Tile
from pacman.workshop.editing.draft import Draft, Place, flipped, stamped, without_second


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


class Instrument:
    """A stroke begins on a tile, and is dragged to others. It is one step to undo."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    def begin(self, tile: Tile, cell: Cell) -> None:
        self._start, self._cell, self._before = tile, cell, self.draft.layout.rows
        self.drag(tile, tile)

    def drag(self, last: Tile, tile: Tile) -> None: ...


class Pencil(Instrument):
    def drag(self, last: Tile, tile: Tile) -> None:
        self.draft.paint(tiles_between(last, tile), self._cell)


class Ruler(Instrument):
    def drag(self, last: Tile, tile: Tile) -> None:
        self.draft.paint(tiles_between(self._start, tile), self._cell, self._before)


class Rectangle(Instrument):
    def drag(self, last: Tile, tile: Tile) -> None:
        self.draft.paint(outline(self._start, tile), self._cell, self._before)


class Bucket(Instrument):
    def begin(self, tile: Tile, cell: Cell) -> None:
        self.draft.paint([*flood(self.draft.layout.rows, tile), tile], cell)


class Eyedropper(Instrument):
    def __init__(self, draft: Draft, pick: Callable[[Cell], object]) -> None:
        super().__init__(draft)
        self._pick = pick

    def drag(self, last: Tile, tile: Tile) -> None:
        self._pick(self.draft.layout.at(tile))


class Clipboard:
    """All editors of a window share one clipboard, so a part can go from level to level."""

    patch: Rows = ()


class Selector(Instrument):
    """Dragging marks an area, and dragging that moves it.

    What is moved or pasted floats: until the map is changed in another way, moving it on brings
    back what it had covered.
    """

    def __init__(self, draft: Draft, clipboard: Clipboard) -> None:
        super().__init__(draft)
        self.clipboard = clipboard
        self.area: Area | None = None
        self._under: Rows = ()
        self._patch: Rows = ()
        self._shown: Rows = ()
        self._grabbed: Area | None = None

    def begin(self, tile: Tile, cell: Cell) -> None:
        self._grabbed = self.area if self.area and self.area.holds(tile) else None
        if self._grabbed:
            self._lift(self._grabbed)
        super().begin(tile, cell)

    def drag(self, last: Tile, tile: Tile) -> None:
        if area := self._grabbed:
            self._show(Tile(area.left + tile.x - self._start.x, area.top + tile.y - self._start.y))
        else:
            self.area, self._shown = Area.between(self._start, tile), ()

    def select_all(self) -> None:
        self.area, self._shown = Area(0, 0, *self.draft.layout.size), ()

    def copy(self) -> None:
        if self.area:
            self._lift(self.area)
            self.clipboard.patch = self._patch

    def cut(self) -> None:
        self.copy()
        self.erase()

    def erase(self) -> None:
        if self.area:
            self._lift(self.area)
            self.draft.replace(self._under)
            self.area = None

    def paste(self, corner: Tile) -> None:
        """Paste at `corner`, or further up and left if that lets all of the patch in."""
        if patch := self.clipboard.patch:
            width, height = self.draft.layout.size
            self._under, self._patch = without_second(self.draft.layout.rows, patch), patch
            room = max(width - len(patch[0]), 0) + 1, max(height - len(patch), 0) + 1
            self._step_to(corner.clamped(room))

    def flip(self, *, sideways: bool) -> None:
        if area := self.area:
            self._lift(area)
            rows = (row[::-1] for row in self._patch) if sideways else self._patch[::-1]
            self._patch = tuple(tuple(flipped(it, sideways=sideways) for it in row) for row in rows)
            self._step_to(Tile(area.left, area.top))

    def _lift(self, area: Area) -> None:
        rows = self.draft.layout.rows
        if rows != self._shown:
            corner, blank = Tile(area.left, area.top), ((Cell.FLOOR,) * area.width,) * area.height
            self._patch = stamped(blank, rows, Tile(-area.left, -area.top))
            self._under, self._shown = stamped(rows, blank, corner), rows

    def _step_to(self, corner: Tile) -> None:
        self.draft.end_stroke()
        self._show(corner)
        self.draft.end_stroke()

    def _show(self, corner: Tile) -> None:
        self.area = Area(*corner, len(self._patch[0]), len(self._patch))
        self._shown = stamped(self._under, self._patch, corner)
        self.draft.sketch(self._shown)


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
    corners = Tile(end.x, start.y), Tile(start.x, end.y)
    return [tile for side in product(corners, (start, end)) for tile in tiles_between(*side)]


def flood(rows: Rows, start: Tile) -> list[Place]:
    """Find the tiles of one kind that hang together with that one, a stretch at a time."""
    kind = rows[start.y][start.x]
    left = [bytearray([cell is kind for cell in row]) for row in rows]
    tiles: list[Place] = []
    stretches = [(start.y, start.x, start.x + 1)]
    while stretches:
        y, *between = stretches.pop()
        while 0 <= y < len(left) and (x := left[y].find(1, *between)) >= 0:
            first, stop = left[y].rfind(0, 0, x) + 1, (left[y] + b"\0").find(0, x)
            left[y][first:stop] = bytes(stop - first)
            tiles += product(range(first, stop), [y])
            stretches += [(y - 1, first, stop), (y + 1, first, stop)]
    return tiles
