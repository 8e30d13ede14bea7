"""The main menu. It lies at the bottom of every stack of scenes."""

from __future__ import annotations

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pacman.model.cell import DEALT_GHOSTS
from pacman.model.problem import InvalidFile
from pacman.modes.factory import MODES
from pacman.modes.mode import Plan
from pacman.storage.scores import Score, table_for
from pacman.ui.app import App
from pacman.ui.controls.actions import Action, Pointer, Press
from pacman.ui.graphics import sprites
from pacman.ui.menus.choice import Choice
from pacman.ui.menus.key_hints import key_hints
from pacman.ui.widgets.canvas import MIDDLE, Canvas
from pacman.ui.widgets.menu import Entry, cycled
from pacman.ui.widgets.page import Page
from pacman.ui.widgets.score_list import draw_scores

if TYPE_CHECKING:
    from pacman.ui.menus.routes import Routes

IDLE_SECONDS_TO_DEMO = 20


class Title(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._choice = Choice(app.settings, app.catalogue)
        self._plan: Plan | None = None
        self._scores: list[Score] = []
        self._needs_reading = True
        self._may_offer_rescue = os.path.isdir(app.home.rescue)  # noqa: PTH112
        self._practice_level = 1
        self._map_title = ""
        self._idle_seconds = 0.0

    @cached_property
    def _go_to(self) -> Routes:
        from pacman.ui.menus.routes import Routes  # The first frame needs no other scene.

        return Routes(self.app, self._choice)

    def entries(self) -> list[Entry]:
        mode, map_name = self._choice.mode, self._plan.map_name if self._plan else ""
        maps, practice = Entry("Map Selection"), Entry("Practice")
        if mode.uses_map:
            maps = maps._replace(
                choose=lambda: self._go_to.map_selection(map_name), value=self._map_title
            )
            practice = practice._replace(
                choose=lambda: self._go_to.game(self._practice_level, practice=True),
                value=f"Level {self._practice_level}",
                adjust=self._change_level,
                note="Rewind, slow motion and endless lives.",
            )
        return [
            Entry("Play", lambda: self._go_to.game()),
            Entry("Mode", None, mode.name.capitalize(), self._change_mode),
            maps,
            practice,
            Entry("How to Play", lambda: self._go_to.how_to_play()),
            Entry("High Scores", lambda: self._go_to.high_scores(self._plan)),
            Entry("Settings", lambda: self._go_to.settings()),
            Entry("Credits", lambda: self._go_to.credits()),
            Entry("Exit", self.app.request_quit),
        ]

    def paint(self, canvas: Canvas) -> None:
        art, mode = canvas.art, self._choice.mode
        room = canvas.pixels(230), canvas.pixels(69)
        canvas.sprite(sprites.fitted(art.theme.pictures["logo"], room), MIDDLE + 4, 37)
        canvas.card((14, 74, 176, 144))
        self.menu.draw(canvas, top=83, width=160, middle=102)
        for place, name in enumerate(DEALT_GHOSTS):  # They peer over the edge of the card.
            canvas.sprite(art.portrait(name, "walk", canvas.pixels(30)), 243 + 36 * place, 133)
        canvas.card((208, 138, 178, 80), sprigs=False)
        if self.app.scores.saving:
            canvas.text("Top five", 297, 149, canvas.colours.accent)
        else:
            canvas.text("Scores are not saved.", 297, 149, canvas.colours.warning)
        draw_scores(canvas, self._scores, (212, 155, 170, 58))
        first, second = key_hints(self.app.controls.bindings, mode)
        canvas.hints_below([*first, *second])
        canvas.text(self.menu.current.note or art.theme.note(mode.name), MIDDLE, 229, size=0.9)

    def back(self) -> None:
        """One press too many of Esc must not close the game, so it only points at Exit."""
        self.menu.select(len(self.entries()) - 1)

    def on_enter(self) -> None:
        self._needs_reading, self._idle_seconds = True, 0

    def on_press(self, press: Press) -> None:
        self._idle_seconds = 0
        is_start_button = press.action is Action.PAUSE and not press.key
        super().on_press(press._replace(action=Action.CONFIRM) if is_start_button else press)

    def on_pointer(self, pointer: Pointer) -> None:
        self._idle_seconds = 0
        super().on_pointer(pointer)

    def update(self, seconds: float) -> None:
        if self._needs_reading:  # Not on entering: the very first frame does not wait for files.
            self._read_choice()
        if self._may_offer_rescue:
            self._may_offer_rescue = False
            self._go_to.unsaved_work()
        self._idle_seconds += seconds
        if self._idle_seconds >= IDLE_SECONDS_TO_DEMO and self._plan:
            self._go_to.demo(self._plan)

    def on_drop(self, path: Path) -> bool:
        self._go_to.dropped_file(path)
        return True

    def _read_choice(self) -> None:
        self._needs_reading, self.stale = False, True
        try:
            self._plan = self._choice.plan()
        except InvalidFile as failure:
            self._plan = None
            self.app.notices.add(str(failure.first_error))
            if self._choice.map:
                self._choice.forget_map()
                self._needs_reading = True
        self._scores = self.app.scores.top(table_for(self._plan)) if self._plan else []
        self._map_title = (
            self.app.title_of(plan.first_maze) if (plan := self._plan) and plan.mazes else ""
        )
        self._change_level(0)

    def _change_mode(self, step: int) -> None:
        self._choice.choose_mode(cycled(list(MODES), self._choice.mode.name, step))
        self._read_choice()

    def _change_level(self, step: int) -> None:
        if self._plan:
            self._practice_level = self._plan.at_level(self._practice_level + step).level
