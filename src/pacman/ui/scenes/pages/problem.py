"""Says in the window why a file cannot be played, and marks the place on its map."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pacman.content.maps.catalogue import is_config
from pacman.content.maps.loading import inspect_map
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile
from pacman.ui.app import App
from pacman.ui.audio.speaker import Music
from pacman.ui.render.thumbnail import thumbnail
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.wording import problem_text


class ProblemPage(Page):
    awaits_answer = True

    def __init__(
        self, app: App, failure: InvalidFile, *, legend: str | None = None, waiting: bool = False
    ) -> None:
        super().__init__(app)
        print(failure, file=sys.stderr)
        self.failure, self._waiting = failure, waiting
        self._layout: Layout | None = None
        path = Path(failure.first_error.file)
        if not is_config(path) and any(problem.tile for problem in failure.problems):
            with suppress(InvalidFile):
                self._layout = inspect_map(path, legend=legend).layout

    def entries(self) -> list[Entry]:
        return [Entry("Quit to menu" if self._waiting else "Back", self.close)]

    def music(self) -> Music | None:
        return None

    def paint(self, canvas: Canvas) -> None:
        problems = self.failure.problems
        canvas.card((30, 10, 340, 228))
        ink, y, lines = canvas.colours, 95.0, 8
        canvas.heading("This cannot be played", 30, ink.error)
        if self._layout:
            room = canvas.pixels(300), canvas.pixels(112)
            canvas.sprite(thumbnail(canvas.art, self._layout, room, problems), MIDDLE, 100)
            y, lines = 167, 3
        y = canvas.paragraph(
            problem_text(self.failure.first_error, canvas.art.theme), y, lines=lines, room=300
        )
        notes = ["Waiting for the next save."] * self._waiting
        if len(problems) > 1:
            notes.insert(0, f"And {len(problems) - 1} more. The check command lists all.")
        canvas.text(" ".join(notes), MIDDLE, y + 1, ink.dim, size=SMALL)
        self.menu.draw(canvas, top=215, width=92 if self._waiting else 52)


@contextmanager
def problems_shown(app: App) -> Iterator[None]:
    """A file that cannot be used ends the block, and gets the page."""
    try:
        yield
    except InvalidFile as failure:
        app.push(ProblemPage(app, failure))
