"""A fault of the score file or its folder is told to the player, and destroys nothing."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from unittest.mock import Mock

import pytest

from pacman.storage import database
from pacman.storage.home import Home
from pacman.storage.scores import ScoreStore, ScoreTable
from pacman.system.lock import locked

TABLE = ScoreTable("classic", "new-map", "0123456789abcdef")


@pytest.fixture
def home(tmp_path):
    """A folder with one score in it."""
    home = Home(tmp_path)
    ScoreStore(home).add(TABLE, "Ann", 100, 1, b"replay" * 2_000)
    return home


@pytest.fixture
def store(home):
    return ScoreStore(home)


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def names(store):
    return [score.name for score in store.top(TABLE)]


DAMAGES = {
    "text": lambda path: path.write_text("not a database\n" * 50),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:5_000]),
    "garbled schema": lambda path: path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE scores", b"CREATE \xff\xfeBLE scores")
    ),
    "no table": lambda path: run_sql(path, "DROP TABLE scores"),
    "another program's": lambda path: run_sql(path, "PRAGMA user_version = 0"),
    "wrong type": lambda path: run_sql(path, "UPDATE scores SET score = 'many'"),
}


@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
@pytest.mark.parametrize("read_first", [True, False])
def test_a_damaged_file_is_kept_aside_and_scores_go_on(home, store, damage, read_first):
    damage(home.scores)
    damaged = home.scores.read_bytes()
    if read_first:
        assert store.top(TABLE) == []
    assert store.add(TABLE, "Bob", 10, 1, None).place == 1
    assert store.take_notices() == [
        "The score file was damaged, and is kept aside as scores.sqlite.damaged-1."
    ]
    assert (home.folder / "scores.sqlite.damaged-1").read_bytes() == damaged
    assert (names(store), store.saving, store.take_notices()) == (["Bob"], True, [])


def test_a_second_damaged_file_does_not_replace_the_first(home, store):
    for content in "first" * 50, "second" * 50:
        home.scores.write_text(content)
        store.tables()
    kept = sorted(home.folder.glob("*.damaged-*"))
    assert [path.read_text() for path in kept] == ["first" * 50, "second" * 50]


def test_copies_that_find_the_damage_together_set_it_aside_once(home):
    DAMAGES["text"](home.scores)
    with ThreadPoolExecutor(5) as pool:
        assert all(pool.map(lambda name: ScoreStore(home).add(TABLE, name, 1, 1, None), "abcde"))
    assert sorted(names(ScoreStore(home))) == list("abcde")
    assert len(list(home.folder.glob("*.damaged-*"))) == 1


def test_no_changed_byte_makes_a_call_raise(home):
    sound, random = home.scores.read_bytes(), Random(1)
    in_use = [index for index, byte in enumerate(sound[:12_288]) if byte or index < 120]
    for index in random.sample(in_use, 60):
        home.scores.write_bytes(sound[:index] + random.randbytes(1) + sound[index + 1 :])
        store = ScoreStore(home)
        store.replay(1)
        for table in store.tables():
            store.top(table)
        assert store.add(TABLE, "Bob", 10, 1, None) or store.take_notices()


def files_in(home):
    return [path for path in home.folder.iterdir() if path.suffix != ".lock"]


def test_an_emptied_file_is_told_of_and_begun_anew(home, store):
    home.scores.write_bytes(b"")
    assert store.top(TABLE) == []
    assert store.add(TABLE, "Bob", 10, 1, None).place == 1
    assert store.take_notices() == ["The score file was found empty. Any scores in it are lost."]


def test_a_newer_file_is_left_untouched(home, store):
    run_sql(home.scores, "PRAGMA user_version = 2; ALTER TABLE scores RENAME TO results")
    newer = home.scores.read_bytes()
    assert (store.top(TABLE), store.saving) == ([], False)
    assert store.add(TABLE, "Bob", 10, 1, None) is None
    store.rename(1, "Bob")
    [notice] = store.take_notices()
    assert "newer version" in notice
    assert [path.read_bytes() for path in files_in(home)] == [newer]


def test_a_locked_file_is_not_a_damaged_one(home, store, monkeypatch):
    monkeypatch.setattr(database, "READ_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(database, "WRITE_PATIENCE_SECONDS", 0)
    with closing(sqlite3.connect(home.scores)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert (store.top(TABLE), store.failed, store.saving) == ([], True, True)
        assert (store.add(TABLE, "Bob", 10, 1, None), store.saving) == (None, False)
    assert store.take_notices() == [
        "Scores cannot be shown because another program has locked the score file.",
        "Scores are not saved because another program has locked the score file.",
    ]
    store.add(TABLE, "Cy", 10, 1, None)
    assert (names(store), store.saving) == (["Ann", "Cy"], True)


def test_a_folder_that_cannot_be_made_is_told_once(home):
    store = ScoreStore(Home(home.scores / "inside a file"))
    assert store.top(TABLE) == []
    assert [store.add(TABLE, "Bob", 10, 1, None) for _ in range(2)] == [None, None]
    [notice] = store.take_notices()
    assert notice.startswith("Scores are not saved because")
    assert not store.saving


def test_a_folder_in_the_files_place_is_left_alone(home, store):
    home.scores.unlink()
    home.scores.mkdir()
    assert store.add(TABLE, "Bob", 10, 1, None) is None
    assert (store.saving, list(files_in(home))) == (False, [home.scores])


def test_a_copy_that_dies_in_mid_write_leaves_the_scores_as_they_were(home, store):
    before = home.scores.read_bytes()
    dies = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1])
connection.execute("PRAGMA cache_size = 1")
connection.execute("UPDATE scores SET name = 'torn', replay = zeroblob(500000)")
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", dies, home.scores], check=True)
    assert home.scores.read_bytes() != before
    assert (names(store), store.take_notices()) == (["Ann"], [])


def test_no_copy_opens_the_file_while_another_may_be_replacing_it(home, store, monkeypatch):
    monkeypatch.setattr(database, "READ_PATIENCE_SECONDS", 0)
    with locked(home.scores):
        assert (store.top(TABLE), store.failed, store.saving) == ([], True, True)
    assert names(store) == ["Ann"]


def test_scores_show_from_a_folder_where_no_lock_can_be_made(home, store, monkeypatch):
    monkeypatch.setattr(database.os, "access", lambda path, mode: False)
    monkeypatch.setattr(database, "locked", Mock(side_effect=PermissionError))
    assert names(store) == ["Ann"]
