"""These files stand for users' own. If one fails, mend the game and not the file."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pacman import load_config
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.packs.themes import open_theme
from pacman.modes.factory import plan_game
from pacman.play.campaign import Campaign
from pacman.play.session import Session
from pacman.storage.home import Home
from pacman.storage.progress import ProgressStore
from pacman.storage.replays.file import decode_replay, load_replay
from pacman.storage.saved_games import SavedGames
from pacman.storage.scores import ScoreStore, table_for
from pacman.storage.settings import Settings, SettingsStore
from pacman.storage.user_data import UserData
from pacman.ui.theme.choosing import load_theme

HERE = Path(__file__).parent


def test_a_user_folder_of_the_first_release_opens_whole(tmp_path):
    home = Home(shutil.copytree(HERE / "first-release", tmp_path / "home"))
    assert SettingsStore(home).current == Settings(muted=True, name="Ann")
    catalogue, scores = MapCatalogue(home.maps), ScoreStore(home)
    [score] = scores.top(table_for(plan_game("classic", catalogue, maze=catalogue.load("tiny"))))
    assert (score.name, score.score) == ("Ann", 300)
    assert decode_replay(scores.replay(score.id), "score").differences() == []
    assert load_replay(home.last_replay).differences() == []


def test_a_pack_opens():
    config = load_config(HERE / "pack.zip")
    assert (config.title, config.author, config.warnings) == ("Two walks", "You", [])
    found = [(level.goal.type, level.dark, level.par) for level in config.levels]
    assert found == [("clear", False, 20), ("rush", True, 30)]
    assert [maze.size for maze in config.mazes()] == [(8, 3), (11, 5)]


@pytest.mark.parametrize(
    ("old", "new"),
    [("", ""), ("Two walks", "Renamed"), ('"You"', '"Me"'), ('"par": 20', '"par": 21')],
)
def test_the_second_releases_medals_carry_over_even_to_an_edited_pack(tmp_path, old, new):
    home = Home(shutil.copytree(HERE / "second-release", tmp_path / "home"))
    shutil.unpack_archive(HERE / "pack.zip", tmp_path / "pack")
    config = tmp_path / "pack" / "config.json"
    assert old in config.read_text()
    config.write_text(config.read_text().replace(old, new))
    every = frozenset({"finished", "unharmed", "par"})
    records = Campaign(tmp_path / "pack").records(ProgressStore(home))
    assert records == [(every, 20, 30), (every, 120, 310)]


@pytest.mark.parametrize(("name", "layout", "maps"), [("run", 2, 2), ("garden", 1, 1)])
def test_a_packs_replays_verify(name, layout, maps):
    path = HERE / f"{name}.replay"
    replay = load_replay(path)
    assert (json.loads(path.read_bytes())["version"], len(replay.plan.mazes)) == (layout, maps)
    assert replay.differences() == []


def test_a_theme_opens():
    theme, problems = load_theme(open_theme(HERE / "theme"))
    assert (theme.name("pacman"), theme.clips["pacman.move"].size, problems) == ("Moth", 1.5, [])


def test_the_second_releases_games_of_gentle_are_in_todays_table(tmp_path):
    home = Home(shutil.copytree(HERE / "second-release", tmp_path / "home"))
    scores, table = ScoreStore(home), table_for(plan_game("gentle", MapCatalogue()))
    scores.add(table, "Bob", 1, 1, None)
    assert [score.name for score in scores.top(table)] == ["Ann", "Bob"]
    assert scores.tables() == [table]
    [saved] = SavedGames(home).all()
    assert (table_for(saved.replay().plan), saved.replay().differences()) == (table, [])


def test_a_user_folder_of_the_third_release_opens_whole(tmp_path):
    home = Home(shutil.copytree(HERE / "third-release", tmp_path / "home"))
    user = UserData(home, MapCatalogue())
    diary = user.diary.current
    assert (diary.dawns, len(diary.met)) == ([1], 24)
    [table] = user.scores.tables()
    assert [each.score for each in user.scores.top(table)] == [139_200, 109_090]
    assert load_replay(home.last_replay).differences() == []
    garden, visited, bower = map(Session.taken_up, user.saved_games.all())
    assert garden.options.place.campaign.number_of(garden.options.place.key) == 2
    assert [visitor.name for visitor in visited.game.world.hazards] == ["dragonfly"]
    assert bower.game.describe()["night"]["offer"] == ["wisp", "tailwind", "open_door"]
    assert load_config(home.packs / "two-walks.zip").title == "Two walks"
    theme, _ = load_theme(open_theme(home.themes / user.settings.current.theme))
    assert (theme.name("pacman"), user.take_notices()) == ("Moth", [])


def test_a_game_that_the_third_release_has_counted_is_not_counted_again(tmp_path):
    home = Home(shutil.copytree(HERE / "third-release", tmp_path / "home"))
    scores = ScoreStore(home)
    with closing(sqlite3.connect(home.scores)) as connection:
        [_, (game,)] = connection.execute("SELECT game FROM counted ORDER BY rowid")
    [table] = scores.tables()
    assert scores.add(table, "Again", 139_200, 9, None, game=game).place == 1
    assert len(scores.top(table)) == 2
