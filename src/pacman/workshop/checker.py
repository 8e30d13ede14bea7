"""Finds a draft's problems without holding up the brush."""

from concurrent.futures import Future, ThreadPoolExecutor

from pacman.files.playability import layout_problems
from pacman.model.cell import Rows
from pacman.model.layout import Layout
from pacman.model.problem import Problem
from pacman.workshop.draft import Draft

_CHECKED_AT_ONCE = 2500
"""Tiles. Up to here a check fits into a frame."""


def problems_of(rows: Rows) -> list[Problem]:
    """Errors first. Any thread may call this: rows never change, and the layout is its own."""
    return sorted(layout_problems(Layout(rows)), key=lambda problem: problem.severity)


class Checker:
    """A large draft is checked on another thread, so `problems` may be a moment behind it."""

    def __init__(self, draft: Draft) -> None:
        self.problems: list[Problem] = []
        self._draft = draft
        self._asked: Rows = ()
        self._answer: Future[list[Problem]] | None = None

    @property
    def up_to_date(self) -> bool:
        return self._answer is None and self._asked == self._draft.layout.rows

    def update(self) -> bool:
        """Call it every frame. It never waits, and says whether a check has just ended."""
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
            self._asked = layout.rows
            if layout.width * layout.height <= _CHECKED_AT_ONCE:
                self.problems, ended = problems_of(layout.rows), True
            else:
                thread = ThreadPoolExecutor(max_workers=1)
                self._answer = thread.submit(problems_of, layout.rows)
                thread.shutdown(wait=False)
        return ended
