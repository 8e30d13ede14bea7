"""Every top five, and the replays that go with them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pacman.modes.mode import Plan
from pacman.play import daily
from pacman.storage.scores import TABLE_LENGTH, Score, ScoreTable, table_for
from pacman.storage.user_data import UserData
from pacman.system.reading import is_file
from pacman.ui.app import App
from pacman.ui.input.actions import Action
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry, draw_arrows
from pacman.ui.widgets.score_list import draw_scores
from pacman.ui.wording import DOT, plan_title

_TOP, _ROW = 82, 18
_DAYS_SHOWN = 7
"""Each day has a table, and they would soon bury the others."""


class HighScores(Page):
    def __init__(
        self, app: App, user: UserData, watch: Callable[[Path | bytes], None], plan: Plan | None
    ) -> None:
        super().__init__(app)
        self._store, self._last_replay, self._open = user.scores, user.home.last_replay, watch
        self._tables = user.scores.tables()
        days = [table for table in self._tables if daily.daily_name(table)]
        self._tables = [table for table in self._tables if table not in days[:-_DAYS_SHOWN]]
        chosen = [table_for(plan)] if plan else []
        self._tables += [table for table in chosen if table not in self._tables]
        self._shown = self._tables.index(chosen[0]) if chosen else 0
        self._plan, self._chosen = plan, chosen
        self._scores: list[Score] = []
        self.map_title = ""
        self._turn(0)

    def entries(self) -> list[Entry]:
        places = [
            Entry("", partial(self._watch, each) if each.has_replay else None)
            for each in self._scores
        ]
        last_game = partial(self._open, self._last_replay)
        return [
            *places,
            *[Entry("")] * (TABLE_LENGTH - len(places)),
            Entry("Watch the last game", last_game if is_file(self._last_replay) else None),
            Entry("Back", self.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.card((70, 12, 260, 218))
        canvas.heading("High Scores", 33)
        if self._tables:
            self._paint_table_name(canvas)
        for place, entry in enumerate(self.entries()[:TABLE_LENGTH]):
            if entry.enabled:
                self.menu.make_clickable(canvas, place, (86, _TOP + place * _ROW, 228, _ROW))
        mode = self._tables[self._shown].mode if self._tables else ""
        draw_scores(
            canvas, mode, self._scores, (86, _TOP, 228, TABLE_LENGTH * _ROW), self.menu.selected
        )
        self.menu.draw(
            canvas, top=184, width=132, row=15, places=self.menu.places_from(TABLE_LENGTH)
        )
        hints = [Hint(f"{LEFT_ARROW} {RIGHT_ARROW}", "Table"), self.hint(Action.CONFIRM, "Watch")]
        canvas.hints_below([*hints, self.back_hint])

    def _paint_table_name(self, canvas: Canvas) -> None:
        table, ink, count = self._tables[self._shown], canvas.colours, len(self._tables)
        kind = daily.daily_name(table) or table.mode.capitalize()
        name = f"{kind}{DOT}{self.map_title}"
        canvas.text(name, MIDDLE, 53, room=190, size=1.1)
        canvas.text(f"Table {self._shown + 1} of {count}", MIDDLE, 69, ink.dim, size=SMALL)
        if count > 1:
            draw_arrows(canvas, MIDDLE, 60, 106, self._turn)

    def on_sideways(self, step: int) -> None:
        self.app.speaker.play("menu_move")
        self._turn(step)

    def _turn(self, step: int) -> None:
        if self._tables:
            self._shown = (self._shown + step) % len(self._tables)
            table = self._tables[self._shown]
            self._scores, self.map_title = self._store.top(table), self._map_title_of(table)
        self.menu.selected = next(n for n, entry in enumerate(self.entries()) if entry.enabled)

    def _map_title_of(self, table: ScoreTable) -> str:
        if self._plan and table in self._chosen:  # It may have no score yet.
            return plan_title(self._plan, self.app.art.theme)
        is_bundled = self._store.is_on_bundled_map(table)
        return self.app.art.theme.map_name(table.map) if is_bundled else table.map

    def _watch(self, score: Score) -> None:
        self._open(self._store.replay(score.id) or b"")
