"""The files of games that were put down."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from pacman.storage.home import Home
from pacman.storage.saved_games import SavedGames, SaveMetadata
from pacman.storage.scores import Outdone, ScoreStore, ScoreTable
from tests.storage.examples import plan_for, recorded, sealed, with_value


@pytest.fixture
def store(tmp_path):
    return SavedGames(Home(tmp_path))


@pytest.fixture
def file(tmp_path):
    return SavedGames(Home(tmp_path)).save(
        recorded(plan_for(), 30), SaveMetadata(game="id", slowed=True), "First"
    )


def resealed(file, path, value):
    content = json.loads(file.read_bytes())
    del content["digest"]
    return sealed(with_value(content, path, value))


def test_games_come_back_whole_and_the_newest_first(store, file):
    for number in range(10):
        store.save(recorded(plan_for("grid"), 5), SaveMetadata(game="other"), str(number))
    *later, first = store.all()
    assert [each.title for each in later] == list("9876543210")
    assert first.metadata == SaveMetadata(game="id", slowed=True)
    assert (first.replay().ticks, first.replay().differences()) == (30, [])


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: b"",
        lambda file: b"[" * 100_000,
        lambda file: file.read_bytes()[:-40],
        lambda file: file.read_bytes().replace(b'"slowed":true', b'"slowed":false'),
        lambda file: resealed(file, ["slowed"], "yes"),
        lambda file: resealed(file, ["replay", "final_state"], None),
    ],
)
def test_a_damaged_file_is_kept_aside_and_the_player_told(store, file, damage):
    file.write_bytes(damaged := damage(file))
    assert store.all() == []
    [kept] = file.parent.iterdir()
    assert kept.read_bytes() == damaged
    assert store.take_notices() == [f"A saved game was damaged, and is kept aside as {kept.name}."]


def test_no_changed_byte_makes_reading_raise(store, file):
    sound, random = file.read_bytes(), Random(1)
    for index in random.sample(range(len(sound) - 1), 40):
        file.write_bytes(sound[:index] + bytes([sound[index] ^ 1]) + sound[index + 1 :])
        assert SavedGames(Home(file.parents[1])).all() == []


@pytest.mark.parametrize("path", [["version"], ["replay", "version"], ["replay", "rules"]])
def test_a_newer_file_is_left_alone(store, file, path):
    file.write_bytes(newer := resealed(file, path, 99))
    assert store.all() == store.all() == []
    assert store.take_notices() == ["A saved game is from a newer version, and is left untouched."]
    assert file.read_bytes() == newer


def test_of_two_results_of_one_game_the_better_stays(tmp_path):
    scores, table = ScoreStore(Home(tmp_path)), ScoreTable("classic", "map", "")
    scores.add(table, "Ann", 100, 1, None, game="hers")
    first = scores.add(table, "Bob", 10, 1, None, game="his")
    assert scores.add(table, "Again", 10, 1, None, game="his") == first
    assert scores.add(table, "Better", 999, 1, None, game="his").place == 1
    with pytest.raises(Outdone):
        scores.add(table, "Worse", 500, 1, None, game="his")
    assert [(each.name, each.score) for each in scores.top(table)] == [
        ("Better", 999),
        ("Ann", 100),
    ]


def test_a_game_that_a_window_holds_is_neither_offered_nor_removed(tmp_path, store, file):
    [saved] = store.all()
    slot = SavedGames(Home(tmp_path)).take(saved)
    store.forget(saved)
    assert (store.all(), store.take(saved), file.exists()) == ([], None, True)
    slot.release()
    assert store.all() == [saved]
    store.forget(saved)
    assert list(file.parent.iterdir()) == []


def test_the_stored_example_opens(tmp_path, store):
    (tmp_path / "saved").mkdir()
    shutil.copy(Path(__file__).with_name("example-1.save"), tmp_path / "saved")
    [saved] = store.all()
    assert saved.metadata == SaveMetadata(game="id", pack_path="a", pack_key="b", level_key="c")
    assert (saved.replay().ticks, saved.replay().differences()) == (60, [])
