"""No words in any scene are cut or covered, in three windows and at three text sizes.

The typeface is made to draw each line as a bar in a colour of its own. A bar that is not whole in
the finished picture has been covered by something, or has left the window.
"""

import os
from functools import cache
from itertools import product

import numpy as np
import pygame
import pytest

from pacman.storage.settings import TEXT_PERCENTS
from pacman.ui.app import Scene
from pacman.ui.render.backdrop import Backdrop
from pacman.ui.render.cache import PICTURES
from pacman.ui.render.garden import GardenPainter
from pacman.ui.render.typeface import Typeface
from pacman.ui.scenes.game.lessons import Lesson
from pacman.ui.scenes.menus.credits import Credits
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE
from tests.window.tour import tour

WINDOWS = (800, 600), (1280, 720), (1920, 1080)
_MARK = 0xFB0000
"""A bar has this much red, and its green and blue number it."""
_MOST_ENTRIES = 12

pytestmark = pytest.mark.usefixtures("_only_words")


class Proofreader:
    def __init__(self, monkeypatch):
        self._patch, self._bars, self._drawn, self._wanted = monkeypatch, [], [], []
        self._surfaces = [pygame.Surface(size, depth=32) for size in WINDOWS]
        shortened, wrap = Typeface.shortened, Typeface.wrap

        def note_shortened(font, text, *room):
            self._wanted.append(text)
            return shortened(font, text, *room)

        def note_wrapped(font, text, *room):
            self._wanted.append(text)
            return wrap(font, text, *room)

        monkeypatch.setattr(Typeface, "shortened", note_shortened)
        monkeypatch.setattr(Typeface, "wrap", note_wrapped)
        for name in "render", "outlined":
            monkeypatch.setattr(Typeface, name, self._as_bar(getattr(Typeface, name)))

    def _as_bar(self, render):
        @cache
        def measure(font, text, size, *outline):
            """A bar's sides are even, so that every other row and column can be left unread."""
            picture = render(font, text, (255, 255, 255), size, *outline)
            ink = picture.get_bounding_rect(128).clip(picture.get_rect().inflate(0, -size // 2))
            ink.size = ink.w & ~1, ink.h & ~1
            return picture.get_size(), ink

        def draw(font, text, colour, size, *outline):
            whole, ink = measure(font, text, size, *outline)
            bar = pygame.Surface(whole, pygame.SRCALPHA)
            bar.fill(pygame.Color((_MARK + len(self._bars)) << 8 | 255), ink)
            self._drawn.append(len(self._bars))
            self._bars.append((text, ink.w * ink.h // 4))
            return bar

        return draw

    def read(self, app):
        """Give the top scene's faults at every size, and with each of a page's entries selected."""
        scene, faults = app.scenes[-1], {}
        with self._patch.context() as patch:
            if isinstance(scene, Page):
                patch.setattr(scene, "paint_behind", lambda _: None)
            for surface, percent in product(self._surfaces, TEXT_PERCENTS):
                patch.setattr(app.art, "text_scale", percent / 100)
                where = "{} x {}".format(*surface.get_size()) + f" at {percent}%"
                faults = dict.fromkeys(self._faults(scene, surface), where) | faults
            for place in (
                scene.menu.places_from(1)[:_MOST_ENTRIES] if isinstance(scene, Page) else ()
            ):
                patch.setattr(scene.menu, "selected", place)
                faults = dict.fromkeys(self._faults(scene, self._surfaces[0]), place) | faults
        return faults

    def _faults(self, scene, surface):
        self._drawn, self._wanted = [], []
        surface.fill(0)
        scene.draw(surface, True)
        pixels = pygame.surfarray.pixels2d(surface).T[::2, ::2].ravel()
        seen = np.bincount(pixels[pixels & 0xFF0000 == _MARK] & 0xFFFF, minlength=1 << 16)
        # A plate from the cache shows a bar that was drawn for an earlier picture.
        kept = (
            n for n in np.flatnonzero(seen[: len(self._bars)]) if seen[n] * 2 > self._bars[n][1]
        )
        bars = {*self._drawn, *kept}
        words = {word for each in bars for word in self._bars[each][0].split()}
        faults = {
            f"cut: {text}"
            for text in self._wanted  # A path may be broken over two lines.
            if any(word not in words and os.sep not in word for word in text.split())
        }
        # A game may render words only to measure them, and may show one bar twice.
        for number in bars:
            text, area = self._bars[number]
            if area and (seen[number] % area or (isinstance(scene, Page) and not seen[number])):
                faults.add(f"covered: {text}")
        return faults


@pytest.fixture
def _only_words(small_window, monkeypatch):
    """Hedges and lessons have no words, and would only take time. So would a small cache."""
    for owner, name in (
        (Backdrop, "repaint_all"),
        (GardenPainter, "paint_beyond"),
        (Lesson, "get_ready"),
        (PICTURES, "fit_budget_to"),
    ):
        monkeypatch.setattr(owner, name, lambda *_: None)
    monkeypatch.setattr(PICTURES, "budget", 400_000_000)


def kinds_of(base):
    return {it for kind in base.__subclasses__() for it in (kind, *kinds_of(kind))}


def test_no_words_are_cut_or_covered(window, monkeypatch, tmp_path):
    player, reader, faults, seen = window(), Proofreader(monkeypatch), {}, set()
    for stop in tour(player, tmp_path):
        seen |= set(type(player.scene).__mro__)
        if found := reader.read(player.app):
            faults[stop] = found
    new = [f"{stop}: {found}" for stop, found in faults.items()]
    assert not new, "\n".join(new)
    assert {kind.__name__ for kind in kinds_of(Scene) - seen} <= {"Unseen", "PackTheme", "Watch"}


@pytest.mark.parametrize(
    ("fault", "found"),
    [
        (lambda canvas: None, set()),
        (lambda canvas: canvas.text("Moonflower", 50, 50, room=30), {"cut: Moonflower"}),
        (lambda canvas: canvas.wrap("Never drawn", 99), {"cut: Never drawn"}),
        (lambda canvas: canvas.text("Luma", MIDDLE + 9, 99), {"covered: Pip"}),
        (lambda canvas: canvas.plate((150, 80, 99, 40), (0, 0, 0)), {"covered: Pip"}),
        (lambda canvas: canvas.text("Cobble", 0, 50), {"covered: Cobble"}),
    ],
    ids=["none", "shortened", "left out", "under words", "under a panel", "off the window"],
)
def test_a_planted_fault_is_found(window, monkeypatch, fault, found):
    player = window()
    player.choose("Credits")
    monkeypatch.setattr(
        Credits, "paint", lambda _, canvas: (canvas.text("Pip", MIDDLE, 99), fault(canvas))
    )
    assert set(Proofreader(monkeypatch).read(player.app)) == found
