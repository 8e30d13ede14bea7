"""Garden maps and levels for tests."""

from pacman import new_game, parse_map
from tests.support import config_of, level_of


def plot(text):
    return parse_map(text, legend="garden")


def catch(count):
    return {"type": "catch", "count": count}


def rush(seconds):
    return {"type": "rush", "seconds": seconds}


def garden(text, *, seed=1, lives=3, figures=None, **keys):
    """The first of two levels. `keys` are a level's own, and `figures` go to `level_of`."""
    level = {**level_of(**figures or {}), **keys}
    config = config_of(level, level, lives=lives)
    return new_game("garden", maze=plot(text), config=config, seed=seed, ready=False)
