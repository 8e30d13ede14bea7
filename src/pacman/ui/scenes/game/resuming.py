"""Takes up saved games: to play on, or to store a result that an earlier window still owed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pacman.model.problem import InvalidFile
from pacman.play.campaign import Campaign
from pacman.play.result import Result
from pacman.play.session import Session
from pacman.storage.saved_games import SavedGame
from pacman.storage.user_data import UserData
from pacman.ui.app import App
from pacman.ui.scenes.game.start import Games
from pacman.ui.scenes.pages.loading import load
from pacman.ui.scenes.pages.question import Question
from pacman.ui.scenes.presentations.ending import Names
from pacman.ui.widgets.menu import Entry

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
