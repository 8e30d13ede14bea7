"""The menu, while the rest of the game is still loading behind it."""

import sys
from threading import Event, Timer

import pytest

from pacman.modes.factory import MODES
from pacman.ui import first_pictures, launch
from pacman.ui.display import Display
from pacman.ui.graphics import sprites
from pacman.ui.warm_up import Job
from tests.window.driver import Driver


@pytest.fixture
def loading():
    """A menu whose warm-up goes no further until the gate is set."""
    player, gate = Driver([]), Event()
    player.app.warm_up.add(gate.wait)
    player.scene.look_ahead()
    yield player, gate
    gate.set()
    player.app.warm_up.finish()
    player.app.quit()


def test_keys_are_answered_meanwhile(loading):
    player, _ = loading
    before = player.picture()
    player.select("Credits")
    assert player.app.warm_up.busy
    assert player.picture() != before


def test_the_game_that_was_chosen_meanwhile_is_the_one_that_starts(loading):
    player, gate = loading
    player.tap("right", "right")
    Timer(0.01, gate.set).start()
    player.tap("return")
    assert (player.scene_name, player.game.mode) == ("Play", "arcade")


def test_a_fault_is_raised_and_python_is_left_as_it_was():
    sys.setswitchinterval(usual := 0.005)
    player = Driver([])
    player.app.warm_up.add(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        player.app.warm_up.finish()
    assert sys.getswitchinterval() == usual


def test_a_job_that_exits_is_over_all_the_same():
    job = Job(sys.exit)
    job.run()
    with pytest.raises(SystemExit):
        job.result()


def test_the_sketch_of_the_backdrop_gives_way_to_the_picture_itself(monkeypatch):
    monkeypatch.setattr(Display, "size_for", lambda *_: (640, 400))
    sprites.forget_page()
    first_pictures.for_menu()
    player = Driver([])
    sketched = player.picture()
    launch._warm_up(player.app)
    player.app.warm_up.finish()
    player.frames(1)
    finished = player.picture()
    sprites.forget_page()
    player.scene.draw(player.surface, True)
    player.app.quit()
    top_row = slice(3 * 640)
    assert sketched[top_row] != finished[top_row]
    assert finished == player.picture()


def test_each_mode_is_listed_under_its_own_name():
    assert [mode.name for mode in MODES.values()] == ["classic", "arcade", "tour", "grid", "garden"]
    assert all(MODES[name].name == name for name in MODES)
