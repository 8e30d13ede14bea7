"""Pictures are kept for as long as the screen needs them, and no longer."""

import threading
import weakref
from pathlib import Path

import pygame
import pytest

from pacman.ui.graphics import cache, chores, shapes, sprites


@pytest.fixture(autouse=True)
def pictures_stay_loaded():
    """Here they do not."""


def test_a_game_and_the_menu_do_not_keep_each_others_pictures(window):
    player = window()
    art, size = player.app.art, player.surface.get_size()
    menu = weakref.ref(sprites.covering(art.theme.pictures["backdrop"], size))
    player.tap("return")
    player.frames(2)
    assert player.scene.is_game
    assert menu() is None
    sprite = weakref.ref(art.actor("pacman", "move", 17))
    player.frames(2)
    assert sprite() is not None
    player.app.uncover(player.app.scenes[0])
    player.frames(1)
    assert sprite() is None


def test_no_frame_reads_a_picture_when_the_tour_comes_to_another_map(window, monkeypatch):
    monkeypatch.setattr(chores, "_PATIENCE", 10)  # As if the machine were quick enough.
    player = window("play", "--mode", "tour", "--autopilot", "--seed", 1)
    player.resize((800, 500))
    while player.game.phase != "cleared":
        player.frames(1, 5 / 60)
    readers, load = [], pygame.image.load
    monkeypatch.setattr(
        pygame.image, "load", lambda file: readers.append(threading.current_thread()) or load(file)
    )
    player.frames(60)  # Meanwhile the old sprites are let go, and Pip's are read again.
    on_main = readers.count(threading.main_thread())
    player.until(lambda: player.game.level == 2 and player.game.phase == "playing")
    assert readers.count(threading.main_thread()) == on_main < len(readers) - 10


def test_dragging_the_window_does_not_load_the_poses_for_each_size_on_the_way(window, monkeypatch):
    player, sides, frames = window("play"), [], sprites.frames
    for height in range(300, 700, 40):
        player.resize((900, height))
    monkeypatch.setattr(chores, "_PATIENCE", 10)
    monkeypatch.setattr(
        sprites,
        "frames",
        lambda file, side, *rest: (
            sides.append((Path(file).name, side)) or frames(file, side, *rest)
        ),
    )
    player.frames(110)
    assert len({side for name, side in sides if name == "pollen.png"}) == 1


def test_a_chore_takes_a_step_in_each_frame_and_dropping_it_waits_for_its_load():
    done, gate = [], threading.Event()

    def chore():
        done.append("step")
        yield None
        yield lambda: gate.wait() and done.append("load")
        done.append("never")

    waiting = chores.Chores()
    waiting.add(chore())
    for _ in range(3):
        waiting.step()
    assert done == ["step"]
    gate.set()
    waiting.drop()
    waiting.step()
    assert done == ["step", "load"]


@pytest.mark.parametrize("rect", [(3, 2, 10, 37), (-5, -5, 99, 99), (4, 4, 0, 9), (4, 4, 9, -2)])
def test_a_quick_fill_covers_the_rectangle_and_no_more(rect):
    surface, rect = pygame.Surface((30, 50), depth=32), pygame.Rect(rect)
    shapes.fill(surface, rect, (9, 0, 0))
    for x in range(30):
        for y in range(50):
            inside = rect.left <= x < rect.right and rect.top <= y < rect.bottom
            assert surface.get_at((x, y)).r == 9 * inside


def test_a_picture_lasts_while_it_is_asked_for_in_each_generation():
    make = cache.generational(8)(lambda side: pygame.Surface((side, side)))
    used, unused = make(1), make(2)
    for _ in range(2):
        cache.age()
        assert make(1) is used
    assert make(2) is not unused


@pytest.mark.parametrize(("grey", "red"), [(0, 200), (128, 120), (255, 40)])
def test_mixing_goes_as_far_as_the_greys_are_white(grey, red):
    surface, other, greys = (pygame.Surface((2, 2), depth=32) for _ in range(3))
    surface.fill((200, 0, 0))
    other.fill((40, 0, 0))
    greys.fill((grey,) * 3)
    sprites.mix(surface, surface.get_rect(), other, greys)
    assert surface.get_at((1, 1)).r == pytest.approx(red, abs=1)
