"""One game of a playtest: the autopilot plays a single level."""

from enum import Enum, auto
from typing import NamedTuple

from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import Skill
from pacman.engine.game import Phase
from pacman.model.clock import ticks
from pacman.modes.mode import Plan
from pacman.observer.events import LevelCleared, LifeLost

STALL_MINUTES = 5
"""A game is given up after this much play without a pellet eaten, since some levels never end."""
_STALL_TICKS = ticks(60 * STALL_MINUTES)


class Outcome(Enum):
    CLEARED = auto()
    LOST = auto()
    TIMED_OUT = auto()


class Trial(NamedTuple):
    outcome: Outcome
    score: int
    ticks: int
    """Of play, without the pauses before a life and after a death."""
    deaths: tuple[LifeLost, ...]


def play_trial(plan: Plan, skill: Skill) -> Trial:
    game = plan.start()
    pilot = autopilot_for(game, skill)
    deaths: list[LifeLost] = []
    clears: list[LevelCleared] = []
    game.bus.watch(LifeLost, deaths.append)
    game.bus.watch(LevelCleared, clears.append)
    played = last_meal = 0
    while not (clears or game.over or played - last_meal >= _STALL_TICKS):
        pellets = game.world.pellets_left
        played += game.phase is Phase.PLAYING
        game.step(pilot.steer())
        if game.world.pellets_left < pellets:
            last_meal = played
    outcome = Outcome.CLEARED if clears else Outcome.LOST if game.over else Outcome.TIMED_OUT
    return Trial(outcome, game.score, played, tuple(deaths))
