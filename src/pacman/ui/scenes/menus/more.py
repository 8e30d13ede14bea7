"""The other modes as cards, and the rarer ways to play."""

from collections.abc import Callable, Sequence
from functools import partial

from pacman.storage.scores import ScoreStore
from pacman.ui.app import App
from pacman.ui.scenes.choice import GAMES
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, Canvas, Hint
from pacman.ui.widgets.menu import Entry, draw_cards


class MoreToPlay(Page):
    def __init__(
        self,
        app: App,
        store: ScoreStore,
        start: Callable[[str], object],
        others: Callable[[], Sequence[Entry]],
    ) -> None:
        super().__init__(app)
        self._store, self._start, self._others = store, start, others
        self._bests: dict[str, int] = {}

    def on_enter(self) -> None:
        self._bests = self._store.best_by_mode()

    def entries(self) -> list[Entry]:
        modes = [
            Entry(
                name.capitalize(),
                partial(self._start, name),
                f"Best {self._bests[name]:,}" if name in self._bests else "No score yet",
                note=self.app.art.theme.note(name),
                beside=name != GAMES[0],
            )
            for name in GAMES
        ]
        return [*modes, *self._others(), Entry("Back", self.close)]

    def paint(self, canvas: Canvas) -> None:
        canvas.heading("More to Play", 20)
        pictures = {place: f"card_{name}" for place, name in enumerate(GAMES)}
        draw_cards(canvas, self.menu, pictures, (14, 42, 372, 96))
        canvas.card((112, 150, 176, 65))
        self.menu.draw(canvas, 160, 160, 15, places=self.menu.places_from(len(GAMES)))
        canvas.hints_below([Hint("Enter", "Choose"), self.back_hint])
        canvas.text(self.menu.current.note, MIDDLE, 229, size=0.9)
