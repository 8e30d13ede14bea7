"""Picks the page that ends a game, and what can be done from there."""

from collections.abc import Callable
from functools import partial

from pacman.engine.game import Phase
from pacman.play.result import Result
from pacman.play.session import Session, SessionOptions
from pacman.storage.user_data import UserData
from pacman.ui.app import Scene
from pacman.ui.scenes.game.ending import Ending
from pacman.ui.scenes.game.finale import Finale
from pacman.ui.scenes.game.names import Names
from pacman.ui.scenes.game.night_ending import NightEnding
from pacman.ui.scenes.game.replay import ReplayScene
from pacman.ui.scenes.game.results import Results
from pacman.ui.scenes.game.stage import Stage
from pacman.ui.widgets.menu import Entry

Start = Callable[[SessionOptions | None], object]
"""Puts another game in this one's place, or with None the same again."""


def last_page(
    play: Stage,
    session: Session,
    result: Result,
    names: Names,
    user: UserData,
    start: Start,
    way_back: Entry,
) -> Scene:
    app, options, game = play.app, session.options, play.game
    watch = Entry("Watch replay", lambda: app.push(ReplayScene(app, result.replay, user.scores)))
    if session.wins_medals:
        return Results(play, result, options, start, [watch, way_back], user.progress)
    ways_on = [Entry("Play again", partial(start, options.lost_game))]
    if options.plan.mode.is_a_run:
        return NightEnding(play, result, [*ways_on, watch, way_back], names, user)
    if game.phase is Phase.GAME_OVER and game.level > 1:
        plan = options.plan.going_on_from(game.level)
        later = options._replace(plan=plan, lost_game=options.lost_game or options, daily=False)
        ways_on.append(Entry(f"Go on from level {game.level}", partial(start, later), "unscored"))
    return Ending(play, result, [*ways_on, watch, way_back], names, user.scores)


def show_last_page(play: Stage, page: Scene) -> None:
    """A game of several levels that is won has the picture book's last page first."""
    game, first = play.game, play.plan.level
    play.app.push(page)
    if game.phase is Phase.WON and game.level > first and game.round == 1:
        summary = f"{game.level - first + 1} mazes lit, and {game.score:,} points."
        play.app.push(Finale(play.app, play.view.story, summary, play.view.last_picture))
