"""Shows how far slow work has come, and lets the player call it off."""

from collections.abc import Callable
from concurrent.futures import wait
from functools import partial
from typing import Generic, TypeVar

from pacman.model.problem import InvalidFile
from pacman.system.jobs import UNNOTICED_SECONDS, Meter
from pacman.ui.app import App, Scene
from pacman.ui.scenes.pages.page import Dialog
from pacman.ui.scenes.pages.problem import problems_shown
from pacman.ui.widgets.canvas import Canvas
from pacman.ui.widgets.menu import Entry

T = TypeVar("T")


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
        self._meter, self._share = Meter(), 0.0
        self.job = self.app.jobs.start(partial(self._meter.measure, work))

    def entries(self) -> list[Entry]:
        return [Entry("Cancel", self.close)]

    def update(self, seconds: float) -> None:
        share = self._meter.done / max(self._meter.total, 1)
        self.stale |= share != self._share
        self._share = share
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
        canvas.plate((130, 124, 140, 5), canvas.colours.highlight)
        canvas.plate((130, 124, 5 + 135 * self._share, 5), canvas.colours.accent)
        self.menu.draw(canvas, top=139, width=62)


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
