"""`play --watch`."""

from pathlib import Path

import pygame

from tests.window.driver import DOOMED, ONE_PELLET, write_config

WIDER = "#########\n#b...P..#\n#########"


def test_saving_the_map_restarts_with_it_within_a_second(window, map_file):
    player = window("play", map_file(DOOMED), "--watch")
    player.until(lambda: player.game.score)
    map_file(WIDER)
    player.wait(0.5)
    assert (player.game.world.maze.width, player.game.score) == (9, 0)


def test_saving_the_config_restarts_the_level_being_played(window, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(ONE_PELLET), levels=3), "--watch")
    player.until(lambda: player.game.level == 2)
    write_config(tmp_path, map_file(WIDER, "other.txt"), levels=3, lives=9)
    player.wait(0.5)
    assert (player.game.map_name, player.game.lives, player.game.level) == ("other", 9, 2)
    map_file(DOOMED, "other.txt")
    player.wait(0.5)
    assert player.game.world.maze.width == 7


def test_a_broken_save_shows_its_problem_and_tile_and_waits_for_the_next(window, map_file):
    player = window("play", map_file(DOOMED), "--watch")
    map_file("#######\n#.#bP.#\n#######")
    player.wait(0.5)
    assert player.scene.failure.first_error.tile == (1, 1)
    assert player.scene._layout is not None
    map_file(WIDER)
    player.wait(0.5)
    assert player.scene_name == "Play"


def test_an_empty_or_missing_file_in_mid_save_is_waited_out(window, map_file):
    path = Path(map_file(DOOMED))
    player = window("play", path, "--watch")
    for spoil in lambda: path.write_text(""), path.unlink:
        spoil()
        player.wait(0.5)
        assert player.scene_name == "ProblemPage"
    map_file(WIDER)
    player.wait(0.5)
    assert player.game.world.maze.width == 9


def test_a_save_in_another_window_shows_the_map_but_waits_for_the_player(window, map_file):
    player = window("play", map_file(DOOMED), "--watch")
    player.post(pygame.WINDOWFOCUSLOST)
    map_file(WIDER)
    player.wait(5)
    assert (player.scene_name, player.game.world.maze.width, player.game.tick) == ("Play", 9, 0)
    player.post(pygame.WINDOWFOCUSGAINED)
    player.frames(3)
    assert player.game.tick == 3


def test_quitting_to_the_menu_ends_the_watch(window, map_file):
    player = window("play", map_file(DOOMED), "--watch")
    player.tap("p")
    player.choose("Quit to menu")
    map_file(WIDER)
    player.wait(0.5)
    assert player.scene_name == "Title"


def test_a_warning_goes_with_the_save_that_mends_it(window, map_file):
    player = window("play", map_file(WIDER.replace("b.", "b?")), "--watch")
    player.wait(0.2)
    assert "'?'" in player.app.notices.shown
    map_file(WIDER + "\n")
    player.wait(0.5)
    assert player.app.notices.shown is None
