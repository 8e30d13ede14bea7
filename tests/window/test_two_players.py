"""Two players in the real application: their seats, their keys, and what they see."""

from unittest.mock import Mock

import pygame
import pytest

from pacman import Direction
from pacman.ui.input.actions import KeyGroup, Pad
from pacman.ui.input.seating import Seating
from pacman.ui.picture import tags
from tests.window.driver import DOOMED, write_config

W = {"scancode": pygame.KSCAN_W}
FIELD = """
    #########
    #.     .#
    #   P   #
    #.     .#
    #########
"""


@pytest.fixture
def play(window, tmp_path):
    def opened(drawing, *options):
        (tmp_path / "two.txt").write_text("\n".join(map(str.strip, drawing.strip().splitlines())))
        return window("play", write_config(tmp_path, "two.txt", ghost_speed=4), *options)

    return opened


def press(driver, pad, name):
    button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
    for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
        driver.post(kind, instance_id=pad, button=button)
    driver.frames(1)


def directions(driver):
    return [actor.direction for actor in driver.game.actors]


def test_wasd_steers_pip_and_the_arrows_steer_luma(play):
    driver = play(FIELD, "--players", "2")
    driver.down("w", **W)
    driver.down("down")
    driver.wait(2.2)
    assert directions(driver) == [Direction.UP, Direction.DOWN]
    assert [fact.note for fact in driver.facts()[:2]] == ["Pip", "Luma"]


def test_pads_join_and_an_unplugged_one_pauses_and_gets_its_seat_back(window):
    driver = window()
    driver.choose("More to Play", "Two Players")
    press(driver, 4, "A")
    press(driver, 7, "A")
    assert (driver.scene_name, driver.sounds[-2:]) == ("Join", ["join", "join"])
    press(driver, 7, "START")
    driver.wait(2.1)
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    driver.frames(1)
    assert driver.scene_name == "Pause"
    press(driver, 8, "START")
    driver.wait(1.6)  # The countdown.
    press(driver, 8, "DPAD_LEFT")
    press(driver, 4, "DPAD_RIGHT")
    assert directions(driver) == [Direction.RIGHT, Direction.LEFT]


def test_two_unplugged_pads_find_their_own_seats_in_any_order():
    seating = Seating(Mock(model_of=lambda pad: "red" if pad.id % 2 else "blue"))
    assert [seating.seat_of(Pad(id), [0, 1]) for id in (1, 2)] == [0, 1]
    seating.unplug(Pad(1))
    seating.unplug(Pad(2))
    assert [seating.seat_of(Pad(id), [0, 1]) for id in (4, 5)] == [1, 0]


@pytest.mark.parametrize(
    ("key", "details", "notes"), [("w", W, ["You", "Computer"]), ("up", {}, ["Computer", "You"])]
)
def test_the_computer_takes_the_seat_that_is_left_and_keeps_it_in_a_saved_game(
    window, key, details, notes
):
    driver = window()
    driver.choose("More to Play", "Two Players")
    driver.tap(key, **details)
    driver.tap("return")
    driver.wait(2.6)
    line = driver.game.describe()
    driver.tap("p")
    driver.choose("Save and quit", "Continue")
    driver.until_scene("Play")
    assert driver.game.describe() == line
    driver.tap("return")
    assert driver.stage.options.seat_notes == notes


def test_the_garden_is_played_together(window):
    driver = window()
    driver.choose("More to Play", "Two Players")
    driver.tap("w", **W)
    driver.tap("up", "down", "down", "left", "left", "up", "up", "return", "return")
    assert (driver.game.mode, driver.game.seats) == ("garden", 2)
    assert driver.stage.session.options.place.key.level.endswith("together")


def test_both_names_go_into_the_table(play):
    driver = play(DOOMED, "--players", "2")
    driver.wait(7)
    driver.until_ending()
    for name in "Ann", "Bo":
        driver.type(name)
        driver.tap("return")
    assert driver.stored_scores() == [("Ann & Bo", driver.game.score)]


def test_a_match_halts_between_rounds_and_names_its_winner(play):
    driver = play("#########\n#b..P...#\n#######.#", "--versus")
    driver.wait(5)
    driver.until_scene("Changeover")
    driver.tap("return")
    labels = [fact.note for fact in driver.facts()[:2]]
    assert labels == ["Pip is Bram", "Luma flies"]
    driver.down("right")
    driver.wait(5)
    driver.until_ending()
    driver.up("right")
    driver.frames(1)
    driver.type("Bo")
    driver.tap("return")
    assert driver.game.winner == 1
    assert driver.stored_scores() == [("Bo", 30)]


def test_both_stay_in_view_on_a_map_too_large_for_the_window(play):
    corridor = "#." + " " * 70 + "P" + " " * 70 + ".#"
    driver = play("\n".join(["#" * len(corridor), corridor, "#" * len(corridor)]), "--players", "2")
    driver.resize((480, 320))
    driver.wait(6)
    boards, players = driver.stage.screen.shown, driver.game.world.players
    assert players[1].tile.x - players[0].tile.x > 55
    for pane, player in zip(boards, players, strict=True):
        assert pane.viewport.rect.collidepoint(pane.viewport.pixel(player.position))


def test_a_fall_and_a_comeback_are_heard_while_play_goes_on(play):
    driver = play("##########\n#b.P     #\n####.#####", "--players", "2")
    driver.until(lambda: driver.game.world.pacman.down)
    assert driver.sounds[-1] == "classic.death"
    driver.game.lives = 1
    driver.game.world.ghosts[0].speed = 0
    driver.wait(3.1)
    assert "classic.revive" in driver.sounds


@pytest.mark.parametrize("first", ["arrows", "pad"])
def test_players_in_unusual_seats_have_them_again_after_continue(window, first):
    driver = window("play", "--players", "2")
    seating = driver.app.controls.seating
    seating.take(KeyGroup.ARROWS if first == "arrows" else Pad(3), 0)
    seating.take(KeyGroup.LETTERS, 1)
    driver.until_playing()
    driver.wait(0.5)
    driver.app.quit()
    driver = window()
    driver.tap("return", "return")
    driver.down("a", scancode=pygame.KSCAN_A)
    if first == "arrows":
        driver.down("right")
    else:
        press(driver, 8, "DPAD_RIGHT")
    driver.frames(2)
    assert [log.at(driver.game.tick - 1) for log in driver.stage.session.inputs][1] == "left"
    assert directions(driver) == [Direction.RIGHT, Direction.LEFT]


@pytest.mark.parametrize(
    ("options", "names"), [(["--players", "2"], {"Pip", "Luma"}), (["--versus"], {"Pip", "Bram"})]
)
def test_each_seats_tag_names_whom_it_steers(play, monkeypatch, options, names):
    driver, tag = play(DOOMED, *options), Mock(wraps=tags.name_tag)
    monkeypatch.setattr(tags, "name_tag", tag)
    driver.frames(1)
    assert {call.args[4].partition(":")[0] for call in tag.call_args_list} == names
