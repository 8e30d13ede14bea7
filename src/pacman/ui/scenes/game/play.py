"""A game that someone plays."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Self

import pygame

from pacman.bots.bot import Bot, BotFailed
from pacman.bots.pilot import BotPilot, BotProcess
from pacman.content.wording import excerpt
from pacman.engine.game import Phase
from pacman.engine.rules import INTERLUDE_TICKS
from pacman.model.clock import ticks
from pacman.model.problem import InvalidFile, printable
from pacman.observer.events import LevelCleared, LifeLost
from pacman.play.session import Session, SessionOptions
from pacman.storage.user_data import UserData
from pacman.ui.app import App, Scene
from pacman.ui.input.actions import Action, Pointer, Press
from pacman.ui.scenes.game.footer import Footer
from pacman.ui.scenes.game.loop import GameScene
from pacman.ui.scenes.game.pause import Countdown, Pause
from pacman.ui.scenes.game.replay import ReplayScene
from pacman.ui.scenes.game.saving import GameSaving
from pacman.ui.scenes.game.team import Team
from pacman.ui.scenes.game.usher import Usher
from pacman.ui.scenes.pages.question import Question
from pacman.ui.scenes.pages.settings import SettingsPage
from pacman.ui.scenes.presentations.ending import Finish, LastPage, Names
from pacman.ui.shell.preferences import Preferences
from pacman.ui.widgets.canvas import Hint
from pacman.ui.widgets.menu import Entry

_BOT_WAIT_SECONDS = 0.006
"""A frame waits this long for a bot. A slower one slows the game, and the window still answers."""
_RETRY_READY_TICKS = ticks(0.75)
"""A level that has just been played needs no long look."""
_BEAT_AFTER_PAUSE, _ERRAND_SPEED = 0.5, 2.5
_WORTH_SAVING = LifeLost, LevelCleared


class Play(GameScene):
    def __init__(
        self, app: App, session: Session, user: UserData, preferences: Preferences
    ) -> None:
        super().__init__(app, session.plan, user.scores, session.game)
        self._user, self._preferences = user, preferences
        self.session, options = session, session.options
        self._saving = GameSaving(self, session, user)
        self._ending: Scene | None = None
        self._usher = Usher(self, user.settings)
        if place := options.place:
            best = user.progress.record(place.key, self.plan.tuning.level(self.plan.level))
            self.options.best_score = best.score if best else 0
        self.options.can_beat_best = session.counts
        self._team = Team(session, app.controls)
        self._countdown = Countdown(app.speaker.play)
        self._cleanup = ExitStack()
        self._driver_ready: Callable[[], bool] = lambda: True
        if options.bot:
            self._hand_over_to(options.bot)

    @property
    def speed(self) -> float:
        if self._usher.errand:
            return _ERRAND_SPEED
        is_still = self._awaits_focus or self._countdown.words
        return 0 if is_still else self._user.settings.current.speed_percent / 100

    @property
    def _awaits_focus(self) -> bool:
        """A designer who saves in another window sees the new map, and is not killed on it."""
        return self.session.options.watched and not self.app.focused

    def footer(self) -> Footer:
        if self._awaits_focus:
            return Footer([Hint("Reloaded.", "Click the window to play.")])
        if self.session.options.watched:
            return Footer([Hint("Watching:", "each save restarts the level")])
        if self.session.options.in_editor:
            back = self.app.controls.bindings.label(Action.BACK)
            return Footer([Hint("Test play", ""), Hint(back, "Back to the editor")])
        if bot := self.session.options.bot:
            return Footer([Hint("Bot", excerpt(printable(bot.name)))])
        return Footer([Hint("Autopilot", "")] if self.session.options.autopilot else ())

    def pause_entries(self) -> list[Entry]:
        """A subclass may add to the pause menu here."""
        return []

    def restart(self, options: SessionOptions | None = None) -> None:
        self._saving.drop()
        self.close()
        next_game = (options or self.session.options).again()
        again = type(self)(self.app, Session(next_game), self._user, self._preferences)
        again.take_over_from(self)
        self.app.push(again)
        if options is None and self.plan.mode.has_medals:
            again._cut_ready_short()

    def take_over_from(self, last: Self) -> None:
        """What the player has switched on or off stays so."""
        self.options.shows_thoughts = last.options.shows_thoughts
        self.options.shows_lines = last.options.shows_lines

    def tick(self) -> None:
        if self.session.options.people and self._usher.shows_interlude():
            return
        if not self._driver_ready():
            self.screen.follow()  # Everyone stands still meanwhile.
            return
        try:
            directions = self._usher.run_errand() or self._team.steer()
        except BotFailed as failure:
            self._show_failure(failure)
            return
        self.session.note_speed(self.speed)
        self.options.can_beat_best = self.session.counts
        game = self.game
        stage = game.stage
        self.session.note(directions)
        events = self.step(directions)
        if game.stage != stage or any(isinstance(each, _WORTH_SAVING) for each in events):
            self._saving.autosave()
        if game.over and self._ending is None:
            self._ending = self._finish()
        if self.is_finished:
            self._show_ending()

    def update(self, seconds: float) -> None:
        if self.session.is_players_own:
            self._usher.introduce()
        if self.app.scenes[-1] is self:
            self._countdown.update(seconds)
            self.options.announcement = self._countdown.words

    def count_down(self, beat: float) -> None:
        """A countdown lets the player find Pip, and hold a key."""
        if self.game.phase is Phase.PLAYING and self.session.options.people:
            self._countdown.start(beat)

    def on_enter(self) -> None:
        self._team.forget()
        self.options.seat_notes = self._team.notes()

    def on_close(self) -> None:
        self.app.speaker.stop_effects()
        self._cleanup.close()
        self._saving.close()
        self.session.keep_diary(self._user)
        self._save_recording()

    def on_press(self, press: Press) -> None:
        if press.repeat:
            return
        if press.direction:
            self._team.on_press(press)
        elif press.action is Action.BACK and self.session.options.in_editor:
            self.close()
        elif press.action in (Action.PAUSE, Action.BACK, Action.CONFIRM) and self._ending:
            self._show_ending()
        elif press.action is Action.CONFIRM:
            self._countdown.stop()
        elif press.action in (Action.PAUSE, Action.BACK):
            self._pause()
        else:
            super().on_press(press)

    def on_release(self, press: Press) -> None:
        self._team.on_release(press)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed == pygame.BUTTON_RIGHT:
            self.on_press(Press(Action.BACK))

    def on_interrupt(self, why: str) -> None:
        self._pause(why)

    def on_quit_request(self) -> bool:
        """A second request, with the question still open, goes through."""
        if not self._saving.is_due or isinstance(self.app.scenes[-1], Question):
            return False
        self.app.uncover(self)
        self._pause()
        self._saving.save_and(self.app.request_quit)
        return True

    def _hand_over_to(self, bot: Bot) -> None:
        process = self._cleanup.enter_context(BotProcess(bot, echo=True))
        # Move by move, so that what it prints keeps step with the picture.
        self._team.drivers[0] = pilot = BotPilot(process, self.game, stretch=1)
        self._driver_ready = partial(pilot.ready, _BOT_WAIT_SECONDS)

    def _show_failure(self, failure: BotFailed) -> None:
        """Restarting runs the bot's file again, so it can be mended with the window open."""
        print(failure, file=sys.stderr)
        self.app.exit_status, self._driver_ready = 1, lambda: False
        self.app.speaker.stop_effects()
        text = failure.first_error.short
        ways = [Entry("Restart", self.restart), self._way_back()]
        self.app.push(Question(self, "The bot has stopped", text, ways, "Look at the board"))

    def _pause(self, why: str = "") -> None:
        if not self.game.over:
            self._saving.autosave()
            self.options.seat_notes = self._team.notes()
            self.app.speaker.stop_effects()
            self.options.announcement = ""
            self.app.push(Pause(self, why, self._pause_menu))
            self.count_down(_BEAT_AFTER_PAUSE)

    def _pause_menu(self) -> list[Entry]:
        restart = Entry("Restart", partial(self._saving.give_up, "Restart", self.restart))
        settings = Entry(
            "Settings", lambda: self.app.push(SettingsPage(self.app, self._preferences))
        )
        return [restart, *self.pause_entries(), settings, *self._ways_out()]

    def _ways_out(self) -> list[Entry]:
        if not self._saving.is_possible:
            return [self._way_back()]
        label = self._way_back().label if self.session.options.place else "Give up"
        to_menu = partial(self.app.uncover, self.app.scenes[0])
        return [
            Entry(label, partial(self._saving.give_up, label, self.close)),
            Entry("Save and quit", partial(self._saving.save_and, to_menu)),
        ]

    def _way_back(self) -> Entry:
        options = self.session.options
        if options.in_editor:
            return Entry("Back to the editor", self.close)
        return Entry("Back to the map" if options.place else "Quit to menu", self.close)

    def _finish(self) -> Scene:
        app, session, user = self.app, self.session, self._user
        names = Names(self.game, user.settings, app.controls.held)
        result = self._saving.finish(names.joined())
        self._save_recording()
        watch = Entry(
            "Watch replay", lambda: app.push(ReplayScene(app, result.replay, user.scores))
        )
        shown, ways_out = self.presentation, [watch, self._way_back()]
        about = shown.verdict(self.screen.board), shown.last_picture
        return shown.ending(
            Finish(self, session, result, user, names, *about, self.restart, ways_out)
        )

    def _show_ending(self) -> None:
        """A game of several levels that is won has the picture book's last page first."""
        game, first, shown = self.game, self.plan.level, self.presentation
        if self._ending and self._ending not in self.app.scenes:
            self.app.push(self._ending)
            if game.phase is Phase.WON and game.level > first and shown.story:
                summary = f"{game.level - first + 1} mazes lit, and {game.score:,} points."
                self.app.push(LastPage(self.app, shown.story, summary, shown.last_picture))

    def _cut_ready_short(self) -> None:
        game = self.game
        while game.phase is Phase.READY and game.tick < INTERLUDE_TICKS - _RETRY_READY_TICKS:
            self.step([None] * game.seats)

    def _save_recording(self) -> None:
        try:
            self.session.save_recording()
        except InvalidFile as failure:
            self.app.notices.add(str(failure))
            print(failure, file=sys.stderr)  # The window may be closing.
            self.app.exit_status = 1
