"""The rarer ways to play, one page below the first menu."""

from collections.abc import Callable, Sequence

from pacman.play import daily
from pacman.play.session import SessionOptions
from pacman.storage.score_table import Score, table_for
from pacman.storage.scores import ScoreStore
from pacman.ui.app import App
from pacman.ui.render.thumbnail import thumbnail
from pacman.ui.scenes.game.start import Games
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, Canvas, Hint
from pacman.ui.widgets.menu import ROW, Entry
from pacman.ui.widgets.score_list import draw_scores

_RIGHT = 288


class MoreToPlay(Page):
    """The maze of the day is on show, with its best scores."""

    def __init__(
        self, app: App, store: ScoreStore, games: Games, others: Callable[[], Sequence[Entry]]
    ) -> None:
        super().__init__(app)
        self._store, self._games, self._others = store, games, others
        self._day = daily.today()
        self._plan = daily.daily_plan(self._day)
        self._scores: list[Score] = []

    def on_enter(self) -> None:
        self._follow_calendar()
        self._scores = self._store.top(table_for(self._plan))

    def update(self, seconds: float) -> None:
        self._follow_calendar()

    def entries(self) -> list[Entry]:
        note = f"Score all you can in {daily.SECONDS} seconds. Everyone has the same maze today."
        today = Entry("Maze of the Day", self._play_today, note=note)
        return [today, *self._others(), Entry("Back", self.close)]

    def paint(self, canvas: Canvas) -> None:
        height = 48 + len(self.entries()) * ROW
        top = 115 - height / 2
        canvas.card((14, top, 164, height))
        canvas.heading("More to Play", top + 21, x=98)
        self.menu.draw(canvas, top=top + 37, width=148, middle=96)
        canvas.card((190, 12, 196, 206), sprigs=False)
        canvas.text(f"{daily.NAME}, {self._plan.map_name}", _RIGHT, 25, canvas.colours.accent)
        room = canvas.pixels(176), canvas.pixels(112)
        canvas.sprite(thumbnail(canvas.art, self._plan.first_maze, room), _RIGHT, 91)
        draw_scores(canvas, self._scores, (200, 152, 176, 58))
        canvas.hints_below([Hint("Enter", "Choose"), self.back_hint])
        canvas.text(self.menu.current.note, MIDDLE, 229, size=0.9)

    def _follow_calendar(self) -> None:
        if (today := daily.today()) != self._day:
            self._day, self._plan = today, daily.daily_plan(today)
            self._scores, self.stale = self._store.top(table_for(self._plan)), True

    def _play_today(self) -> None:
        self._follow_calendar()  # The key may be what woke the computer.
        self._games.start(SessionOptions(self._plan, keeps_seed=True, daily=True))
