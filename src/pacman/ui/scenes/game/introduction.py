"""Shows a tile or a goal at work, once, before the first level that has it."""

from pygame import Surface

from pacman.storage.settings import SettingsStore
from pacman.ui.input.actions import Press
from pacman.ui.scenes.game.stage import Stage
from pacman.ui.scenes.pages.lesson import garden_lesson
from pacman.ui.scenes.pages.lessons_page import LessonsPage
from pacman.ui.scenes.pages.page import dim
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas, Hint
from pacman.ui.widgets.menu import Entry


def introduce(stage: Stage, settings: SettingsStore) -> bool:
    """Says whether there was anything new."""
    new = [each for each in stage.view.novelties if each not in settings.current.introduced]
    for subject in reversed(new):
        stage.app.push(Introduction(stage, subject, settings))
    return bool(new)


class Introduction(LessonsPage):
    is_dialog = True

    def __init__(self, stage: Stage, subject: str, settings: SettingsStore) -> None:
        super().__init__(stage.app)
        self._stage, self.subject, self._settings = stage, subject, settings
        self.lessons = [garden_lesson(stage.app.art, subject)]

    def entries(self) -> list[Entry]:
        return [Entry("Go on", self.back)]

    def back(self) -> None:
        self._settings.change(introduced=[*self._settings.current.introduced, self.subject])
        self.close()

    def music(self) -> None:
        return None

    def on_press(self, press: Press) -> None:
        if press.action and not press.repeat:
            self.back()

    def paint_behind(self, surface: Surface) -> None:
        dim(surface, self._stage)

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.art.theme
        canvas.card((70, 20, 260, 200))
        canvas.text("Something new", MIDDLE, 34, canvas.colours.dim, size=SMALL)
        canvas.heading(theme.title(self.subject), 50)
        self.areas = [canvas.rect((90, 66, 220, 100))]
        canvas.paragraph(theme.note(self.subject), 178, lines=2, room=220)
        canvas.hotspot((70, 20, 260, 200), self.back)
        canvas.hints([Hint("Enter", "Go on", self.back)], 208)
