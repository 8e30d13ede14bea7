import os
import shutil
from tempfile import mkdtemp
from textwrap import dedent

import pygame
import pytest

from pacman.ui.shell.display import Display
from tests.window.driver import Driver


@pytest.fixture
def window():
    """Opens the application on SDL's dummy screen: `window()` for the menu, or with a command."""
    drivers = []

    def open_window(*argv, newcomer=False):
        drivers.append(Driver(argv, newcomer))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.app.quit()
    pygame.quit()


@pytest.fixture
def after_a_kill(window, tmp_path, monkeypatch):
    """Opens the menu on a copy of the user folder as it is now, which no window has locked."""

    def reopen():
        copy = shutil.copytree(
            os.environ["PACMAN_HOME"],
            mkdtemp(dir=tmp_path),
            dirs_exist_ok=True,
            ignore=shutil.ignore_patterns("*.lock"),
        )
        monkeypatch.setenv("PACMAN_HOME", copy)
        return window()

    return reopen


@pytest.fixture
def small_window(monkeypatch):
    """Fewer pixels, for tests that do not look at them."""
    monkeypatch.setattr(Display, "size_for", lambda *_: (160, 100))


@pytest.fixture
def map_file(tmp_path):
    def write(text, name="maze.txt"):
        path = tmp_path / name
        path.write_text(dedent(text).strip("\n") + "\n")
        return str(path)

    return write
