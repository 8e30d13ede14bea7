"""Each mode and the game for two are cards here, over the rarer ways to play."""

from collections.abc import Callable, Sequence
from functools import partial

from pacman.storage.scores import ScoreStore
from pacman.ui.app import App
from pacman.ui.scenes.choice import GAMES
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry, draw_cards

_ACROSS = 3


class MoreToPlay(Page):
    def __init__(
        self,
        app: App,
        store: ScoreStore,
        start: Callable[[str], object],
        two_players: Callable[[], object],
        others: Callable[[], Sequence[Entry]],
    ) -> None:
        super().__init__(app)
        self._store, self._start, self._others = store, start, others
        self._two_players = two_players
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
                beside=place % _ACROSS > 0,
            )
            for place, name in enumerate(GAMES)
        ]
        note = "Fly together, or let one of you be the hunter."
        two = Entry("Two Players", self._two_players, "Together or versus", note=note, beside=True)
        return [*modes, two, *self._others(), Entry("Back", self.close)]

    def paint(self, canvas: Canvas) -> None:
        canvas.heading("More to Play", 15)
        cards = list(enumerate(f"card_{name}" for name in (*GAMES, "two_players")))
        for row, first in enumerate(range(0, len(cards), _ACROSS)):
            box = 50, 31 + 71 * row, 300, 64
            draw_cards(canvas, self.menu, dict(cards[first : first + _ACROSS]), box)
        canvas.card((112, 173, 176, 49), sprigs=False)
        self.menu.draw(canvas, 178, 164, 13, places=self.menu.places_from(len(cards)))
        canvas.hints_below([self.choose_hint, self.back_hint])
        canvas.text(self.menu.current.note, MIDDLE, 231, size=0.9)
