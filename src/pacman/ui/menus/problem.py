"""Says in the window why a file cannot be played, and marks the place on its map."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pacman.files.catalogue import is_config
from pacman.files.maps import load_rows
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile
from pacman.ui.audio.speaker import Music
from pacman.ui.graphics.colours import DIM, ERROR, GOOD, TEXT
from pacman.ui.menus.thumbnail import short_form, thumbnail
from pacman.ui.widgets.canvas import MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.page import Page

if TYPE_CHECKING:
    from pacman.ui.app import App


class ProblemPage(Page):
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
                self._layout = Layout(load_rows(path, legend=legend).rows)

    def entries(self) -> list[Entry]:
        return [Entry("Quit to menu" if self._waiting else "Back", self.close)]

    def music(self) -> Music | None:
        return None

    def paint(self, canvas: Canvas) -> None:
        problems = self.failure.problems
        canvas.heading("CANNOT PLAY", colour=ERROR)
        y, lines = 90.0, 10
        if self._layout:
            room = canvas.pixels(208), canvas.pixels(126)
            canvas.sprite(thumbnail(self.app.kit, self._layout, room, problems), MIDDLE, 95)
            y, lines = 168, 4
        y = canvas.paragraph(short_form(self.failure.first_error), y, TEXT, lines=lines)
        if len(problems) > 1:
            canvas.text(
                f"And {len(problems) - 1} more. The check command lists all.",
                MIDDLE,
                y + 1,
                DIM,
            )
        if self._waiting:
            canvas.text("Waiting for the next save.", MIDDLE, 225, GOOD)
        self.menu.draw(canvas, top=236, width=92 if self._waiting else 52)
