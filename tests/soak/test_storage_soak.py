"""A short storage soak, and proof that it notices a loss."""

from pacman.storage.home import Home
from soak.audit import (
    lost_files,
    lost_progress,
    lost_saved_games,
    lost_scores,
    lost_settings,
    lost_zips,
)
from soak.storage import soak
from soak.writer import Step


def test_killing_two_copies_loses_nothing(tmp_path):
    tally = soak(Home(tmp_path), rounds=3, seed=0)
    assert tally.faults == []
    assert len(tally.steps) >= 6


def test_a_copy_that_complains_is_a_fault_even_if_it_is_killed_first(tmp_path, monkeypatch):
    program = "import sys, time; print('owed', file=sys.stderr); print(0); time.sleep(60)"
    monkeypatch.setattr("soak.storage._WRITER", ("-u", "-c", program))
    faults = soak(Home(tmp_path), rounds=1, seed=0).faults
    assert {"copy one: owed", "copy two: owed"} <= set(faults)


def test_the_audit_notices_what_is_missing_or_torn(tmp_path):
    home, step = Home(tmp_path), Step("one", 3)
    home.maps.mkdir()
    step.files(home)[0].write_bytes(step.content[:4_096])
    assert len(list(lost_scores(home, [step]))) == 2
    assert len(list(lost_progress(home, [step]))) == 1
    assert len(list(lost_saved_games(home, [step]))) == 1
    assert len(list(lost_zips(home, [step]))) == 2
    assert len(list(lost_files(home, step))) == 2
    assert len(list(lost_settings(home, step))) == 1
