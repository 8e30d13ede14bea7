"""Puts new games, saved games and replays on the screen, for whichever page asks."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from pacman.model.problem import InvalidFile
from pacman.play.campaign import Campaign
from pacman.play.result import Result
from pacman.play.session import Session, SessionOptions
from pacman.storage.replays.file import decode_replay, load_replay
from pacman.storage.replays.replay import Replay
from pacman.storage.saved_games import SavedGame
from pacman.storage.user_data import UserData
from pacman.ui.app import App, Scene
from pacman.ui.scenes.game.play import Play
from pacman.ui.scenes.game.practice import Practice
from pacman.ui.scenes.game.replay import ReplayScene
from pacman.ui.scenes.pages.loading import load
from pacman.ui.scenes.pages.question import Question
from pacman.ui.scenes.presentations.ending import Names
from pacman.ui.shell.preferences import Preferences
from pacman.ui.theme.choosing import theme_of_pack
from pacman.ui.widgets.menu import Entry


class Games:
    def __init__(self, app: App, user: UserData, preferences: Preferences) -> None:
        self._app, self._user, self._preferences = app, user, preferences

    def start(self, options: SessionOptions) -> Play:
        if options.practice:
            options = options._replace(plan=options.plan._replace(endless_lives=True))
        return self.open(Session(options))

    def open(self, session: Session) -> Play:
        if (pack := session.options.pack) and os.path.lexists(pack):
            wear_theme_of(pack, self._app)
        kind = Practice if session.options.practice else Play
        self._app.push(scene := kind(self._app, session, self._user, self._preferences))
        return scene

    def show_replay(self, replay: Replay) -> None:
        self._app.push(ReplayScene(self._app, replay, self._user.scores))

    def watch(self, file: Path | bytes) -> None:
        def read() -> Replay:
            return load_replay(file) if isinstance(file, Path) else decode_replay(file, "replay")

        load(self._app, read, self.show_replay)

    def resume(self, saved: SavedGame, open_map: Callable[[Campaign], object]) -> None:
        app, menu, store = self._app, self._app.scenes[-1], self._user.saved_games

        def look_again() -> None:
            if later := store.latest_of(saved):
                self.resume(later, open_map)
            else:
                text = "It is being played in another window, or has ended there."
                app.push(Question(menu, "This game has moved on", text, cancel="Back"))

        def refuse(failure: InvalidFile) -> None:
            if not saved.path.exists():
                look_again()
                return
            text = f"It cannot be played: {failure.first_error.message}."
            # The file stays, because it may only lack a plug-in.
            put_away = partial(store.set_aside, saved.path, "could not be continued")
            answers = [Entry("Take it off the menu", put_away)]
            app.push(Question(menu, "This game cannot go on", text, answers))

        def go_on(session: Session) -> None:
            session.slot = store.take(saved)
            if session.slot is None:
                look_again()
                return
            if place := session.options.place:
                place.campaign.at = session.game.level
                open_map(place.campaign)
            self.open(session).count_down(beat=1)
            if not app.focused:
                app.scenes[-1].on_interrupt("The window lost focus.")

        load(app, partial(_caught_up, saved), go_on, refuse, "Finding your place")

    def store_owed_results(self) -> None:
        """A finished game is still saved only if its window closed before its result was stored."""
        app, user = self._app, self._user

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


class Unseen(Scene):
    """This scene only lies under others, and goes when they have."""

    def on_enter(self) -> None:
        self.close()  # The player has left what lay on top.

    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        return []


class PackTheme(Unseen):
    """This scene holds a pack's theme under the pack's scenes."""

    is_dialog = True


def wear_theme_of(pack: Path, app: App) -> None:
    """Put on a pack's theme for the scenes that are pushed next."""
    scene = PackTheme(app)
    scene.theme, notices = theme_of_pack(pack)
    app.notices.add(*notices)
    if scene.theme:
        app.push(scene)
