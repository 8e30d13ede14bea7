"""The window: its size, and fullscreen."""

import os
from collections.abc import Callable

import pygame
from pygame import Surface

from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import Size

Shape = Callable[[float], Size]
"""The size that a window should have at each scale."""

TITLE = "Pac-Man"
_DESKTOP_SHARE = 0.9
"""The rest is left for the title bar and the task bar."""
_LEAST_SIZE = 224, 256
_SCALES_TO_TRY = [sixteenths / 16 for sixteenths in range(64, 7, -1)]
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Or Windows enlarges the window, and blurs it.
    "SDL_VIDEO_X11_WMCLASS": "pacman-game",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


def usual_shape(scale: float) -> Size:
    """Never narrower than at scale 1: a page's letters would be half the size."""
    return round(448 * max(scale, 1)), round(576 * scale)


class Display:
    def __init__(self) -> None:
        for name, value in _SDL_HINTS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("there is no display")
        if pygame.display.get_driver() == "x11":
            # Or SDL sends every frame through OpenGL, whose driver alone can take 90 MB.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(TITLE)
        self._desktop: Size = pygame.display.get_desktop_sizes()[0]
        self._windowed_size = usual_shape(1)
        self.fullscreen = False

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
        return all(a <= b * _DESKTOP_SHARE for a, b in zip(size, self._desktop, strict=True))

    def size_for(self, shape: Shape, scale: int) -> Size:
        """At `scale`, or for 0 as large as fits. A huge map gets the desktop, and a camera."""
        room = [int(side * _DESKTOP_SHARE) for side in self._desktop]
        if scale:
            size = shape(scale)
            room = [max(side, 720 * scale) for side in room]
        else:
            size = next(filter(self.fits, map(shape, _SCALES_TO_TRY)), shape(1))
        width, height = map(max, map(min, size, room), _LEAST_SIZE)
        return width, height

    def show(self, size: Size | None = None, *, fullscreen: bool) -> None:
        """`size` is the window's, now or when fullscreen ends."""
        if size is None and not self.fullscreen:
            size = self.surface.get_size()
        self._windowed_size = size or self._windowed_size
        self.fullscreen = fullscreen
        if fullscreen:
            pygame.display.set_mode(self._desktop, pygame.FULLSCREEN)
            return
        window = pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        if window.get_size() != self._windowed_size:  # Some drivers only leave fullscreen at first.
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
