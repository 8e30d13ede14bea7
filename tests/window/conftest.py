from textwrap import dedent

import pygame
import pytest

from pacman.ui.display import Display
from pacman.ui.graphics import cache
from tests.window.driver import Driver


@pytest.fixture(autouse=True)
def pictures_stay_loaded(monkeypatch):
    """Or every test would load them all again. `test_memory.py` goes without this."""
    for name in "age", "tidy", "clear":
        monkeypatch.setattr(cache, name, lambda: None)


@pytest.fixture
def window():
    """Opens the application on SDL's dummy screen: `window()` for the menu, or with a command."""
    drivers = []

    def open_window(*argv):
        drivers.append(Driver(argv))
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
