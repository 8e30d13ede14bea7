"""One game of a playtest or a tournament: the autopilot or a bot plays a level, or a whole run."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import Skill
from pacman.bots.bot import Bot, BotFailed
from pacman.bots.pilot import BotPilot
from pacman.bots.process import BotProcess
from pacman.engine.game import Phase
from pacman.model.clock import ticks
from pacman.model.geometry import Direction
from pacman.model.problem import Problem
from pacman.modes.mode import Plan
from pacman.observer.events import LevelCleared, LifeLost
from pacman.play.session import Session, SessionOptions
from pacman.storage.replays.replay import Replay

STALL_MINUTES = 5
"""A game is given up after this much play without a pellet eaten, since some levels never end."""
_STALL_TICKS = ticks(60 * STALL_MINUTES)


class Outcome(Enum):
    CLEARED = auto()
    LOST = auto()
    TIMED_OUT = auto()
    FORFEITED = auto()


class Forfeit(NamedTuple):
    seed: int
    problem: Problem


class PlayedGame(NamedTuple):
    outcome: Outcome
    score: int
    ticks: int
    """Of play, without the pauses before a life and after a death."""
    deaths: tuple[LifeLost, ...]
    forfeit: Forfeit | None = None
    replay: Replay | None = None


def play_trial(plan: Plan, player: Skill | Bot, *, replay: bool = False) -> PlayedGame:
    """A game that a bot forfeits scores nothing, whatever it had eaten."""
    session = Session(SessionOptions(plan))
    if isinstance(player, Skill):
        trial = _play(session, autopilot_for(session.game, player).steer)
    else:
        with BotProcess(player) as process:
            trial = _play(session, BotPilot(process, session.game).steer)
    return trial._replace(replay=session.replay()) if replay else trial


def _play(session: Session, steer: Callable[[], Direction | None]) -> PlayedGame:
    game = session.game
    deaths: list[LifeLost] = []
    clears: list[LevelCleared] = []
    game.bus.watch(LifeLost, deaths.append)
    if not session.plan.mode.is_a_run:
        game.bus.watch(LevelCleared, clears.append)
    played = last_meal = 0
    forfeit = None
    while not (clears or game.over or played - last_meal >= _STALL_TICKS):
        try:
            direction = steer()
        except BotFailed as failure:
            forfeit = Forfeit(session.plan.seed, failure.first_error)
            break
        pellets = game.world.pellets_left
        played += game.phase is Phase.PLAYING
        session.step(direction)
        if game.world.pellets_left < pellets:
            last_meal = played
    is_won = clears or game.phase is Phase.WON
    outcome = Outcome.CLEARED if is_won else Outcome.LOST if game.over else Outcome.TIMED_OUT
    outcome, score = (Outcome.FORFEITED, 0) if forfeit else (outcome, game.score)
    return PlayedGame(outcome, score, played, tuple(deaths), forfeit)
