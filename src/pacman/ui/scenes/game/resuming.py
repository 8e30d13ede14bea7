"""Takes up a saved game: plays its inputs again, unseen, and then counts down."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pacman.model.problem import InvalidFile
from pacman.play.campaign import Campaign
from pacman.play.session import Session
from pacman.storage.saved_games import SavedGame
from pacman.system.jobs import in_steps
from pacman.ui.scenes.game.start import Games
from pacman.ui.scenes.pages.loading import load
from pacman.ui.scenes.pages.question import Question
from pacman.ui.widgets.menu import Entry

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
            play.count_down(beat=1)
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
