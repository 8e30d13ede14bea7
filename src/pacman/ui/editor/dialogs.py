"""The editor's questions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pacman.model.geometry import Size
from pacman.ui.controls.actions import Press
from pacman.ui.graphics.colours import BACKGROUND, DIM, FAINT, WHITE
from pacman.ui.scene import Scene
from pacman.ui.widgets.canvas import HEIGHT, LINE, MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.name_field import NameField
from pacman.ui.widgets.page import Dialog
from pacman.workshop.draft import SIDES

_ROW, _TEXT_ROOM, _MOST_LINES = 13, 192, 6
_LONGEST_MAP_NAME = 30


class Question(Dialog):
    """Choosing an answer closes it first. Cancel is always the last answer."""

    extra_height = 0

    def __init__(self, behind: Scene, title: str, text: str, answers: Sequence[Entry] = ()) -> None:
        super().__init__(behind.app, behind)
        self._title, self._text, self._answers = title, text, answers

    def answers(self) -> Sequence[Entry]:
        return self._answers

    def entries(self) -> list[Entry]:
        closing = [
            each._replace(choose=partial(self._answer, each.choose)) if each.choose else each
            for each in self.answers()
        ]
        return [*closing, Entry("Cancel", self.close)]

    def paint(self, canvas: Canvas) -> None:
        wrapped = canvas.kit.font.wrap(self._text, canvas.pixels(_TEXT_ROOM), canvas.scale)
        menu_top = 34 + min(len(wrapped), _MOST_LINES) * LINE + self.extra_height
        height = menu_top + len(self.entries()) * _ROW + 9
        top = (HEIGHT - height) / 2
        canvas.plate((8, top, 208, height))
        canvas.heading(self._title, top + 16)
        y = canvas.paragraph(self._text, top + 35, DIM, lines=_MOST_LINES, room=_TEXT_ROOM)
        self.paint_extra(canvas, y)
        self.menu.draw(canvas, top + menu_top + 2, width=176, row=_ROW)

    def paint_extra(self, canvas: Canvas, top: float) -> None: ...

    def _answer(self, act: Callable[[], object]) -> None:
        self.close()
        act()


class SizeQuestion(Question):
    def __init__(self, behind: Scene, size: Size, resize: Callable[[Size], None]) -> None:
        super().__init__(behind, "SIZE", "The right and bottom edges move.")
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


class NameQuestion(Question):
    letters_are_text = takes_text = True
    extra_height = 20

    def __init__(self, behind: Scene, suggestion: str, save: Callable[[str], None]) -> None:
        super().__init__(behind, "SAVE AS", "It will show in Map Selection.")
        self._name, self._save = (
            NameField(suggestion, self.app.controls.held, _LONGEST_MAP_NAME),
            save,
        )

    def answers(self) -> list[Entry]:
        return [Entry("Save", partial(self._save, self._name.text))]

    def paint_extra(self, canvas: Canvas, top: float) -> None:
        canvas.plate((20, top - 1, 184, 15), BACKGROUND, FAINT)
        canvas.text(self._name.text + "_", MIDDLE, top + 6.5, WHITE, room=178)

    def on_press(self, press: Press) -> None:
        self.stale = True
        self._name.on_press(press)
        if not press.direction:
            super().on_press(press)

    def on_text(self, text: str) -> None:
        self._name.on_text(text)
        self.stale = True
