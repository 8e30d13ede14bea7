"""The editor's questions."""

from collections.abc import Callable
from functools import partial

from pacman.model.geometry import Size
from pacman.ui.app import Scene
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.canvas import MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.text_field import TextField
from pacman.workshop.editing.draft import SIDES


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

    text_field: TextField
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
        held, longest = self.app.controls.held, max(longest, len(suggestion))
        self.text_field = TextField(suggestion, held, longest, selected=not keeps_text)
        self._save = save

    def answers(self) -> list[Entry]:
        return [Entry("Save", partial(self._save, self.text_field.text))]

    def paint_extra(self, canvas: Canvas, top: float) -> None:
        self.text_field.draw(canvas, (MIDDLE - 110, top - 1, 220, 15))
