"""A scene that is a still page with a menu on it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from pacman.ui.audio.soundtrack import MENU_MUSIC
from pacman.ui.audio.speaker import Music
from pacman.ui.controls.actions import Action, Pointer, Press
from pacman.ui.graphics.colours import BACKGROUND
from pacman.ui.scene import Scene
from pacman.ui.widgets.canvas import HEIGHT, WIDTH, Canvas, Hint, Hotspot
from pacman.ui.widgets.menu import Entry, Menu

if TYPE_CHECKING:
    from pacman.ui.app import App

_DIMMING = 105, 105, 115


class Page(Scene):
    """It is painted again only after input, so a page left alone costs next to nothing."""

    columns = 1

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(self.entries, app.speaker.play, self.columns)
        self.stale = True
        self._hotspots: list[Hotspot] = []
        self._shrunk_by = 1.0, 1.0

    @abstractmethod
    def entries(self) -> Sequence[Entry]: ...

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def paint_behind(self, surface: Surface) -> None:
        surface.fill(BACKGROUND)

    def back(self) -> None:
        self.app.speaker.play("menu_back")
        self.close()

    @property
    def back_hint(self) -> Hint:
        return Hint("Esc", "Back", self.back)

    def music(self) -> Music | None:
        return MENU_MUSIC

    def on_press(self, press: Press) -> None:
        self.stale = True
        if press.action is not Action.BACK:
            self.menu.on_press(press)
        elif not press.repeat:
            self.back()

    def on_canvas(self, position: tuple[int, int]) -> tuple[int, int]:
        (x, y), (x_factor, y_factor) = position, self._shrunk_by
        return int(x * x_factor), int(y * y_factor)

    def on_pointer(self, pointer: Pointer) -> None:
        x, y = self.on_canvas(pointer.position)
        spot = next((each for each in self._hotspots[::-1] if each.rect.collidepoint(x, y)), None)
        selected = self.menu.selected
        if spot and spot.hover:
            spot.hover()
        if pointer.pressed == pygame.BUTTON_RIGHT:
            self.on_press(Press(Action.BACK))
        elif pointer.pressed and spot and spot.click:
            self._hotspots = []  # They belong to a picture that is now out of date.
            spot.click()
        self.stale |= bool(pointer.pressed) or selected != self.menu.selected

    def on_wheel(self, right: int, up: int) -> None:
        if up:
            self.on_press(Press(Action.UP if up > 0 else Action.DOWN))

    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        if not (fresh or self.stale):
            return []
        self.stale = False
        width, height = size = surface.get_size()
        # In a window too small for the font, the page is painted larger and shrunk.
        zoom = max(WIDTH / width, HEIGHT / height, 1)
        larger = min(round(width * zoom), 4 * WIDTH), min(round(height * zoom), 4 * HEIGHT)
        canvas = Canvas(surface if zoom == 1 else Surface(larger, depth=32), self.app.kit)
        self.paint_behind(canvas.surface)
        self.paint(canvas)
        self._hotspots = canvas.hotspots
        self._shrunk_by = canvas.surface.get_width() / width, canvas.surface.get_height() / height
        if canvas.surface is not surface:
            surface.blit(pygame.transform.smoothscale(canvas.surface, size), (0, 0))
        return [surface.get_rect()]


class Dialog(Page):
    """A page in front of the dimmed picture of another scene."""

    def __init__(self, app: App, behind: Scene) -> None:
        super().__init__(app)
        self._behind = behind

    def paint_behind(self, surface: Surface) -> None:
        self._behind.draw(surface, True)
        surface.fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)

    def music(self) -> Music | None:
        return None
