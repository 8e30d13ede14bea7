"""The window: its size, and fullscreen."""

import os
from collections.abc import Callable

import pygame
from pygame import Surface

from pacman.content.names import GAME
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import Size
from pacman.ui.shell.desktop import set_fullscreen, set_least_size, usable_area

Shape = Callable[[float], Size]
"""The size that a window should have at each scale."""

_ASPECT = 16 / 10
_USUAL_SHARE = 0.85
"""A window takes this share of the monitor's usable width or height, whichever is less."""
_TITLE_BAR = 40
_LEAST_SIZE = 480, 320
_ROOM_UNSEEN = 2880, 2880
"""With no monitor there is only memory to limit a window."""
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Or Windows enlarges the window, and blurs it.
    "SDL_VIDEO_CENTERED": "1",  # Or a window that grows can slide off screen.
    "SDL_IME_SHOW_UI": "1",  # Or Windows hides an input method's list of candidates.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # Or KDE turns its compositing off.
}
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


def usual_shape(scale: float) -> Size:
    """The usual window is high enough for 36 rows of tiles of `scale` times 16 px."""
    return round(576 * scale * _ASPECT), round(576 * scale)


class Display:
    def __init__(self) -> None:
        for name, value in _SDL_HINTS.items():
            os.environ.setdefault(name, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = (
            GAME.lower()
        )  # pygame has set it to the script's name.
        pygame.display.quit()  # A plug-in may have opened a window, or filtered the events.
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        if not _is_seen() and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("there is no display")
        if pygame.display.get_driver() == "x11":
            # Or SDL sends every frame through OpenGL, whose driver alone can take 90 MB.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(GAME)
        self._windowed_size = usual_shape(1)
        self.fullscreen = False
        self.switches = 0
        """How often the window has gone to fullscreen or come back."""

    @property
    def is_open(self) -> bool:
        return pygame.display.get_surface() is not None

    @property
    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    @property
    def refresh_rate(self) -> int:
        """Only pygame-ce can ask the screen."""
        ask = getattr(pygame.display, "get_current_refresh_rate", int)
        return max(int(ask()), TICKS_PER_SECOND)

    def fits(self, size: Size) -> bool:
        return all(side <= room for side, room in zip(size, _room(), strict=True))

    def size_for(self, shape: Shape, scale: int) -> Size:
        """`shape` at `scale`, as far as the monitor allows. For 0, the same for every shape."""
        if scale:
            size = shape(scale)
        else:
            area = usable_area()
            high = min(area.h, area.w / _ASPECT) * _USUAL_SHARE
            size = round(high * _ASPECT), round(high)
        width, height = map(min, map(max, size, _LEAST_SIZE), _room())
        return width, height

    def show(self, size: Size | None = None, *, fullscreen: bool) -> None:
        """`size` is the window's, now or when fullscreen ends."""
        if size is None and not self.fullscreen:
            size = self.surface.get_size()
        self._windowed_size = size or self._windowed_size
        if self.fullscreen and not fullscreen:
            set_fullscreen(False)
        window = pygame.display.get_surface()
        if window is None or (not fullscreen and window.get_size() != self._windowed_size):
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
            if _is_seen():
                width, height = map(min, _LEAST_SIZE, self._windowed_size)
                set_least_size((width, height))
        if fullscreen and not self.fullscreen:
            set_fullscreen(True)
        self.switches += fullscreen != self.fullscreen
        self.fullscreen = fullscreen


def _is_seen() -> bool:
    return pygame.display.get_driver() not in _UNSEEN_DRIVERS


def _room() -> Size:
    """Measure the largest window whose title bar is still on its monitor."""
    if not _is_seen():
        return _ROOM_UNSEEN
    area = usable_area()
    return area.w, area.h - _TITLE_BAR
