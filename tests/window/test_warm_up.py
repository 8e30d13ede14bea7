"""The menu, while the rest of the game is still loading behind it."""

import sys

import pytest

from pacman.modes.factory import MODES
from pacman.ui.warm_up import Job
from tests.window.driver import Driver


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


def test_each_mode_is_listed_under_its_own_name():
    assert [mode.name for mode in MODES.values()] == ["classic", "arcade", "tour", "grid", "garden"]
    assert all(MODES[name].name == name for name in MODES)
