"""The last page of the picture book, after a whole game or pack is won."""

from pacman.ui.app import App
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, Canvas, Hint
from pacman.ui.widgets.menu import Entry

_SECONDS_A_LINE = 1.3
_ROOM = 140


class Finale(Page):
    """Its lines come one by one. The first press shows them all, and the next one leaves."""

    def __init__(self, app: App, story: str, summary: str, picture: str = "ending") -> None:
        """`story` names the theme's note."""
        super().__init__(app)
        self._lines = [line for line in app.art.theme.note(story).split("\n") if line]
        self._summary, self.picture = summary, picture
        self._seconds = 0.0

    @property
    def _shown(self) -> int:
        """After the story's lines comes one more step, with the summary."""
        return min(int(self._seconds / _SECONDS_A_LINE), len(self._lines)) + 1

    def entries(self) -> list[Entry]:
        return [Entry("Go on", self._go_on)]

    def update(self, seconds: float) -> None:
        before = self._shown
        self._seconds += seconds
        if self._shown != before:
            self.stale = True
            if self._shown > len(self._lines):
                self.app.speaker.play("medal")

    def paint(self, canvas: Canvas) -> None:
        canvas.glass((MIDDLE - 81, 26, _ROOM + 16, 128))
        canvas.leave_card()
        ink, y = canvas.colours, 42.0
        for line in self._lines[: self._shown]:
            y = canvas.paragraph(line, y, lines=3, room=_ROOM, x=MIDDLE - 3) + 5
        if self._shown > len(self._lines):
            canvas.text("The End", MIDDLE - 3, y + 12, ink.accent, size=2.4)
            canvas.anchor(1)
            canvas.text(self._summary, MIDDLE, 230)
        canvas.hints_below([Hint("Enter", "Go on", self._go_on)])

    def _go_on(self) -> None:
        if self._shown > len(self._lines):
            self.close()
        else:
            self.update(_SECONDS_A_LINE * len(self._lines))
