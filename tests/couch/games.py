"""Two-player games on a drawing. Everyone flies a tile in 8 ticks, unless a test says otherwise."""

from pacman import new_game, parse_map
from tests.support import SECOND, config_of, level_of, only


def two_players(drawing, *, versus=False, lives=3, levels=2, **figures):
    level = level_of(**{"scatter": 0, **figures})
    return new_game(
        maze=parse_map(drawing, legend="garden"),
        config=config_of(*[level] * levels, lives=lives),
        seed=1,
        ready=False,
        players=2,
        versus=versus,
    )


def hold(game, ticks, first=None, second=None):
    return [event for _ in range(ticks) for event in game.step_all([first, second])]


def hold_until(game, kind, first=None, second=None):
    """All events of that kind in the next tick that has one."""
    for _ in range(60 * SECOND):
        if found := only(kind, game.step_all([first, second])):
            return found
    raise AssertionError(f"no {kind.__name__}: {game.describe()}")
