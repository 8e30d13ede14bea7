"""A short engine soak, and proof that it notices a broken engine."""

import pytest

from pacman.engine.meetings import Meetings
from pacman.engine.scoring import Scoreboard
from pacman.model.garden import Gate
from pacman.modes.factory import MODES
from pacman.state.ghost import Ghost
from soak.engine import soak


def test_a_short_soak_of_every_mode_finds_no_fault():
    tally = soak(ticks=20_000, first_seed=21)
    assert tally.faults == []
    assert {word for label in tally.ticks for word in label.split()} == {
        *(mode.rules_name for mode in MODES.values()),
        "together",
        "versus",
    }
    assert {"ghost_eaten", "life_lost", "level_cleared"} <= set(tally.events)


def test_a_short_soak_of_garden_maps_finds_no_fault():
    tally = soak(ticks=12_000, first_seed=0, garden_only=True)
    assert tally.faults == []
    assert {"tile_entered", "seed_taken"} <= set(tally.events)


def test_it_notices_a_gate_that_lets_everyone_through(monkeypatch):
    monkeypatch.setattr(Gate, "allows", lambda *_: True)
    assert any("gate" in fault for fault in soak(2_000, first_seed=3, garden_only=True).faults)


@pytest.mark.parametrize(
    ("owner", "method", "invariant"),
    [
        (Meetings, "touching", "actors half a tile apart have met"),
        (Ghost, "move", "a ghost with an exit moves"),
        (Scoreboard, "_add", "every point is in some event"),
    ],
)
def test_it_notices_a_part_that_does_nothing(monkeypatch, owner, method, invariant):
    monkeypatch.setattr(owner, method, lambda *_: None)
    assert any(f"Broken: {invariant}" in fault for fault in soak(2_000, first_seed=0).faults)


def test_games_that_are_watched_from_afar_are_still_checked(monkeypatch):
    tally = soak(ticks=1, first_seed=0, close_percent=0)
    assert (tally.faults, tally.closely_watched_ticks) == ([], 0)
    monkeypatch.setattr(Scoreboard, "_add", lambda *_: None)
    assert "every point is in some event" in soak(1, first_seed=0, close_percent=0).faults[0]
