"""Pictures are kept for as long as the screen needs them, and no longer."""

import weakref

import pygame
import pytest

from pacman.ui.graphics import cache, sprites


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
