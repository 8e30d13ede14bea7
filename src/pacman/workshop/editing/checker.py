"""Finds a draft's problems without holding up the brush."""

from concurrent.futures import Future
from functools import partial

from pacman.model.cell import Rows
from pacman.model.problem import Problem
from pacman.system.jobs import Jobs
from pacman.workshop.editing.document import Document

_CHECKED_AT_ONCE = 2500
"""Tiles. Up to here a check fits into a frame."""


class Checker:
    """A large draft is checked in a job, so `problems` may be a moment behind it."""

    def __init__(self, document: Document, jobs: Jobs) -> None:
        self.problems: list[Problem] = []
        self._document, self._draft, self._jobs = document, document.draft, jobs
        self._asked: Rows = ()
        self._answer: Future[list[Problem]] | None = None

    def check_again(self) -> None:
        """For when the level's rules may have changed, and the rows have not."""
        self._asked = ()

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
            self._asked, check = layout.rows, partial(self._document.problems_of, layout.rows)
            if layout.width * layout.height <= _CHECKED_AT_ONCE:
                self.problems, ended = check(), True
            else:
                self._answer = self._jobs.start(check)
        return ended
