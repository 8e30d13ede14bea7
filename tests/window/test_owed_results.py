"""A result is stored whole, or stays owed until it is."""

import shutil
import sys
from pathlib import Path

import pygame
import pytest

from pacman.content.maps.catalogue import MapCatalogue
from pacman.storage.home import Home
from pacman.storage.user_data import UserData
from soak.games import disk_with_room_for
from tests.window.driver import DOOMED, write_config

# With capsys, what is printed goes to no file.
pytestmark = pytest.mark.usefixtures("small_window", "capsys")
needs_a_full_disk = pytest.mark.skipif(sys.platform == "win32", reason="no limit on a file's size")


@pytest.fixture
def on_disk(pacman_home):
    return lambda: UserData(Home(pacman_home), MapCatalogue())


def at_its_end(window, *arguments):
    """The next frame finds the game over."""
    player = window("play", *arguments)
    player.fly_until(lambda: player.game.over)
    assert player.game.phase == "won"
    return player


def last_page(player):
    player.until(lambda: player.scene_name != "Play")
    while player.scene_name == "LastPage":
        player.tap("return")
    return player.scene


@needs_a_full_disk
@pytest.mark.parametrize("chance", [pygame.WINDOWFOCUSGAINED, pygame.QUIT])
def test_a_dawn_on_a_full_disk_is_announced_and_stored_once_there_is_room(window, on_disk, chance):
    player = at_its_end(window, "--mode", "night", "--seed", 2)
    with disk_with_room_for(0):
        ending = last_page(player)
    assert (ending._result.remark, ending._news()) == (
        "Not stored yet. The game will try again.",
        "",
    )
    player.post(chance)
    player.frames(1)
    assert ending._news() == "The Half Moon is open."
    user = on_disk()
    assert (user.diary.current.dawns, user.saved_games.all()) == ([1], [])
    assert user.scores.best_by_mode() == {"night": ending._game.score}
    assert user.take_notices() == []


@needs_a_full_disk
def test_medals_won_on_a_full_disk_are_written_at_the_next_chance(window, on_disk):
    player = at_its_end(window, "--mode", "garden", "--seed", 1)
    with disk_with_room_for(0):
        last_page(player)
        player.tap("escape", "escape")
        assert player.scene._garden.words == "Medals not stored yet"
    assert on_disk().progress.is_empty
    player.choose("Credits", "Back")
    assert not on_disk().progress.is_empty


@needs_a_full_disk
def test_the_window_asks_before_it_closes_on_a_result_that_is_nowhere_on_disk(window, on_disk):
    player = at_its_end(window, "--mode", "garden", "--seed", 1)
    with disk_with_room_for(0):
        last_page(player)
        player.post(pygame.QUIT)
        player.frames(1)
    assert player.scene.title == "A result is not stored"
    player.choose("Try again")
    assert (player.app.scenes, on_disk().progress.is_empty) == ([], False)


@needs_a_full_disk
def test_a_first_write_that_fails_reports_no_lost_scores(window, map_file, tmp_path, on_disk):
    player = window("play", write_config(tmp_path, map_file(DOOMED)))
    with disk_with_room_for(0):
        player.until_ending()
    user = on_disk()
    assert (user.scores.tables(), user.take_notices()) == ([], [])


@pytest.mark.parametrize("blocked", ["scores.sqlite", "night.json"])
def test_the_next_start_stores_whatever_part_was_still_owed(window, pacman_home, on_disk, blocked):
    (pacman_home / blocked).mkdir()
    player = at_its_end(window, "--mode", "night", "--seed", 2)
    score = last_page(player)._game.score
    player.post(pygame.QUIT)
    player.frames(1)
    assert player.app.scenes == []
    (pacman_home / blocked).rmdir()
    player = window()
    player.until_scene("Title")
    assert player.scene.entries()[0].label == "Play"
    assert (player.stored_scores(), on_disk().diary.current.dawns) == ([("PLAYER", score)], [1])


@pytest.fixture
def third_release(pacman_home):
    shutil.copytree(
        Path(__file__).parents[1] / "stored/third-release", pacman_home, dirs_exist_ok=True
    )


@pytest.mark.usefixtures("third_release")
def test_a_level_saved_by_another_installation_leads_on_in_todays_garden(window):
    player = window()
    assert player.scene._choice.run == player.scene._choice.pack
    player.choose("Continue")
    player.fly_until(lambda: player.game.over)
    assert "Next level" in [each.label for each in last_page(player).entries()]
    player.choose("Back to the map")
    assert player.scene_name == "GardenMap"


def test_no_stored_file_names_the_games_own_folder(window, pacman_home):
    player = window()
    player.choose("More to Play", "Level Packs", "The Garden", "As one classic run")
    player.fly_until(lambda: player.game.score)
    player.app.quit()
    stored = [*pacman_home.glob("*.json"), *pacman_home.glob("saved/*.save")]
    assert [b"resources" in path.read_bytes() for path in stored] == [False, False]
    player = window()
    player.choose("Continue")
    assert player.stage.session.options.pack == player.app.scenes[0]._choice.run
