"""Medals and best runs, and the levels that they open."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pacman.storage.fingerprints import LevelKey
from pacman.storage.home import Home
from pacman.storage.progress import ProgressStore, Record, open_levels
from pacman.storage.replays.file import decode_replay

KEY = LevelKey("pack", "level")


def run(medals, ticks=100, score=10):
    return Record(frozenset(medals.split()), ticks, score)


def stored(store):
    return [each.record for each in store.runs()[KEY] if each.key == KEY][:1]


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


@pytest.fixture
def store(home):
    return ProgressStore(home)


def test_medals_from_different_runs_add_up_and_the_quickest_run_is_kept(home, store):
    store.add(KEY, run("finished par", 100), b"quick")
    store.add(KEY, run("finished unharmed", 101, 999), b"slow")
    later = ProgressStore(home)
    assert stored(later) == [run("finished par unharmed", 100)]
    assert later.replay(KEY) == b"quick"
    store.add(KEY, run("finished", 99), b"quicker")
    assert stored(later) == [run("finished par unharmed", 99)]
    assert later.replay(KEY) == b"quicker"


def test_in_a_rush_the_most_points_are_best(store):
    for score in 20, 30, 10:
        store.add(KEY, run("finished", score=score), str(score).encode(), by_points=True)
    assert store.replay(KEY) == b"30"


@pytest.mark.parametrize(
    ("finished", "opened"),
    [("......", "o....."), ("x.....", "ooo..."), ("x.x...", "ooooo."), ("....x.", "o...oo")],
)
def test_a_finished_level_opens_the_next_two(finished, opened):
    records = [run("finished") if mark == "x" else None for mark in finished]
    assert open_levels(records, [None] * 6) == [mark == "o" for mark in opened]


def test_a_level_that_needs_medals_opens_by_them_alone():
    records = [run("finished"), run("finished"), None, None]
    assert open_levels(records, [None, None, 3, 2]) == [True, True, False, True]


def test_a_damaged_file_is_kept_aside_and_the_player_told(home, store):
    home.progress.write_bytes(b"damaged" * 99)
    store.add(KEY, run("finished"), None)
    assert store.take_notices() == [
        "The progress file was damaged, and is kept aside as progress.sqlite.damaged-1."
    ]
    assert (home.folder / "progress.sqlite.damaged-1").read_bytes() == b"damaged" * 99
    assert stored(ProgressStore(home)) == [run("finished")]


def test_a_newer_file_is_left_alone_and_levels_still_open_until_the_window_closes(home, store):
    with closing(sqlite3.connect(home.progress)) as connection:
        connection.execute("PRAGMA user_version = 2")
    newer = home.progress.read_bytes()
    store.add(KEY, run("finished par"), None)
    store.add(KEY, run("finished", 90), None)
    assert stored(store) == [run("finished par", 90)]
    [notice] = store.take_notices()
    assert "newer version" in notice
    assert home.progress.read_bytes() == newer


def test_the_stored_example_opens(home, store):
    shutil.copy(Path(__file__).with_name("progress-1.sqlite"), home.progress)
    assert stored(store) == [run("finished unharmed", 100, 10)]
    assert decode_replay(store.replay(KEY), "best").differences() == []
