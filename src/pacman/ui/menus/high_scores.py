"""Every top five, and the replays that go with them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pacman.files.reading import is_file
from pacman.modes.mode import Plan
from pacman.storage.scores import Score, table_for
from pacman.ui.controls.actions import Press
from pacman.ui.graphics.colours import ACCENT, DIM, FAINT, HIGHLIGHT, WHITE
from pacman.ui.play.replay import ReplayScene
from pacman.ui.widgets.canvas import MIDDLE, Canvas, Hint
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW, Entry
from pacman.ui.widgets.page import Page
from pacman.ui.widgets.score_list import PLACES, draw_scores

if TYPE_CHECKING:
    from pacman.ui.app import App

_TOP, _ROW = 76, 19


class HighScores(Page):
    def __init__(self, app: App, plan: Plan | None) -> None:
        super().__init__(app)
        self._tables = app.scores.tables()
        chosen = [table_for(plan)] if plan else []
        self._tables += [table for table in chosen if table not in self._tables]
        self._shown = self._tables.index(chosen[0]) if chosen else 0
        self._scores: list[Score] = []
        self._turn(0)

    def entries(self) -> list[Entry]:
        app = self.app
        places = [
            Entry("", partial(self._watch, each) if each.has_replay else None)
            for each in self._scores
        ]
        last_game = partial(ReplayScene.open, app, app.home.last_replay)
        return [
            *places,
            *[Entry("")] * (PLACES - len(places)),
            Entry("Watch the last game", last_game if is_file(app.home.last_replay) else None),
            Entry("Back", self.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.heading("HIGH SCORES")
        if self._tables:
            self._paint_table_name(canvas)
        canvas.plate((8, _TOP - 4, 208, PLACES * _ROW + 8), border=FAINT)
        for place, entry in enumerate(self.entries()[:PLACES]):
            box = 11, _TOP + place * _ROW + 2, 202, _ROW - 4
            if entry.enabled:
                self.menu.make_clickable(canvas, place, box)
            if place == self.menu.selected:
                canvas.plate(box, HIGHLIGHT, border=None)
        draw_scores(canvas, self._scores, _TOP + _ROW / 2, self.menu.selected, _ROW)
        self.menu.draw(canvas, top=190, width=132, row=15, first=PLACES)
        hints = [Hint(f"{LEFT_ARROW} {RIGHT_ARROW}", "Table"), Hint("Enter", "Watch")]
        canvas.hints([*hints, self.back_hint])

    def _paint_table_name(self, canvas: Canvas) -> None:
        table = self._tables[self._shown]
        canvas.text(
            f"{table.mode.capitalize()} \N{MIDDLE DOT} {table.map}", MIDDLE, 46, WHITE, room=170
        )
        canvas.text(f"Table {self._shown + 1} of {len(self._tables)}", MIDDLE, 58, DIM)
        for arrow, x, step in (LEFT_ARROW, 16, -1), (RIGHT_ARROW, 208, +1):
            canvas.text(arrow, x, 51, ACCENT if len(self._tables) > 1 else FAINT)
            canvas.hotspot((x - 12, 39, 24, 24), partial(self._turn, step))

    def on_press(self, press: Press) -> None:
        if press.direction and press.direction.dx:
            self.app.speaker.play("menu_move")
            self._turn(press.direction.dx)
        else:
            super().on_press(press)

    def _turn(self, step: int) -> None:
        if self._tables:
            self._shown = (self._shown + step) % len(self._tables)
            self._scores = self.app.scores.top(self._tables[self._shown])
        self.menu.selected = next(n for n, entry in enumerate(self.entries()) if entry.enabled)
        self.stale = True

    def _watch(self, score: Score) -> None:
        ReplayScene.open(self.app, self.app.scores.replay(score.id) or b"")
