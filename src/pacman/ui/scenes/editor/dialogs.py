"""The editor's questions."""

from collections.abc import Callable
from functools import partial

from pacman.model.geometry import Size
from pacman.ui.app import Scene
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.text_field import TextField
from pacman.workshop.editing.draft import SIDES

_EDGES = ("Right", "Left", "Both"), ("Bottom", "Top", "Both")


class ToolMenu(Question):
    columns = 2

    def paint(self, canvas: Canvas) -> None:
        canvas.card((24, 8, 352, 226))
        canvas.heading(self.title, 26)
        canvas.text(self.text, MIDDLE, 44, canvas.colours.dim, room=330, size=SMALL)
        for column in 0, 1:
            places = range(column, len(self.entries()), 2)
            self.menu.draw(canvas, 55, 164, places=places, middle=MIDDLE + (column - 0.5) * 168)


class SizeQuestion(Question):
    def __init__(self, behind: Scene, size: Size, resize: Callable[[Size, int, int], None]) -> None:
        super().__init__(behind, "Size", "New tiles are hedge.")
        self._before, self._size = size, [max(side, SIDES[0]) for side in size]
        self._resize, self._edges = resize, [0, 0]

    def answers(self) -> list[Entry]:
        (width, height), (across, down) = self._size, self._edges
        left, top = (
            (0, new - old, (new - old) // 2)[edge]
            for new, old, edge in zip(self._size, self._before, self._edges, strict=True)
        )
        return [
            Entry("Width", None, str(width), partial(self._change, 0)),
            Entry("Height", None, str(height), partial(self._change, 1)),
            Entry("Side that moves", None, _EDGES[0][across], partial(self._change_edge, 0)),
            Entry("End that moves", None, _EDGES[1][down], partial(self._change_edge, 1)),
            Entry("Resize", partial(self._resize, (width, height), left, top)),
        ]

    def _change_edge(self, side: int, step: int) -> None:
        self._edges[side] = (self._edges[side] + step) % len(_EDGES[side])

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
