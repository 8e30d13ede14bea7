"""The other modes as cards, and the rarer ways to play."""

from collections.abc import Callable, Sequence
from functools import partial

from pacman.play import daily
from pacman.play.session import SessionOptions
from pacman.storage.score_table import Score, table_for
from pacman.storage.scores import ScoreStore
from pacman.ui.app import App
from pacman.ui.scenes.choice import GAMES
from pacman.ui.scenes.game.start import Games
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, Canvas, Hint
from pacman.ui.widgets.cards import draw_cards
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.score_list import draw_scores

_RIGHT = 292


class MoreToPlay(Page):
    """The maze of the day is on show, with its best scores."""

    def __init__(
        self,
        app: App,
        store: ScoreStore,
        games: Games,
        start: Callable[[str], object],
        others: Callable[[], Sequence[Entry]],
    ) -> None:
        super().__init__(app)
        self._store, self._games, self._others = store, games, others
        self._start = start
        self._bests: dict[str, int] = {}
        self._day = daily.today()
        self._plan = daily.daily_plan(self._day)
        self._scores: list[Score] = []

    def on_enter(self) -> None:
        self._follow_calendar()
        self._scores = self._store.top(table_for(self._plan))
        self._bests = self._store.best_by_mode()

    def update(self, seconds: float) -> None:
        self._follow_calendar()

    def entries(self) -> list[Entry]:
        note = f"Score all you can in {daily.SECONDS} seconds. Everyone has the same maze today."
        today = Entry("Maze of the Day", self._play_today, note=note)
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
        return [*modes, today, *self._others(), Entry("Back", self.close)]

    def paint(self, canvas: Canvas) -> None:
        canvas.heading("More to Play", 18)
        pictures = {place: f"card_{name}" for place, name in enumerate(GAMES)}
        draw_cards(canvas, self.menu, pictures, (14, 36, 372, 90))
        canvas.card((14, 136, 176, 80))
        self.menu.draw(canvas, 146, 160, 15, places=self.menu.places_from(len(GAMES)), middle=102)
        canvas.card((198, 136, 188, 80), sprigs=False)
        canvas.text(f"{daily.NAME}, {self._plan.map_name}", _RIGHT, 147, canvas.colours.accent)
        draw_scores(canvas, self._scores, (204, 154, 176, 58))
        canvas.hints_below([Hint("Enter", "Choose"), self.back_hint])
        canvas.text(self.menu.current.note, MIDDLE, 229, size=0.9)

    def _follow_calendar(self) -> None:
        if (today := daily.today()) != self._day:
            self._day, self._plan = today, daily.daily_plan(today)
            self._scores, self.stale = self._store.top(table_for(self._plan)), True

    def _play_today(self) -> None:
        self._follow_calendar()  # The key may be what woke the computer.
        self._games.start(SessionOptions(self._plan, keeps_seed=True, daily=True))
