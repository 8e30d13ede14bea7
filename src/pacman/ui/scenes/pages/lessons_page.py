"""A page with small live games on it."""

from pygame import Rect, Surface

from pacman.engine.timestep import Pacer
from pacman.ui.app import App
from pacman.ui.scenes.pages.lesson import Lesson
from pacman.ui.scenes.pages.page import Page


class LessonsPage(Page):
    """`paint` says where they go, in `areas`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pacer = Pacer()
        self.lessons: list[Lesson] = []
        self.areas: list[Rect] = []

    def update(self, seconds: float) -> None:
        """Lessons get ready one after another, a little in each frame."""
        due = self._pacer.ticks_due(seconds)
        for lesson in self.lessons:
            if not lesson.is_ready:
                lesson.get_ready()
                break
            for _ in range(due):
                lesson.tick()

    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        changed = super().draw(surface, fresh)
        fresh = bool(changed)
        for lesson, area in zip(self.lessons, self.areas, strict=True):
            changed += lesson.draw(surface, area, self._pacer.between, fresh)
        return changed
