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
