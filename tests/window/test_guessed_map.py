"""A dropped map of another game."""

import pygame
import pytest

from pacman.content.maps.loading import load_map
from tests.content.containers import lines
from tests.content.test_any_map import ROWS, respelled


@pytest.fixture
def page(window, map_file):
    player = window()
    player.post(pygame.DROPFILE, file=map_file(lines(respelled("WcFYM"), ","), "theirs.csv"))
    player.frames(1)
    assert player.scene_name == "GuessedMap"
    return player


def select(page, symbol):
    page.select(next(it.label for it in page.scene.entries() if it.label.startswith(f"{symbol} (")))


def test_the_guess_is_played(page):
    page.tap("return")
    assert page.game.world.maze.rows == ROWS


def test_a_changed_meaning_is_saved_and_no_map_is_overwritten(page):
    folder = page.app.user.catalogue.user_folder
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "theirs.txt").write_text("mine")
    select(page, "F")
    page.tap("3")
    assert page.scene.menu.current.value == "Dewdrop"
    page.choose("Save")
    expected = tuple(tuple("pellet" if cell == "power" else cell for cell in row) for row in ROWS)
    assert load_map(folder / "theirs-2.txt").rows == expected
    assert (folder / "theirs.txt").read_text() == "mine"


def test_meanings_that_cannot_be_played_leave_only_back(page):
    select(page, "F")
    page.button("DPAD_RIGHT")
    assert page.scene.menu.current.value == "Pip"
    assert [entry.enabled for entry in page.scene.entries()[-3:]] == [False, False, True]


def test_a_click_on_the_picture_selects_that_tiles_symbol_and_another_changes_it(page):
    width, height = page.surface.get_size()
    unit = min(width / 400, height / 250)
    middle = round(width / 2 - 72 * unit), round(height / 2 - 3 * unit)
    page.click(middle)
    assert page.scene.menu.current[::2][:2] == ("c (27)", "Dewdrop")
    page.click(middle)
    assert page.scene.menu.current.value == "Moonflower"


def test_one_key_makes_another_symbol_pip_and_frees_the_first(page):
    select(page, "M")
    page.tap("5")
    meanings = page.scene._reading.meanings
    assert [symbol for symbol in meanings if meanings[symbol] == "pacman"] == ["M"]
