"""The game runs at one speed on any screen, and stops when it should."""

from itertools import pairwise

import pygame
import pytest

from pacman import new_game
from pacman.ui.scenes.game.loop import Pacer
from pacman.ui.shell import frame_clock as timing
from tests.window.driver import alike


@pytest.mark.parametrize("rate", [5, 30, 60, 144])
def test_the_state_after_a_number_of_ticks_is_the_same_at_any_frame_rate(window, rate):
    player = window("play", "--mode", "arcade", "--seed", 5)
    while player.game.tick < 300:
        player.frames(1, 1 / rate)
    headless = new_game("arcade", seed=5)
    headless.run(None, player.game.tick / 60)
    assert player.game.describe() == headless.describe()


@pytest.mark.parametrize("rate", [30, 60, 75, 144])
def test_a_second_is_sixty_ticks_at_any_frame_rate(rate):
    pacer, calls = Pacer(), []
    for _ in range(10 * rate):
        pacer.run(1 / rate, 1, lambda: calls.append("tick"), lambda: calls.append("draw"))
    assert (calls.count("tick"), calls.count("draw")) == (600, 10 * rate)


def test_after_a_stall_at_most_five_ticks_are_made_up(window):
    player = window("play", "--mode", "arcade")
    before = player.game.tick
    player.frames(1, seconds=3)
    player.frames(1)
    assert player.game.tick == before + 5 + 1


def test_the_clock_keeps_its_rate_however_late_it_wakes(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(timing.time, "perf_counter", lambda: now[0])
    monkeypatch.setattr(timing.time, "sleep", lambda time: now.append(now.pop() + time + 0.003))
    clock = timing.FrameClock(60)
    assert {clock.wait() for _ in range(600)} == {1 / 60}
    assert now[0] == pytest.approx(599 / 60 + 0.003)  # The first is due at once.


def test_motion_is_even_on_a_fast_screen(window, map_file):
    player = window("play", map_file("#" * 20 + "\n#." + " " * 16 + "P#\n" + "#" * 20))
    player.until_playing()
    player.frames(2)
    places = []
    for _ in range(30):
        player.frames(1, 1 / 144)
        places.append(player.frame_now().places[player.game.world.pacman][0])
    steps = [before - after for before, after in pairwise(places)]
    assert 0 < max(steps) <= min(steps) + 2


@pytest.mark.parametrize("key", ["p", "escape"])
def test_pause_stops_everything_and_the_same_key_goes_on(window, key):
    player = window("play", "--mode", "arcade")
    player.until_playing()
    player.tap(key)
    paused = player.game.describe()
    player.wait(30)
    assert player.game.describe() == paused
    assert player.scene.music() is None
    player.tap(key)
    counted = []
    while player.game.describe() == paused:
        counted.append(player.stage.options.announcement)
        player.frames(1)
    assert (player.scene_name, "".join(dict.fromkeys(counted))) == ("Play", "321")
    assert len(counted) == pytest.approx(90, abs=1)


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.JOYDEVICEREMOVED])
def test_losing_focus_or_a_pad_pauses(window, event):
    player = window("play", "--mode", "arcade")
    player.post(event, instance_id=0)
    player.frames(1)
    assert player.scene_name == "Pause"
    player.tap("return")
    assert player.scene_name == "Play"


def test_the_speed_setting_slows_the_game(window):
    player = window("play", "--mode", "arcade")
    player.app.user.settings.change(speed_percent=50)
    before = player.game.tick
    player.frames(100)
    assert player.game.tick == before + 50


def test_the_pause_dims_the_game_once_and_looks_the_same_when_drawn_again(window):
    player = window("play", "--seed", 1)
    player.until_playing()
    player.frames(20)
    player.tap("escape")
    at_once = player.picture()
    player.tap("down", "up")
    assert alike(player.picture(), at_once)
