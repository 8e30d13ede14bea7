"""Puts new games, saved games and replays on the screen, for whichever page asks."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pacman.model.problem import InvalidFile
from pacman.play.campaign import Campaign
from pacman.play.result import Result
from pacman.play.session import Session, SessionOptions
from pacman.storage.replays.file import decode_replay, load_replay
from pacman.storage.replays.replay import Replay
from pacman.storage.saved_games import SavedGame
from pacman.storage.user_data import UserData
from pacman.ui.app import App
from pacman.ui.scenes.game.play import Play
from pacman.ui.scenes.game.practice import Practice
from pacman.ui.scenes.game.replay import ReplayScene
from pacman.ui.scenes.pack_theme import wear_theme_of
from pacman.ui.scenes.pages.loading import load
from pacman.ui.scenes.pages.question import Question
from pacman.ui.scenes.presentations.ending import Names
from pacman.ui.shell.preferences import Preferences
from pacman.ui.widgets.menu import Entry


class Games:
    def __init__(self, app: App, user: UserData, preferences: Preferences) -> None:
        self.app, self.user, self.preferences = app, user, preferences

    def start(self, options: SessionOptions) -> Play:
        if options.practice:
            options = options._replace(plan=options.plan._replace(endless_lives=True))
        return self.open(Session(options))

    def open(self, session: Session) -> Play:
        if (pack := session.options.pack) and os.path.lexists(pack):
            wear_theme_of(pack, self.app)
        kind = Practice if session.options.practice else Play
        self.app.push(scene := kind(self.app, session, self.user, self.preferences))
        return scene

    def show_replay(self, replay: Replay) -> None:
        self.app.push(ReplayScene(self.app, replay, self.user.scores))

    def watch(self, file: Path | bytes) -> None:
        def read() -> Replay:
            return load_replay(file) if isinstance(file, Path) else decode_replay(file, "replay")

        load(self.app, read, self.show_replay)


OpenMap = Callable[[Campaign], object]


def resume(games: Games, saved: SavedGame, open_map: OpenMap) -> None:
    app, menu, store = games.app, games.app.scenes[-1], games.user.saved_games

    def look_again() -> None:
        if later := store.latest_of(saved):
            resume(games, later, open_map)
        else:
            text = "It is being played in another window, or has ended there."
            app.push(Question(menu, "This game has moved on", text, cancel="Back"))

    def refuse(failure: InvalidFile) -> None:
        if not saved.path.exists():
            look_again()
            return
        why = failure.first_error.message.removeprefix("this replay cannot be played: ")
        # The file stays, because it may only lack a plug-in.
        put_away = partial(store.set_aside, saved.path, "could not be continued")
        answers = [Entry("Take it off the menu", put_away)]
        app.push(Question(menu, "This game cannot go on", f"It cannot be played: {why}.", answers))

    def go_on(session: Session) -> None:
        session.slot = store.take(saved)
        if session.slot is None:
            look_again()
            return
        if place := session.options.place:
            place.campaign.at = session.game.level
            open_map(place.campaign)
        games.open(session).count_down(beat=1)
        if not app.focused:
            app.scenes[-1].on_interrupt("The window lost focus.")

    load(app, partial(_caught_up, saved), go_on, refuse, "Finding your place")


def store_owed_results(app: App, user: UserData) -> None:
    """A finished game is still saved only if its window closed before its result was stored."""

    def store(saved: SavedGame, session: Session) -> None:
        if slot := user.saved_games.take(saved):
            name = Names(session.game, user.settings, ()).joined()
            if Result(session, user, slot, name, saved.title).is_stored:
                app.notices.add(f"{saved.title}: the result is stored now.")

    for saved in user.saved_games.all():
        if saved.is_over:  # One that cannot be played stays under Continue, which says why.
            catch_up = partial(Session.taken_up, saved)
            load(app, catch_up, partial(store, saved), lambda _: None, "Storing a result")


def _caught_up(saved: SavedGame) -> Session:
    session = Session.taken_up(saved)
    if place := session.options.place:
        with suppress(InvalidFile):  # The game has its own copy of its map.
            place.campaign.read()
    return session
