"""The main menu. It lies at the bottom of every stack of scenes."""

from __future__ import annotations

from concurrent.futures import CancelledError, Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path

from pacman.content.packs.listing import GARDEN, pack_entry
from pacman.content.wording import counted
from pacman.model.cell import DEALT_GHOSTS
from pacman.model.problem import InvalidFile
from pacman.modes.mode import Plan
from pacman.play.campaign import Campaign
from pacman.storage.progress import ProgressStore
from pacman.storage.saved_games import SavedGame
from pacman.storage.scores import Score, ScoreTable, table_for
from pacman.storage.user_data import UserData
from pacman.system.jobs import UNNOTICED_SECONDS, Jobs, Meter
from pacman.ui.app import App
from pacman.ui.input.actions import Pointer, Press
from pacman.ui.render import sprites
from pacman.ui.scenes.choice import GAMES
from pacman.ui.scenes.menus.routes import Routes
from pacman.ui.scenes.pages.keys import key_hints
from pacman.ui.scenes.pages.page import Page
from pacman.ui.scenes.pages.question import Question
from pacman.ui.scenes.presentations.night_page import title_entry
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry, cycled, draw_cards
from pacman.ui.wording import plan_title, saved_game_text, short_path

IDLE_SECONDS_TO_DEMO = 20
_PLATES = "card_garden", "card_night", "card_more"
"""Each of the menu's last three games shows its picture while it is selected."""
_LEFT, _TOP, _WIDTH, _ROW = 12, 68, 134, 13
_SMALL_PRINT = 6
_GARDEN_NOTE = "One level at a time, each with something new, and medals to win."
_MORE_NOTE = "Two players, gentle, arcade, tour and grid, practice and level packs."


class GardenProgress:
    """Counting medals takes reading every map, so that is done behind the frames."""

    def __init__(self, jobs: Jobs, progress: ProgressStore) -> None:
        self._jobs, self._progress, self._garden = jobs, progress, Campaign()
        self._reading: Future[Campaign] | None = None
        self.words = ""

    def read(self, pack: Path) -> None:
        """Count the garden's medals. Any other pack shows only its title."""
        entry = pack_entry(pack)
        self.words = counted(entry.levels, "level") if entry.path == GARDEN else entry.title
        self._reading = None
        if not self._progress.is_saved:
            self.words = "Medals not stored yet"
        elif entry.path == GARDEN and not self._progress.is_empty:
            self._reading = self._jobs.start(self._garden.read)

    def update(self) -> bool:
        """Take in a finished count, and say whether the words have changed."""
        if not (self._reading and self._reading.done()):
            return False
        reading, self._reading = self._reading, None
        with suppress(InvalidFile):  # Choosing the garden says what is wrong.
            garden = reading.result()
            won, most = garden.medal_count(garden.records(self._progress))
            self.words = f"{won} of {most} medals"
        return True


class Title(Page):
    def __init__(self, app: App, user: UserData, routes: Routes) -> None:
        super().__init__(app)
        self._user, self._go_to, self._choice = user, routes, routes.choice
        self._plan: Plan | None = None
        self._found_config: Path | None = None
        self._scores: list[Score] = []
        self._reading: Future[tuple[Plan, ScoreTable]] | None = None
        self._meter, self._maps_read = Meter(), 0
        self._is_first_look = self._had_focus = True
        self._saved: list[SavedGame] = []
        self._saved_shown = 0
        self._garden = GardenProgress(app.jobs, user.progress)
        self._idle_seconds = 0.0
        self._last_warning: Question | None = None

    def entries(self) -> list[Entry]:
        choice, go_to, plan, theme = self._choice, self._go_to, self._plan, self.app.art.theme
        maps = Entry("Map Selection")
        if choice.mode.uses_map:
            name, title = (plan.map_name, plan_title(plan, theme)) if plan else ("", "")
            note = title and f"The map for Play is {title}."
            maps = Entry(maps.label, partial(go_to.map_selection, name), title, note=note)
        return [
            *self._continue(),
            Entry("Play", go_to.game, choice.game.capitalize(), self._change_game),
            Entry("The Garden", go_to.garden, self._garden.words, note=_GARDEN_NOTE),
            title_entry(theme, self._user.diary, go_to.night),
            Entry("More to Play", partial(go_to.more, plan), "Alone or for two", note=_MORE_NOTE),
            maps,
            Entry("High Scores", partial(go_to.high_scores, plan), beside=True),
            Entry("How to Play", go_to.how_to_play),
            Entry("Settings", go_to.settings, beside=True),
            Entry("Credits", go_to.credits),
            Entry("Exit", self.app.request_quit, beside=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        """The menu keeps to the top left, so that the moon and the lit maze stay in view."""
        art = canvas.art
        canvas.anchor(0.3)
        room = canvas.pixels(176), canvas.pixels(52)
        canvas.sprite(sprites.fitted(art.theme.pictures["logo"], room), 92, 29)
        self._paint_scores(canvas)
        for place, name in enumerate(DEALT_GHOSTS):  # They peer over the edge of the page.
            canvas.portrait(name, "walk", 20, 57 + 22 * place, _TOP - 4)
        self._paint_menu(canvas)
        first, second = key_hints(self.app.controls.bindings, self._choice.mode.uses_map)
        canvas.hints_below([*first, *second[1:]])
        canvas.text(self._note(), MIDDLE, 230, size=0.9, scale=min(art.text_scale, 1.25))

    def _paint_menu(self, canvas: Canvas) -> None:
        """The first step is large, the other games follow it, and all else is in small print."""
        menu, entries = self.menu, self.entries()
        games = len(entries) - _SMALL_PRINT
        rule, left, width = _TOP + 17 + games * _ROW, _LEFT + 8, _WIDTH - 16
        canvas.card((_LEFT, _TOP, _WIDTH, rule - _TOP + 45))
        for place, entry in enumerate(entries[:games]):
            shown = entry if entry.adjust else entry._replace(value="")
            if place:
                menu.draw_row(canvas, place, shown, (left, _TOP + 14 + place * _ROW, width, _ROW))
            else:
                menu.draw_row(canvas, place, shown, (left, _TOP + 8, width, _ROW + 5), size=1.3)
        canvas.plate((left + 6, rule, width - 12, 0.6), canvas.colours.frame)
        for place in menu.places_from(games):
            row, column = divmod(place - games, 2)
            box = left + column * width / 2, rule + 3 + row * 11, width / 2, 11
            menu.draw_link(canvas, place, box)
        if picture := dict(enumerate(_PLATES, games - len(_PLATES))).get(menu.selected):
            draw_cards(canvas, menu, {menu.selected: picture}, (_LEFT + _WIDTH + 9, 84, 88, 66))

    def _note(self) -> str:
        if self._reading:
            return f"Reading map {self._maps_read + 1} of {max(self._meter.total, 1)}"
        if (entry := self.menu.current).choose != self._go_to.game:
            return entry.note
        if self._found_config:
            return f"By the rules in {short_path(self._found_config)}"
        return self.app.art.theme.note(self._choice.game)

    def _paint_scores(self, canvas: Canvas) -> None:
        """The scores are written on the sky, between the name and the moon."""
        ink, write = canvas.colours, partial(canvas.text, size=SMALL, scale=1)
        if not self._user.scores.saving:
            write("Scores are not saved.", 246, 13, ink.warning)
        elif self._scores:
            write("Top five", 246, 13, ink.accent)
        for place, score in enumerate(self._scores):
            y, colour = 24 + 9.5 * place, ink.dim if place else ink.text
            points = write(f"{score.score:,}", 294, y, colour, "right")
            write(score.name, 198, y, colour, "left", room=92 - points.w / canvas.unit)

    def back(self) -> None:
        """One press too many of Esc must not close the game, so it only points at Exit."""
        self.menu.select(len(self.entries()) - 1)

    def on_enter(self) -> None:
        self._idle_seconds = 0
        self._read_saved_games()
        self._read_choice()
        self._garden.read(self._choice.pack)

    def on_close(self) -> None:
        self._meter.stopped = True

    def on_press(self, press: Press) -> None:
        self._idle_seconds = 0
        super().on_press(press)

    def on_pointer(self, pointer: Pointer) -> None:
        self._idle_seconds = 0
        super().on_pointer(pointer)

    def update(self, seconds: float) -> None:
        self._take_reading()
        self.stale |= self._garden.update()
        if self._is_first_look:
            self._is_first_look = False
            self._go_to.unfinished_business()
            if any(each.is_over for each in self._saved):
                self.on_enter()
        if self.app.focused and not self._had_focus:  # Another window may have saved a game.
            self.on_enter()
        self._had_focus = self.app.focused
        self._idle_seconds += seconds
        if self._idle_seconds >= IDLE_SECONDS_TO_DEMO and self._plan:
            self._go_to.demo(self._plan)

    def update_always(self, seconds: float) -> None:
        self._meter.stopped |= self.app.scenes[-1:] != [self]  # Other jobs are waiting.

    def on_quit_request(self) -> bool:
        """A second request, with the question still open, goes through."""
        app, top = self.app, self.app.scenes[-1]
        self._user.settle()
        if top is self._last_warning or not any(each.is_at_risk for each in self._user.owed):
            return False
        text = "It could not be written to the disk, and closing the window now loses it."
        answers = [Entry("Try again", app.request_quit), Entry("Exit anyway", app.quit)]
        self._last_warning = Question(top, "A result is not stored", text, answers)
        app.push(self._last_warning)
        return True

    def on_drop(self, path: Path) -> bool:
        self._go_to.dropped_file(path)
        return True

    def _read_choice(self) -> None:
        """A large pack takes a while, and the menu answers meanwhile."""

        def read() -> tuple[Plan, ScoreTable]:
            plan = self._choice.plan()
            return plan, table_for(plan)

        self._meter.stopped, self._meter = True, Meter()
        self._plan, self._scores, self.stale = None, [], True
        self._found_config = self._choice.found_config
        self._reading = self.app.jobs.start(partial(self._meter.measure, read))
        wait([self._reading], UNNOTICED_SECONDS)
        self._take_reading()

    def _take_reading(self) -> None:
        self.stale |= self._maps_read != self._meter.done
        self._maps_read = self._meter.done
        if not (self._reading and self._reading.done()):
            return
        reading, self._reading, self.stale = self._reading, None, True
        try:
            self._plan, table = reading.result()
        except CancelledError:
            self._read_choice()
        except InvalidFile as failure:
            self.app.notices.add(str(failure.first_error))
            if self._choice.map:
                self._choice.forget_map()
                self._read_choice()
        else:
            self._scores = self._user.scores.top(table)

    def _read_saved_games(self) -> None:
        """A game that has just been saved is selected. Otherwise the same row stays so."""
        known, rows = {each.path for each in self._saved}, len(self.entries())
        self._saved, self._saved_shown = self._user.saved_games.all(), 0
        if any(each.path not in known for each in self._saved):
            self.menu.selected = 0
        else:
            self.menu.selected = max(self.menu.selected + len(self.entries()) - rows, 0)

    def _continue(self) -> list[Entry]:
        if not self._saved:
            return []
        saved, count = self._saved[self._saved_shown], len(self._saved)
        go_on = partial(self._go_to.saved_game, saved)
        entry = Entry("Continue", go_on, note=saved_game_text(saved))
        if count > 1:
            value = f"{self._saved_shown + 1} of {count}"
            entry = entry._replace(value=value, adjust=self._change_saved_game)
        return [entry]

    def _change_saved_game(self, step: int) -> None:
        self._saved_shown = (self._saved_shown + step) % len(self._saved)

    def _change_game(self, step: int) -> None:
        self._choice.choose_game(cycled(GAMES, self._choice.game, step))
        self._read_choice()
