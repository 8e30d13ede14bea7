"""Takes up a saved game: plays its inputs again, unseen, and then counts down."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import Surface

from pacman.model.problem import InvalidFile
from pacman.play.campaign import Campaign
from pacman.play.session import Session
from pacman.storage.saved_games import SavedGame
from pacman.system.jobs import in_steps
from pacman.ui.input.actions import Action, Press
from pacman.ui.scenes.game.play import Play
from pacman.ui.scenes.game.start import Games
from pacman.ui.scenes.pages.loading import load
from pacman.ui.scenes.pages.page import Dialog
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.canvas import HEIGHT, MIDDLE, SMALL, Canvas
from pacman.ui.widgets.menu import Entry

COUNTDOWN_SECONDS = 3
_TICKS_AT_A_TIME = 500

OpenMap = Callable[[Campaign], object]


def resume(games: Games, saved: SavedGame, open_map: OpenMap) -> None:
    app, menu = games.app, games.app.scenes[-1]

    def refuse(failure: InvalidFile) -> None:
        why = failure.first_error.message.removeprefix("this replay cannot be played: ")
        # The file stays, because it may only lack a plug-in.
        put_away = partial(games.user.saved_games.set_aside, saved.path, "could not be continued")
        answers = [Entry("Take it off the menu", put_away)]
        app.push(Question(menu, "This game cannot go on", f"It cannot be played: {why}.", answers))

    def go_on(session: Session) -> None:
        if place := session.options.place:
            place.campaign.at = session.game.level
            open_map(place.campaign)
        play = games.open(session)
        if not session.game.over:  # Otherwise it was kept because its result could not be stored.
            app.push(Countdown(play))
        if not app.focused:
            app.scenes[-1].on_interrupt("The window lost focus.")

    load(app, partial(_caught_up, saved), go_on, refuse, "Finding your place")


def _caught_up(saved: SavedGame) -> Session:
    replay = saved.replay()
    session = Session.taken_up(saved, replay)
    for tick in in_steps(range(0, replay.ticks, _TICKS_AT_A_TIME)):
        replay.play(session.game, until=tick + _TICKS_AT_A_TIME)
    if replay.differences_from(session.game):
        why = "its moves no longer lead to where it was saved, as when a plug-in has changed"
        raise InvalidFile.because(saved.path, why)
    if place := session.options.place:
        with suppress(InvalidFile):  # The game has its own copy of its map.
            place.campaign.read()
    return session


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
