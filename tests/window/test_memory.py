"""Pictures are kept for as long as the screen needs them, and no longer."""

import pygame
import pytest

from pacman.ui.render import cache, shapes, sprites


@pytest.mark.parametrize("rect", [(3, 2, 10, 37), (-5, -5, 99, 99), (4, 4, 0, 9), (4, 4, 9, -2)])
def test_a_quick_fill_covers_the_rectangle_and_no_more(rect):
    surface, rect = pygame.Surface((30, 50), depth=32), pygame.Rect(rect)
    shapes.fill(surface, rect, (9, 0, 0))
    for x in range(30):
        for y in range(50):
            inside = rect.left <= x < rect.right and rect.top <= y < rect.bottom
            assert surface.get_at((x, y)).r == 9 * inside


def test_the_pictures_that_were_used_last_are_kept_up_to_the_budget():
    pictures = cache.PictureCache()
    pictures.budget = 2 * (100 * 100 * 4) + 5000

    def picture(name):
        return pictures.get(name, lambda: pygame.Surface((100, 100), depth=32))

    first, second = picture("first"), picture("second")
    picture("first"), picture("third")
    assert (picture("first") is first, picture("second") is second) == (True, False)
    assert pictures.bytes <= pictures.budget


@pytest.mark.parametrize(("grey", "red"), [(0, 200), (128, 120), (255, 40)])
def test_mixing_goes_as_far_as_the_greys_are_white(grey, red):
    surface, other, greys = (pygame.Surface((2, 2), depth=32) for _ in range(3))
    surface.fill((200, 0, 0))
    other.fill((40, 0, 0))
    greys.fill((grey,) * 3)
    sprites.mix(surface, surface.get_rect(), other, greys)
    assert surface.get_at((1, 1)).r == pytest.approx(red, abs=1)
