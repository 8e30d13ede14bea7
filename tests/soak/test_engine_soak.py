"""A short engine soak, and proof that it notices a broken engine."""

import pytest

from pacman.engine.meetings import Meetings
from pacman.engine.scoring import Scoreboard
from pacman.modes.factory import MODES
from pacman.state.ghost import Ghost
from soak.engine import soak


def test_a_short_soak_of_every_mode_finds_no_fault():
    tally = soak(ticks=20_000, first_seed=0)
    assert tally.faults == []
    assert set(tally.ticks) == set(MODES)
    assert {"ghost_eaten", "life_lost", "level_cleared"} <= set(tally.events)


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
