"""The window's place on the desktop: its monitor, least size, fullscreen and clipboard.

pygame has no calls for these, so they go to the SDL library that it has loaded. Where that
cannot be reached, each does the best that pygame can.
"""

import ctypes
import subprocess
import sys
from ctypes import byref, c_int, c_void_p
from functools import cache
from pathlib import Path

import pygame
from pygame import Rect

from pacman.model.geometry import Size

_SdlRect = c_int * 4
_FULLSCREEN_DESKTOP = 0x1001
_SECONDS_TO_FAIL = 0.5
_WINDOW_IDS = range(1, 64)
"""SDL counts its windows from 1, and makes a few to try the driver before it makes ours."""


def usable_area() -> Rect:
    """The window's monitor, less task bars. A new window opens on the one with the pointer."""
    sizes = pygame.display.get_desktop_sizes()
    area = _SdlRect()
    if (sdl := _sdl()) and sdl.SDL_GetDisplayUsableBounds(_monitor(sdl, len(sizes)), area) == 0:
        usable = Rect(*area)
        if usable.w > 0 and usable.h > 0:
            return usable
    return Rect(0, 0, min(w for w, _ in sizes), min(h for _, h in sizes))  # It fits on any.


def set_fullscreen(on: bool) -> None:
    """`set_mode` can change a monitor's resolution on the way, and switch the others off."""
    if (sdl := _sdl()) and (window := _window(sdl)):
        sdl.SDL_SetWindowFullscreen(window, _FULLSCREEN_DESKTOP if on else 0)
    elif on:
        pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
    else:
        pygame.display.set_mode((0, 0), pygame.RESIZABLE)


def set_least_size(size: Size) -> None:
    if (sdl := _sdl()) and (window := _window(sdl)):
        sdl.SDL_SetWindowMinimumSize(window, *size)


def clipboard_text() -> str:
    if not (sdl := _sdl()):
        return ""
    text = c_void_p(sdl.SDL_GetClipboardText())
    try:
        return ctypes.string_at(text).decode(errors="replace") if text else ""
    finally:
        sdl.SDL_free(text)


def copy_text(text: str) -> bool:
    """Copy a text, and say whether the clipboard has it."""
    return bool((sdl := _sdl()) and sdl.SDL_SetClipboardText(text.encode()) == 0)


def open_folder(folder: Path) -> bool:
    """Show a folder in the system's file manager, and say whether it is opening."""
    address = folder.absolute().as_uri()
    if sys.platform in ("win32", "darwin"):
        return bool((sdl := _sdl()) and sdl.SDL_OpenURL(address.encode()) == 0)
    try:  # SDL would report success even if xdg-open were missing, or failed.
        opener = subprocess.Popen(["xdg-open", address], start_new_session=True)
        return opener.wait(_SECONDS_TO_FAIL) == 0
    except subprocess.TimeoutExpired:  # xdg-open may last as long as the file manager does.
        return True
    except OSError:
        return False


def _window(sdl: ctypes.CDLL) -> c_void_p:
    return c_void_p(next(filter(None, map(sdl.SDL_GetWindowFromID, _WINDOW_IDS)), None))


def _monitor(sdl: ctypes.CDLL, count: int) -> int:
    if window := _window(sdl):
        return int(sdl.SDL_GetWindowDisplayIndex(window))
    x, y, bounds = c_int(), c_int(), _SdlRect()
    sdl.SDL_GetGlobalMouseState(byref(x), byref(y))
    for index in range(count):
        sdl.SDL_GetDisplayBounds(index, bounds)
        if Rect(*bounds).collidepoint(x.value, y.value):
            return index
    return 0


@cache
def _sdl() -> ctypes.CDLL | None:
    if pygame.get_sdl_version()[0] != 2:
        return None
    # Elsewhere than on Windows, a library also answers for those that it is linked to.
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
        sdl.SDL_GetWindowFromID.restype = sdl.SDL_GetClipboardText.restype = c_void_p
    except (OSError, AttributeError):
        return None
    return sdl
