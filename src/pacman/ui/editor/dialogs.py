"""The editor's questions."""

from collections.abc import Callable
from functools import partial

from pacman.model.geometry import Size
from pacman.ui.app import Scene
from pacman.ui.controls.actions import Press
from pacman.ui.pages.question import Question
from pacman.ui.widgets.canvas import MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.name_field import NameField
from pacman.workshop.draft import SIDES

_FIELD_ROOM, _MOST_SHOWN = 212, 70


class SizeQuestion(Question):
    def __init__(self, behind: Scene, size: Size, resize: Callable[[Size], None]) -> None:
        super().__init__(behind, "Size", "The right and bottom edges move.")
        self._size = [max(side, SIDES[0]) for side in size]
        self._resize = resize

    def answers(self) -> list[Entry]:
        width, height = self._size
        return [
            Entry("Width", None, str(width), partial(self._change, 0)),
            Entry("Height", None, str(height), partial(self._change, 1)),
            Entry("Resize", partial(self._resize, (width, height))),
        ]

    def _change(self, side: int, step: int) -> None:
        if self._size[side] + step in SIDES:
            self._size[side] += step


class TextQuestion(Question):
    """Typing replaces the suggestion, unless it `keeps_text`."""

    letters_are_text = takes_text = True
    extra_height = 20

    def __init__(
        self,
        behind: Scene,
        title: str,
        note: str,
        suggestion: str,
        save: Callable[[str], None],
        longest: int,
        *,
        keeps_text: bool = False,
    ) -> None:
        super().__init__(behind, title, note)
        self._name = NameField(suggestion, self.app.controls.held, max(longest, len(suggestion)))
        self._name.untouched = not keeps_text
        self._save = save

    def answers(self) -> list[Entry]:
        return [Entry("Save", partial(self._save, self._name.text))]

    def paint_extra(self, canvas: Canvas, top: float) -> None:
        ink = canvas.colours
        canvas.plate((MIDDLE - 110, top - 1, 220, 15), ink.highlight, ink.frame)
        shown = self._name.text[-_MOST_SHOWN:] + "_"
        while canvas.width_of(shown) > _FIELD_ROOM:  # The end is where the typing goes on.
            shown = shown[1:]
        canvas.text(shown, MIDDLE, top + 6.5)

    def on_press(self, press: Press) -> None:
        self.stale = True
        self._name.on_press(press)
        if not press.direction:
            super().on_press(press)

    def on_text(self, text: str) -> None:
        self._name.on_text(text)
        self.stale = True
