"""Lets the autopilot play in a test."""

from pacman import LevelCleared, LifeLost
from pacman.autopilot.pilot import autopilot_for
from tests.support import SECOND, only


def fly(game, pilot, ticks):
    """Play some ticks, and return the inputs."""
    inputs = []
    for _ in range(ticks):
        inputs.append(pilot.steer())
        game.step(inputs[-1])
    return inputs


def clear_level(game, pilot=None, *, limit=300 * SECOND):
    """Play until the level is cleared, and return all the events."""
    pilot = pilot or autopilot_for(game)
    events = []
    for _ in range(limit):
        events += game.step(pilot.steer())
        if only(LevelCleared, game.events):
            return events
        assert not game.over, f"it lost: {game.describe()}"
    raise AssertionError(f"not cleared in {limit} ticks: {game.describe()}")


def deaths_in(events):
    return len(only(LifeLost, events))
