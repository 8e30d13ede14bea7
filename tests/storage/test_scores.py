"""The top five, in a folder where all is well."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest

from pacman.storage.home import Home
from pacman.storage.scores import Score, ScoreStore, ScoreTable

TABLE = ScoreTable("classic", "new-map", "0123456789abcdef")

FIRST_RELEASE = """
    PRAGMA user_version = 1;
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        mode TEXT NOT NULL, map TEXT NOT NULL, fingerprint TEXT NOT NULL,
        name TEXT NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL, date TEXT NOT NULL,
        replay BLOB
    );
    INSERT INTO scores
    VALUES (4, 'classic', 'new-map', '0123456789abcdef', 'Zoë', 2600, 2, '2026-12-25', x'7b7d');
"""


@pytest.fixture
def home(tmp_path):
    # These mean something in an SQLite address. Windows allows no ? in a name.
    return Home(tmp_path / "not" / ("there#%yet" if os.name == "nt" else "there?#%yet"))


@pytest.fixture
def store(home):
    return ScoreStore(home)


def fill(store, scores):
    return [store.add(TABLE, f"#{n}", score, 1, b"replay") for n, score in enumerate(scores)]


def test_a_file_of_the_first_release_still_opens(home, store):
    home.folder.mkdir(parents=True)
    with closing(sqlite3.connect(home.scores)) as connection:
        connection.executescript(FIRST_RELEASE)
    assert store.top(TABLE) == [Score(4, "Zoë", 2600, 2, "2026-12-25", has_replay=True)]
    assert store.replay(4) == b"{}"
    assert store.add(TABLE, "new", 10, 1, None).place == 2


def test_reading_creates_nothing(store, tmp_path):
    assert (store.tables(), store.top(TABLE), store.replay(1)) == ([], [], None)
    assert (store.saving, store.take_notices()) == (True, [])
    assert not any(tmp_path.iterdir())


def test_a_score_is_there_for_the_next_run(home, store):
    day_before = date.today()
    placing = store.add(TABLE, "Ann", 2600, 3, None)
    [score] = ScoreStore(home).top(TABLE)
    assert score == Score(placing.id, "Ann", 2600, 3, score.date, has_replay=False)
    assert day_before <= date.fromisoformat(score.date) <= date.today()


def test_the_best_five_are_kept_and_an_equal_earlier_score_stays_ahead(store):
    placings = fill(store, [30, 50, 30, 10, 40, 10, 20])
    assert [placing and placing.place for placing in placings] == [1, 1, 3, 4, 2, None, 5]
    assert [score.name for score in store.top(TABLE)] == ["#1", "#4", "#0", "#2", "#6"]


def test_a_score_that_is_pushed_out_takes_its_replay_along(store):
    first, second, *_ = fill(store, [1, 2, 3, 4, 5, 6])
    assert (store.replay(first.id), store.replay(second.id)) == (None, b"replay")


def test_renaming_changes_that_score_alone(store):
    pushed_out, kept, *_ = fill(store, [1, 2, 3, 4, 5, 6])
    store.rename(kept.id, "Ann")
    store.rename(pushed_out.id, "too late")
    assert [score.name for score in store.top(TABLE)] == ["#5", "#4", "#3", "#2", "Ann"]


def test_tables_do_not_compete(store):
    fill(store, [100] * 5)
    others = [TABLE._replace(**{field: "other"}) for field in ScoreTable._fields]
    assert [store.add(table, "Ann", 1, 1, None).place for table in others] == [1, 1, 1]
    assert sorted(store.tables()) == sorted([TABLE, *others])
    assert len(store.top(TABLE)) == 5


@pytest.mark.parametrize(
    "text", ["", "007", "Zoë 吃豆人 👻", "'); DROP TABLE scores;--", '"\n\x1b[2J', "a\0b", "\ud800"]
)
def test_names_of_players_and_maps_are_any_text(store, text):
    table = TABLE._replace(map=text)
    store.add(TABLE._replace(map=text + "\0"), "neighbour", 1, 1, None)
    store.add(table, text, 20, 1, None)
    store.rename(store.add(table, "before", 10, 1, None).id, text)
    assert [score.name for score in store.top(table)] == [text, text]
    assert table in store.tables()


def test_copies_that_start_on_a_new_file_together_lose_nothing(home):
    def play(score):
        return ScoreStore(home).add(TABLE, "Ann", score, 1, None)

    with ThreadPoolExecutor(5) as pool:
        assert all(pool.map(play, range(5)))
    assert [score.score for score in ScoreStore(home).top(TABLE)] == [4, 3, 2, 1, 0]
