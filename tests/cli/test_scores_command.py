import json
import sqlite3
from contextlib import closing

import pytest

from pacman import parse_map
from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.maze import Maze
from pacman.storage.home import Home
from pacman.storage.replays.file import encode_replay
from pacman.storage.scores import ScoreStore, ScoreTable, table_for
from tests.storage.examples import SMALL_MAP, plan_for, recorded

TABLE = ScoreTable("classic", "new-map", "0123456789abcdef")


@pytest.fixture
def store():
    return ScoreStore(Home.default())


@pytest.fixture
def replay():
    return encode_replay(recorded(plan_for(maze=MapCatalogue().bundled("new-map")), 1))


def test_with_no_scores_it_says_so_and_creates_nothing(command, pacman_home):
    assert command("scores") == (0, "No scores yet.\n", "")
    assert command("scores", "--json") == (0, "[]\n", "")
    assert not any(pacman_home.iterdir())


def test_it_prints_the_best_first(command, store, replay):
    store.add(TABLE, "Ann", 90, 1, replay)
    store.add(TABLE, "Zoë", 12_600, 3, b"replay")
    second_day, first_day = (score.date for score in store.top(TABLE))
    assert command("scores").out.splitlines() == [
        "classic on Lantern Walk",
        f"  1.    12,600  level 3   {second_day}  Zoë",
        f"  2.        90  level 1   {first_day}  Ann",
    ]
    [table] = json.loads(command("scores", "--json").out)
    assert (table["mode"], table["map"]) == ("classic", "new-map")
    assert table["scores"] == [
        {"name": "Zoë", "score": 12_600, "level": 3, "date": second_day},
        {"name": "Ann", "score": 90, "level": 1, "date": first_day},
    ]


def test_two_tables_of_one_map_name_are_told_apart(command, store, replay):
    for table in TABLE, TABLE._replace(fingerprint="fedcba9876543210"):
        store.add(table, "Ann", 10, 1, replay)
    titles = [paragraph.splitlines()[0] for paragraph in command("scores").out.split("\n\n")]
    assert titles == [
        f"classic on Lantern Walk (version {code})" for code in ("01234567", "fedcba98")
    ]
    assert len({table["fingerprint"] for table in json.loads(command("scores", "--json").out)}) == 2


def test_only_the_bundled_map_gets_its_title(command, store):
    own = plan_for(maze=Maze(parse_map(SMALL_MAP).rows, name="new-map"))
    bundled = plan_for(maze=MapCatalogue().bundled("new-map"))
    for plan in bundled, own, bundled._replace(pack="map"):
        store.add(table_for(plan), "Ann", 10, 1, encode_replay(recorded(plan, 1)))
    titles = [paragraph.splitlines()[0] for paragraph in command("scores").out.split("\n\n")]
    assert titles == ["classic on map", "classic on Lantern Walk", "classic on new-map"]


def test_names_cannot_drive_the_terminal(command, store):
    name = "\x1b[2J\0\n\ud800"
    store.add(TABLE._replace(map=name), name, 10, 1, None)
    assert command("scores").out.count(r"\x1b[2J\x00\n\ud800") == 2
    assert json.loads(command("scores", "--json").out)[0]["scores"][0]["name"] == name


def test_a_damaged_file_is_a_warning(command):
    Home.default().scores.write_text("not a database\n" * 50)
    status, out, err = command("scores", "--json")
    assert (status, out) == (0, "[]\n")
    assert "kept aside as scores.sqlite.damaged-1" in err


def test_a_newer_file_is_an_error(command):
    with closing(sqlite3.connect(Home.default().scores)) as connection:
        connection.execute("PRAGMA user_version = 2")
    status, out, err = command("scores")
    assert (status, out) == (1, "")
    assert "newer version" in err
