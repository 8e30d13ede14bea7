"""A map being drawn, with undo and redo, and its problems, found without holding up the brush."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from pacman.content.limits import MAX_SIDE
from pacman.content.maps.playability import pacman_reach
from pacman.model.cell import Cell, Rows
from pacman.model.garden import GATES, Gate
from pacman.model.geometry import Size, Tile
from pacman.model.layout import Layout
from pacman.model.problem import Problem
from pacman.system.jobs import Jobs

State = TypeVar("State")
Place = tuple[int, int]
"""A tile as a plain pair. Making a `Tile` of each would take most of a large fill's time."""
UNDO_STEPS = 200
SIDES = range(3, MAX_SIDE + 1)
ONE_OF_A_KIND = frozenset({Cell.PACMAN, Cell.SPECIAL, Cell.BONUS})
_CHECKED_AT_ONCE = 2500
"""A check of up to this many tiles fits into a frame."""


class History(Generic[State]):
    """A history undoes and redoes whole states. If `restore` raises, it stays as it was."""

    def __init__(self) -> None:
        self._past: deque[State] = deque(maxlen=UNDO_STEPS)
        self._future: deque[State] = deque()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def remember(self, before: State) -> None:
        self._past.append(before)
        self._future.clear()

    def undo(self, present: State, restore: Callable[[State], object]) -> None:
        if self._past:
            restore(self._past[-1])
            self._past.pop()
            self._future.append(present)

    def redo(self, present: State, restore: Callable[[State], object]) -> None:
        if self._future:
            restore(self._future[-1])
            self._future.pop()
            self._past.append(present)


def blank_rows(size: Size = (28, 31)) -> Rows:
    """A blank map has an outer wall, and Pip."""
    width, height = size
    rows = [[Cell.WALL, *[Cell.FLOOR] * (width - 2), Cell.WALL] for _ in range(height)]
    rows[0] = rows[-1] = [Cell.WALL] * width
    rows[min(height * 3 // 4, height - 2)][width // 2] = Cell.PACMAN
    return Layout(rows).rows


class Draft:
    """Each step of a draft's history is a whole layout. They share the rows that did not change."""

    def __init__(self, rows: Rows) -> None:
        self.layout = Layout(rows)
        self.mirrored = self.mirrored_down = False
        """Whether painting is copied from left to right, and from top to bottom."""
        self.history = History[Rows]()
        self._in_stroke = False

    def paint(self, tiles: Iterable[Place], cell: Cell, over: Rows | None = None) -> None:
        """Paint on what is there now, or `over` an earlier state. A second Pip moves the first."""
        rows, (width, height) = over or self.layout.rows, self.layout.size
        tiles = [(x, y) for x, y in tiles if 0 <= x < width and 0 <= y < height]
        if cell in ONE_OF_A_KIND:
            tiles = tiles[-1:]
            rows = without_second(rows, [[cell] * len(tiles)])
        elif not cell.is_ghost:
            spared = ONE_OF_A_KIND | {it for it in set[Cell]().union(*rows) if it.is_ghost}
            for image, shown_as in self.images(tiles, cell):
                rows = _with(rows, image, shown_as, spared)
        self.sketch(_with(rows, tiles, cell))

    def images(self, tiles: Sequence[Place], cell: Cell) -> list[tuple[Sequence[Place], Cell]]:
        """Where each mirror shows those tiles, and as what."""
        (width, height), images = self.layout.size, [(tiles, cell)]
        if self.mirrored:
            images.append(([(width - 1 - x, y) for x, y in tiles], flipped(cell, sideways=True)))
        if self.mirrored_down:
            images += [
                ([(x, height - 1 - y) for x, y in image], flipped(it, sideways=False))
                for image, it in images
            ]
        return images[1:]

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
        """Put a pellet on all bare floor that Pip can reach, and say how many that was."""
        bare = [tile for tile in pacman_reach(self.layout) if self.layout.at(tile) is Cell.FLOOR]
        self.replace(_with(self.layout.rows, bare, Cell.PELLET))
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
    """Lay a patch over the rows. What falls outside is cut off."""
    changed, left, hidden = list(rows), max(corner.x, 0), max(-corner.x, 0)
    for y, line in enumerate(patch, corner.y):
        if 0 <= y < len(rows):
            part = line[hidden:]
            changed[y] = (rows[y][:left] + part + rows[y][left + len(part) :])[: len(rows[y])]
    return tuple(changed)


def without_second(rows: Rows, patch: Iterable[Iterable[Cell]]) -> Rows:
    """Clear from the rows whatever the patch brings that a map has only one of."""
    coming = ONE_OF_A_KIND & frozenset[Cell]().union(*patch)
    return tuple(
        row if coming.isdisjoint(row) else tuple(Cell.FLOOR if it in coming else it for it in row)
        for row in rows
    )


def _with(rows: Rows, tiles: Sequence[Place], cell: Cell, spared: Container[Cell] = ()) -> Rows:
    changed = {y: list(rows[y]) for y in {y for _, y in tiles}}
    for x, y in tiles:
        if rows[y][x] not in spared:
            changed[y][x] = cell
    return tuple(tuple(changed.get(y, row)) for y, row in enumerate(rows))


def flipped(cell: Cell, *, sideways: bool) -> Cell:
    """A flipped gate points the other way, and any other cell stays as it is."""
    way = cell.terrain.way if isinstance(cell.terrain, Gate) else None
    return GATES[way.opposite] if way and bool(way.dx) == sideways else cell


class Checker:
    """A large draft is checked in a job, so `problems` may be a moment behind it."""

    def __init__(self, draft: Draft, check: Callable[[Rows], list[Problem]], jobs: Jobs) -> None:
        self.problems: list[Problem] = []
        self._draft, self._check, self._jobs = draft, check, jobs
        self._asked: Rows = ()
        self._answer: Future[list[Problem]] | None = None

    def check_again(self) -> None:
        """Check anew, since the level's rules may have changed while the rows have not."""
        self._asked = ()

    def update(self) -> bool:
        """Look for a result each frame, without waiting, and say whether a check has ended."""
        layout, ended = self._draft.layout, False
        if self._answer and self._answer.done():
            # The draft may have shrunk meanwhile.
            self.problems = [
                problem
                for problem in self._answer.result()
                if not problem.tile or problem.tile == problem.tile.clamped(layout.size)
            ]
            self._answer, ended = None, True
        if self._answer is None and self._asked != layout.rows:
            self._asked, check = layout.rows, partial(self._check, layout.rows)
            if layout.width * layout.height <= _CHECKED_AT_ONCE:
                self.problems, ended = check(), True
            else:
                self._answer = self._jobs.start(check)
        return ended
