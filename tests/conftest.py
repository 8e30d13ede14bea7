"""Keeps every test away from the player's files, the screen and the speakers."""

import gc
import os

import pytest
from hypothesis import settings

# Set on import, because a test module may start pygame while it is being collected.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_collection_finish():
    """As the game does at its start, because it collects garbage whenever a scene closes."""
    gc.freeze()


@pytest.fixture(autouse=True)
def pacman_home(tmp_path_factory, monkeypatch):
    """An empty folder of the test's own for scores, settings, replays and maps."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PACMAN_HOME", str(home))
    return home
