"""The garden and other packs, level by level; the maze of the day; and Gentle."""

import json
import shutil
from datetime import date
from pathlib import Path

import pygame
import pytest

from pacman.play import daily
from pacman.play.campaign import Campaign
from pacman.storage.envelope import digest
from pacman.storage.fingerprints import plain_rows
from pacman.storage.scores import table_for
from pacman.ui.theme.theme import own_theme
from pacman.ui.widgets.canvas import Canvas
from tests.window.driver import write_config

pytestmark = pytest.mark.usefixtures("small_window")

EASY = "######\n#.P#b#\n######\n"
LOST = "#######\n#b..P.#\n#######\n"


def write_pack(folder, maps, **keys):
    """Each level has a par of its own, which the one dewdrop of `EASY` always meets."""
    folder.mkdir(parents=True, exist_ok=True)
    path = Path(write_config(folder, "0.txt", levels=len(maps)))
    config = json.loads(path.read_text()) | {"name": "Mine"} | keys
    for place, (level, text) in enumerate(zip(config["levels"], maps, strict=True)):
        (folder / f"{place}.txt").write_text(text)
        level |= {"map": f"{place}.txt", "par": 5 + place}
    path.unlink()
    (folder / "config.json").write_text(json.dumps(config))
    return folder


@pytest.fixture
def pack(pacman_home):
    return write_pack(pacman_home / "packs" / "mine", [EASY, LOST, EASY, EASY])


@pytest.fixture
def player(window, pack):
    player = window()
    player.choose("More to Play", "Level Packs", "Mine", "Level by level")
    return player


def finish(player):
    while not player.game.over:
        player.stage.tick()
    player.frames(1)


def medal_counts(player, pack):
    return [
        len(each.medals) if each else 0 for each in Campaign(pack).records(player.app.user.progress)
    ]


def test_the_main_choices_are_in_plain_view(window):
    labels = [entry.label for entry in window().scene.entries()]
    assert labels[:3] == ["Play", "The Garden", "The Long Night"]
    assert {"Map Selection", "High Scores", "Credits", "Exit"} <= set(labels)


def test_the_map_has_a_clearing_for_each_level_of_the_garden():
    assert len(own_theme().clearings) >= len(Campaign().levels)


def test_new_medals_sound_once_and_one_key_leads_on(player, pack):
    player.tap("return")
    finish(player)
    player.wait(2)
    assert (player.sounds.count("medal"), medal_counts(player, pack)) == (3, [3, 0, 0, 0])
    player.tap("r")
    finish(player)
    player.wait(2)
    assert (player.sounds.count("medal"), player.stored_scores()) == (3, [])
    player.tap("return")
    assert player.game.level == 2


def test_a_lost_level_wins_nothing_and_its_retry_is_in_play_within_a_second(window, pack):
    player = window("play", pack, "--mode", "garden", "--level", 2)
    finish(player)
    player.tap("return")
    assert (player.game.level, player.game.phase) == (2, "ready")
    player.until(lambda: player.game.phase == "playing", seconds=1)
    assert medal_counts(player, pack) == [0, 0, 0, 0]


def test_a_locked_level_does_not_start_until_one_of_the_two_before_it_is_finished(player):
    player.tap("right", "right", "return")
    assert player.scene_name == "LevelSheets"
    player.tap("home", "return")
    finish(player)
    player.tap("escape")
    assert player.scene.menu.selected == 1
    player.tap("right", "right", "return", "left", "return")
    assert player.game.level == 3


def test_the_best_run_can_be_watched(player):
    player.tap("return")
    finish(player)
    ending = player.game.describe()
    player.tap("escape", "left", "r")
    finish(player)
    assert (player.scene_name, player.game.describe()) == ("ReplayScene", ending)


def test_medals_survive_edits_to_other_levels_and_zipping(player, pack, tmp_path):
    player.tap("return")
    finish(player)
    config = json.loads((pack / "config.json").read_text())
    first, second, *_ = config["levels"]
    second |= {"levelNo": 1, "pacmanSpeed": 3}
    first |= {"levelNo": 2, "name": "Renamed"}
    twin = first | {"levelNo": 3}
    (pack / "config.json").write_text(json.dumps(config | {"levels": [second, first, twin]}))
    zipped = Path(shutil.make_archive(tmp_path / "moved", "zip", pack))
    assert medal_counts(player, pack) == medal_counts(player, zipped) == [0, 3, 0]


@pytest.mark.parametrize("aid", ["--autopilot", "--practice", "--watch"])
def test_an_aided_game_keeps_no_medals(window, pack, aid):
    player = window("play", pack, "--mode", "garden", aid)
    finish(player)
    assert (player.scene_name, medal_counts(player, pack)) == ("Results", [0, 0, 0, 0])


def test_a_resumed_level_keeps_its_medals_and_leads_on(player, pack):
    player.tap("return", "p")
    player.choose("Save and quit")
    player.tap("return", "return")
    finish(player)
    player.tap("return")
    assert (player.game.level, medal_counts(player, pack)) == (2, [3, 0, 0, 0])


def test_a_saved_level_outlives_its_pack(player, pack):
    player.tap("return", "p")
    player.choose("Save and quit")
    shutil.rmtree(pack)
    player.tap("return", "return")
    finish(player)
    player.tap("escape", "escape")
    player.choose("The Garden")
    assert player.scene_name == "GardenMap"


def test_the_last_level_leads_to_the_ending(window, pack):
    player = window("play", pack, "--mode", "garden", "--level", 4)
    finish(player)
    player.tap("return", "return")
    assert player.scene_name == "LastPage"
    player.tap("return")
    assert player.scene_name == "LevelSheets"


def test_a_pack_is_remembered_for_the_garden_and_for_classic(player, window):
    player.tap("tab")
    player.choose("Mine", "As one classic run")
    player = window()
    player.choose("The Garden")
    assert player.scene.campaign.config.title == "Mine"
    player.tap("escape")
    player.choose("Play")
    assert (player.game.mode, player.stage.plan.map_name) == ("classic", "Mine")


def test_a_long_pack_turns_its_sheets(window, pacman_home):
    write_pack(pacman_home / "packs" / "long", [EASY] * 95)
    player = window()
    player.choose("More to Play", "Level Packs", "Mine", "Level by level")
    player.tap("page down", "page down", "right", "right", "right", "right")
    assert (player.scene.menu.selected, player.scene.shown()) == (84, range(80, 95))


def test_a_click_on_a_clearing_starts_its_level(window):
    player = window()
    player.choose("The Garden")
    player.click(Canvas(player.surface, player.app.art).point(*player.scene.spot(0)))
    assert (player.game.mode, player.game.level) == ("garden", 1)


def test_the_night_of_a_day_never_changes_and_the_next_day_has_another():
    """The digest was taken once. If it moves, players no longer share Tonight."""
    plan, later = (daily.tonight(date(2027, 1, day)) for day in (1, 2))
    assert (plan.seed, digest(list(map(plain_rows, plan.mazes)))[:8]) == (20270101, "8c5cc985")
    assert later.first_maze.rows != plan.first_maze.rows


def test_a_maze_of_the_day_from_release_2_is_continued_and_scores_under_its_date(window):
    player = window()
    folder = player.app.user.home.saved_games
    folder.mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "storage" / "daily-1.save", folder / "1-a.save")
    player.scene.on_enter()
    player.tap("return", "return")
    finish(player)
    [table] = player.app.user.scores.tables()
    assert (player.game.rules.goal, table.map) == ("rush", "2027-01-01")


def test_gentle_is_beside_classic_with_a_table_of_its_own(window):
    player = window()
    classic = player.scene._plan
    player.tap("right", "return")
    gentle = player.stage.plan
    assert gentle.first_maze.rows == classic.first_maze.rows
    assert gentle.tuning.lives > classic.tuning.lives
    assert table_for(gentle)[:2] == ("gentle", "new-map")


def test_a_dropped_pack_with_pars_opens_level_by_level(window, tmp_path):
    player = window("play")
    folder = write_pack(tmp_path / "dropped", [EASY, EASY])
    player.post(pygame.DROPFILE, file=str(folder))
    player.frames(1)
    player.choose("Only play it")
    player.tap("return")
    finish(player)
    assert medal_counts(player, folder) == [3, 0]
