"""No key press is lost, and none fires late."""

import pygame
import pytest

from tests.window.driver import write_config

# The turn up is 2 tiles (16 ticks) from Pac-Man, and the turn down is 9 tiles (72 ticks) away.
TURNS = """
    ###############
    ###########.###
    ###########.###
    #............P#
    ####.##########
    ####.######b###
    ###############
"""


@pytest.fixture
def player(window, map_file, tmp_path):
    player = window("play", write_config(tmp_path, map_file(TURNS)))
    player.until_playing()
    return player


def pacman(player):
    return player.game.world.pacman


@pytest.mark.parametrize("key", ["up", "w"])
def test_a_tap_inside_one_frame_is_held_until_the_turn(player, key):
    player.tap(key)
    player.frames(40)
    assert pacman(player).tile == (11, 1)


def test_a_tap_is_dropped_after_half_a_second(player):
    player.frames(30)
    player.tap("down")
    player.frames(80)
    assert pacman(player).tile == (1, 3)


def test_a_tap_just_under_half_a_second_early_still_turns(player):
    player.frames(45)
    player.tap("down")
    player.frames(60)
    assert pacman(player).tile == (4, 5)


def test_a_key_press_shows_in_the_next_frame(player):
    player.frames(5)
    player.down("right")
    player.frames(1)
    assert pacman(player).direction == "right"


def test_the_newer_of_two_keys_wins_and_the_older_takes_over(player):
    player.down("left")
    player.frames(12)
    player.down("right")
    player.frames(3)
    assert pacman(player).direction == "right"
    player.up("right")
    player.frames(1)
    assert pacman(player).direction == "left"


@pytest.mark.parametrize("frames_held", range(20))
def test_a_tap_makes_its_turn_while_an_older_key_is_held(player, frames_held):
    player.down("left")
    player.down("up")
    player.frames(frames_held)
    player.up("up")
    player.frames(40)
    assert pacman(player).tile == (11, 1)


def test_wasd_goes_by_place_on_a_french_keyboard(player):
    player.tap("z", scancode=pygame.KSCAN_W)
    player.frames(40)
    assert pacman(player).tile == (11, 1)


def test_the_letter_w_in_another_place_does_not_steer(player):
    player.tap("w", scancode=pygame.KSCAN_Z)
    player.frames(40)
    assert pacman(player).tile.y == 3


def test_a_tap_is_not_held_over_a_death(window, map_file, tmp_path):
    maze = map_file("#######\n####.##\n#b..P.#\n#######")
    player = window("play", write_config(tmp_path, maze, lives=2))
    player.until(lambda: player.game.phase == "dying")
    player.tap("up")
    player.until_playing()
    player.frames(8)
    assert pacman(player).tile == (3, 2)


@pytest.mark.parametrize(
    ("kind", "details"),
    [
        (pygame.CONTROLLERBUTTONDOWN, {"button": pygame.CONTROLLER_BUTTON_DPAD_UP}),
        (pygame.CONTROLLERAXISMOTION, {"axis": pygame.CONTROLLER_AXIS_LEFTY, "value": -30000}),
        (pygame.JOYHATMOTION, {"hat": 0, "value": (0, 1)}),
        (pygame.JOYAXISMOTION, {"axis": 1, "value": -0.9}),
    ],
)
def test_a_pad_steers_by_dpad_hat_or_stick(player, kind, details):
    player.post(kind, instance_id=3, **details)
    player.frames(40)
    assert pacman(player).tile == (11, 1)


def test_a_stick_near_its_centre_does_not_steer(player):
    player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=1, value=-9000)
    player.frames(40)
    assert pacman(player).tile.y == 3


def test_grid_steps_on_release_and_not_on_press(window):
    player = window("play", "--mode", "grid", "--seed", 1)
    player.down("right")
    player.frames(30)
    assert pacman(player).tile == (0, 0)
    player.up("right")
    player.frames(1)
    assert pacman(player).tile == (1, 0)


def test_grid_loses_none_of_several_releases_in_one_frame(window):
    player = window("play", "--mode", "grid", "--seed", 1)
    for key in "right", "right", "down":
        player.down(key)
        player.up(key)
    player.frames(3)
    assert pacman(player).tile == (2, 1)
