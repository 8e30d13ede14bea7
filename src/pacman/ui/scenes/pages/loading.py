"""Reading files in the window: how far slow work has come, and why a file cannot be played."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from pygame import Rect, Surface

from pacman.content.maps.catalogue import is_config
from pacman.content.maps.loading import inspect_map
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile
from pacman.system.jobs import UNNOTICED_SECONDS, Meter
from pacman.ui.app import App, Scene
from pacman.ui.render.thumbnail import thumbnail
from pacman.ui.scenes.pages.page import Dialog, Page
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.wording import problem_text

T = TypeVar("T")
_BAR = 130, 124, 140, 5


class ProblemPage(Page):
    awaits_answer, has_music = True, False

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

    def paint(self, canvas: Canvas) -> None:
        problems = self.failure.problems
        canvas.card((30, 10, 340, 228))
        ink, y, lines = canvas.colours, 95.0, 8
        canvas.heading("This cannot be played", 30, ink.error)
        if self._layout:
            room = canvas.pixels(300), canvas.pixels(112)
            canvas.sprite(thumbnail(canvas.art, self._layout, room, problems), MIDDLE, 100)
            y, lines = 167, 3
        text = problem_text(self.failure.first_error, canvas.art.theme)
        y = canvas.paragraph(text, y, lines=lines, room=300)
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


class Loading(Dialog, Generic[T]):
    awaits_answer = True

    def __init__(
        self,
        behind: Scene,
        title: str,
        work: Callable[[], T],
        then: Callable[[T], object],
        otherwise: Callable[[InvalidFile], object] | None,
    ) -> None:
        super().__init__(behind.app, behind)
        self._title, self._then, self._otherwise = title, then, otherwise
        self._meter = Meter()
        self.job = self.app.jobs.start(partial(self._meter.measure, work))

    def entries(self) -> list[Entry]:
        return [Entry("Cancel", self.close)]

    def update(self, seconds: float) -> None:
        if not self.job.done():
            return
        self.close()
        if self._otherwise and isinstance(failure := self.job.exception(), InvalidFile):
            self._otherwise(failure)
        else:
            with problems_shown(self.app):
                self._then(self.job.result())

    def on_close(self) -> None:
        self._meter.stopped = True

    def paint(self, canvas: Canvas) -> None:
        canvas.card((110, 85, 180, 80))
        canvas.heading(self._title, 106)
        self.menu.draw(canvas, top=139, width=62)
        self._canvas = canvas

    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        """Only the bar is drawn in every frame, because painting the page holds up the job."""
        changed, canvas = super().draw(surface, fresh), self._canvas
        (x, y, width, height), share = _BAR, self._meter.done / max(self._meter.total, 1)
        canvas.plate(_BAR, canvas.colours.highlight)
        canvas.plate((x, y, height + (width - height) * share, height), canvas.colours.accent)
        return changed or [canvas.rect(_BAR)]


def load(
    app: App,
    work: Callable[[], T],
    then: Callable[[T], object],
    otherwise: Callable[[InvalidFile], object] | None = None,
    title: str = "Reading the maps",
) -> None:
    """Hand the result of `work` to `then`. Most work is done before there is anything to show."""
    loading = Loading(app.scenes[-1], title, work, then, otherwise)
    app.push(loading)
    wait([loading.job], UNNOTICED_SECONDS)
    loading.update(0)
