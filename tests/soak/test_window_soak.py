"""A short soak of the window, and proof that it notices a scene that fails."""

import pygame
import pytest

from pacman.ui.scenes.menus.credits import Credits
from soak.entrances import ENTRANCES
from soak.window import soak

VISIT = 80


@pytest.fixture(autouse=True)
def _short_visits(monkeypatch):
    monkeypatch.setattr("soak.window._FRAMES_PER_VISIT", VISIT)
    yield
    pygame.quit()


def test_random_input_breaks_no_scene(tmp_path):
    tally = soak(frames=VISIT * len(ENTRANCES), first_seed=0, folder=tmp_path)
    assert tally.faults == []
    games = {"Play", "Practice", "Pause", "Ending", "ReplayScene", "Editor", "Results"}
    pages = {
        "Title",
        "MapSelection",
        "HighScores",
        "SettingsPage",
        "KeysPage",
        "Credits",
        *("GardenMap", "LevelSheets", "LastPage", "MoreToPlay", "Packs"),
        "HowToPlay",
    }
    assert games | pages <= set(tally.frames)


def test_it_notices_a_scene_that_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(Credits, "paint", lambda *_: 1 / 0)
    tally = soak(frames=1, first_seed=len(ENTRANCES) - 1, folder=tmp_path)
    assert "ZeroDivisionError" in tally.faults[0]
