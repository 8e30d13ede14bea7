"""A question in front of another scene."""

from collections.abc import Callable, Sequence
from functools import partial

from pacman.ui.app import Scene
from pacman.ui.scenes.pages.page import Dialog
from pacman.ui.widgets.canvas import HEIGHT, LINE, MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.text_field import TextField

_ROW, _TEXT_ROOM, _MOST_LINES = 13, 220, 6


class Question(Dialog):
    """Choosing an answer first closes the question. The last answer changes nothing."""

    awaits_answer = True
    extra_height = 0

    def __init__(
        self,
        behind: Scene,
        title: str,
        text: str,
        answers: Sequence[Entry] = (),
        cancel: str = "Cancel",
    ) -> None:
        super().__init__(behind.app, behind)
        self.title, self.text, self._answers, self._cancel = title, text, answers, cancel

    def answers(self) -> Sequence[Entry]:
        return self._answers

    def entries(self) -> list[Entry]:
        closing = [
            each._replace(choose=partial(self._answer, each.choose)) if each.choose else each
            for each in self.answers()
        ]
        return [*closing, Entry(self._cancel, self.close)]

    def paint(self, canvas: Canvas) -> None:
        lines = min(len(canvas.wrap(self.text, _TEXT_ROOM)), _MOST_LINES)
        menu_top = 38 + lines * LINE + self.extra_height
        height = menu_top + len(self.entries()) * _ROW + 12
        top = (HEIGHT - height) / 2
        canvas.card((75, top, 250, height))
        canvas.heading(self.title, top + 20)
        y = canvas.paragraph(self.text, top + 39, canvas.colours.dim, lines=lines, room=_TEXT_ROOM)
        self.paint_extra(canvas, y)
        self.menu.draw(canvas, top + menu_top, width=176, row=_ROW)

    def paint_extra(self, canvas: Canvas, top: float) -> None: ...

    def _answer(self, act: Callable[[], object]) -> None:
        self.close()
        act()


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
