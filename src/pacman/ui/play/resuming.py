"""Takes up a saved game: plays its inputs again, unseen, and then counts down."""

import math
import time
from collections.abc import Callable

from pygame import Surface

from pacman.journey import Journey
from pacman.model.problem import InvalidFile
from pacman.session import Session
from pacman.storage.saved_games import SavedGame
from pacman.ui.app import App, Scene
from pacman.ui.controls.actions import Action, Press
from pacman.ui.pages.page import Dialog
from pacman.ui.pages.question import Question
from pacman.ui.play.play import Play
from pacman.ui.play.start import start_session
from pacman.ui.widgets.canvas import HEIGHT, MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry

COUNTDOWN_SECONDS = 3
_WORK_SECONDS_A_FRAME = 0.4
_TICKS_AT_A_TIME = 500

OpenMap = Callable[[Journey], object]


def resume(app: App, saved: SavedGame, open_map: OpenMap) -> None:
    menu = app.scenes[-1]
    try:
        app.push(Resuming(menu, saved, open_map))
    except InvalidFile as failure:
        why = failure.first_error.message.removeprefix("this replay cannot be played: ")
        _refuse(menu, saved, f"It cannot be played: {why}.")


def _refuse(menu: Scene, saved: SavedGame, why: str) -> None:
    """The file stays, because it may only lack a plug-in."""
    store = menu.app.saved_games

    def put_away() -> None:
        store.set_aside(saved.path, "could not be continued")

    menu.app.push(
        Question(menu, "This game cannot go on", why, [Entry("Take it off the menu", put_away)])
    )


class Resuming(Dialog):
    """Most games are ready before it is ever drawn."""

    def __init__(self, menu: Scene, saved: SavedGame, open_map: OpenMap) -> None:
        super().__init__(menu.app, menu)
        self._open_map = open_map
        self._saved, self._replay = saved, saved.replay()
        self._session = Session.taken_up(saved, self._replay)

    def entries(self) -> list[Entry]:
        return [Entry("Cancel", self.close)]

    def update(self, seconds: float) -> None:
        game, replay = self._session.game, self._replay
        time_up, self.stale = time.perf_counter() + _WORK_SECONDS_A_FRAME, True
        while game.tick < replay.ticks and not game.over:
            replay.play(game, until=game.tick + _TICKS_AT_A_TIME)
            if time.perf_counter() > time_up:
                return
        self.close()
        if replay.differences_from(game):
            why = "Its moves no longer lead to where it was saved. Has a plug-in changed?"
            _refuse(self._behind, self._saved, why)
            return
        if place := self._session.options.place:
            place.journey.at = game.level
            self._open_map(place.journey)
        play = start_session(self.app, self._session)
        if not game.over:  # Otherwise it was saved only because its result could not be stored.
            self.app.push(Countdown(play))
        if not self.app.focused:
            self.app.scenes[-1].on_interrupt("The window lost focus.")

    def paint(self, canvas: Canvas) -> None:
        canvas.card((110, 85, 180, 80))
        canvas.heading("Finding your place", 106)
        share = self._session.game.tick / max(self._replay.ticks, 1)
        canvas.plate((130, 124, 140, 5), canvas.colours.highlight)
        canvas.plate((130, 124, 5 + 135 * share, 5), canvas.colours.accent)
        self.menu.draw(canvas, top=139, width=62)


class Countdown(Dialog):
    """The game stands in full view, so that the player can find Pip and hold a key."""

    shows_pointer = False

    def __init__(self, play: Play) -> None:
        super().__init__(play.app, play)
        self._seconds_left: float = COUNTDOWN_SECONDS
        # It keeps to the edge that is farther from Pip.
        self._at_foot = play.game.world.pacman.tile.y < play.view.tiles[1] / 2

    def entries(self) -> list[Entry]:
        return [Entry("Go", self.close)]

    def update(self, seconds: float) -> None:
        before = math.ceil(self._seconds_left)
        self._seconds_left -= min(seconds, 0.25)  # Finding the place may have made a long frame.
        if self._seconds_left <= 0:
            self.close()
        elif math.ceil(self._seconds_left) != before:
            self.app.speaker.play("menu_move")
            self.stale = True

    def on_press(self, press: Press) -> None:
        if press.action in (Action.PAUSE, Action.BACK):
            self.on_interrupt("")
        else:
            super().on_press(press)

    def on_interrupt(self, why: str) -> None:
        self.close()
        self._behind.on_interrupt(why)

    def paint_behind(self, surface: Surface) -> None:
        self._behind.draw(surface, True)

    def paint(self, canvas: Canvas) -> None:
        canvas.anchor(self._at_foot)
        y = HEIGHT - 14 if self._at_foot else 14
        canvas.card((MIDDLE - 45, y - 11, 90, 22), sprigs=False)
        canvas.text("Welcome back", MIDDLE - 36, y, canvas.colours.dim, "left", size=SMALL)
        canvas.heading(str(math.ceil(self._seconds_left)), y, x=MIDDLE + 30)
