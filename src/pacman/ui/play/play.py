"""A game that someone plays."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Protocol, Self

import pygame

from pacman.bots.bot import Bot, BotFailed
from pacman.files.wording import excerpt
from pacman.model.geometry import Direction
from pacman.model.problem import InvalidFile, printable
from pacman.session import Session, SessionOptions
from pacman.ui.app import App
from pacman.ui.controls.actions import Action, Pointer, Press
from pacman.ui.controls.steering import HeldSteering, ReleaseSteering
from pacman.ui.graphics.thumbnail import short_form
from pacman.ui.play.ending import Ending
from pacman.ui.play.footer import Footer
from pacman.ui.play.pause import Pause
from pacman.ui.play.stage import Stage
from pacman.ui.widgets.canvas import Hint
from pacman.ui.widgets.menu import Entry
from pacman.ui.widgets.question import Question

_BOT_WAIT_SECONDS = 0.006
"""For one move. A slower bot slows the game, and the window still answers."""


class Driver(Protocol):
    def steer(self) -> Direction | None: ...


class Play(Stage):
    def __init__(self, app: App, options: SessionOptions) -> None:
        self.session = Session(options)
        super().__init__(app, options.plan, self.session.game)
        self._ending: Ending | None = None
        self._steering: HeldSteering | ReleaseSteering = (
            ReleaseSteering()
            if self.plan.mode.steps_on_release
            else HeldSteering(self.game, app.controls.held)
        )
        self._driver: Driver = self._steering
        if options.autopilot:
            from pacman.autopilot.pilot import autopilot_for  # Most games start without it.

            self._driver = autopilot_for(self.game)
        self._cleanup = ExitStack()
        self._driver_ready: Callable[[], bool] = lambda: True
        if options.bot:
            self._hand_over_to(options.bot)

    @property
    def speed(self) -> float:
        return 0 if self._awaits_focus else self.app.settings.current.speed_percent / 100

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
            return Footer([Hint("Test play", ""), Hint("Esc", "Back to the editor")])
        if bot := self.session.options.bot:
            return Footer([Hint("Bot", excerpt(printable(bot.name)))])
        return Footer([Hint("Autopilot", "")] if self.session.options.autopilot else ())

    def pause_entries(self) -> list[Entry]:
        """More for the pause menu."""
        return []

    def restart(self, options: SessionOptions | None = None) -> None:
        self.close()
        again = type(self)(self.app, (options or self.session.options).again())
        again.take_over_from(self)
        self.app.push(again)

    def take_over_from(self, last: Self) -> None:
        """What the player has switched on or off stays so."""
        self.view.shows_thoughts = last.view.shows_thoughts
        self.view.shows_lines = last.view.shows_lines

    def tick(self) -> None:
        if not self._driver_ready():
            self.view.after_tick()  # Everyone stands still meanwhile.
            return
        try:
            direction = self._driver.steer()
        except BotFailed as failure:
            self._show_failure(failure)
            return
        self.session.note_speed(self.speed)
        self.session.step(direction)
        self.after_step()
        if self.game.over and self._ending is None:
            app = self.app
            result = self.session.keep_result(app.home, app.scores, app.settings.current.name)
            self._save_recording()
            if result.notice:
                app.notices.add(result.notice)
            self._ending = Ending(self, result, Entry("Play again", self.restart), self._way_out())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._ending and self.view.finished:
            self.app.push(self._ending)

    def on_enter(self) -> None:
        self._steering.forget()

    def on_close(self) -> None:
        self.app.speaker.stop_effects()
        self._cleanup.close()
        self._save_recording()

    def on_press(self, press: Press) -> None:
        if press.repeat:
            return
        if press.direction:
            self._steering.on_press(press)
        elif press.action is Action.BACK and self.session.options.in_editor:
            self.close()
        elif press.action in (Action.PAUSE, Action.BACK, Action.CONFIRM) and self._ending:
            self.app.push(self._ending)
        elif press.action in (Action.PAUSE, Action.BACK):
            self._pause()
        else:
            super().on_press(press)

    def on_release(self, press: Press) -> None:
        self._steering.on_release(press)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.pressed == pygame.BUTTON_RIGHT:
            self.on_press(Press(Action.BACK))

    def on_interrupt(self, why: str) -> None:
        self._pause(why)

    def on_quit_request(self) -> bool:
        """A second request, with the question still open, goes through."""
        if asks := self._score_at_stake and not isinstance(self.app.scenes[-1], Question):
            self.app.uncover(self)
            self._pause()
            self._give_up("Exit", self.app.quit)
        return asks

    def _hand_over_to(self, bot: Bot) -> None:
        from pacman.bots.pilot import BotPilot  # Most games start without these.
        from pacman.bots.process import BotProcess

        process = self._cleanup.enter_context(BotProcess(bot, echo=True))
        # Move by move, so that what it prints keeps step with the picture.
        self._driver = pilot = BotPilot(process, self.game, stretch=1)
        self._driver_ready = partial(pilot.ready, _BOT_WAIT_SECONDS)

    def _show_failure(self, failure: BotFailed) -> None:
        """Restarting runs the bot's file again, so it can be mended with the window open."""
        print(failure, file=sys.stderr)
        self.app.exit_status, self._driver_ready = 1, lambda: False
        self.app.speaker.stop_effects()
        text = short_form(failure.first_error)
        ways = [Entry("Restart", self.restart), self._way_out()]
        self.app.push(Question(self, "The bot has stopped", text, ways, "Look at the board"))

    def _pause(self, why: str = "") -> None:
        if not self.game.over:
            self.app.speaker.stop_effects()
            self.app.push(Pause(self, why, self._pause_menu))

    def _pause_menu(self) -> list[Entry]:
        restart = Entry("Restart", partial(self._give_up, "Restart", self.restart))
        return [restart, *self.pause_entries(), self._way_out()]

    def _way_out(self) -> Entry:
        label = "Back to the editor" if self.session.options.in_editor else "Quit to menu"
        return Entry(label, partial(self._give_up, label, self.close))

    def _give_up(self, label: str, leave: Callable[[], object]) -> None:
        """Leave, but first say so if that loses a score."""
        if self._score_at_stake:
            text = f"Only a finished game records a score. This one has {self.game.score:,} points."
            self.app.push(Question(self, "Give up this game?", text, [Entry(label, leave)]))
        else:
            leave()

    @property
    def _score_at_stake(self) -> bool:
        return self.game.score > 0 and not (self.game.over or self.session.why_unscored)

    def _save_recording(self) -> None:
        try:
            self.session.save_recording()
        except InvalidFile as failure:
            self.app.notices.add(str(failure))
            print(failure, file=sys.stderr)  # The window may be closing.
            self.app.exit_status = 1
