"""The window's size, fullscreen, the focus, and files dropped on it."""

import ctypes
import os
import struct
import sys
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from pacman.ui.shell import desktop, display
from tests.window.driver import DOOMED

MONITORS = [(0, 0, 1920, 1080), (1920, 0, 1024, 600)]
TASK_BAR = 40


@pytest.fixture
def screen():
    yield display.Display()
    pygame.quit()


@pytest.mark.parametrize(
    ("monitor", "scale", "expected"),
    [
        ((1920, 1000), 0, (1360, 850)),
        ((1080, 1920), 0, (918, 574)),
        ((520, 400), 0, (480, 320)),
        ((400, 300), 0, (400, 260)),
        ((2560, 1440), 2, (896, 1152)),
        ((1024, 600), 3, (1024, 560)),
    ],
)
def test_the_window_suits_its_monitor(screen, monkeypatch, monitor, scale, expected):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(display, "usable_area", lambda: Rect((0, 0), monitor))
    assert screen.size_for(lambda n: (448 * n, 576 * n), scale) == expected


@pytest.mark.parametrize(
    ("pointer", "window_on", "expected"), [(100, None, 0), (2000, None, 1), (100, 1, 1)]
)
def test_the_monitor_is_the_windows_or_else_the_pointers(monkeypatch, pointer, window_on, expected):
    def bounds(index, rect, less=0):
        rect[:] = *MONITORS[index][:3], MONITORS[index][3] - less
        return 0

    sdl = SimpleNamespace(
        SDL_GetWindowFromID=lambda _: window_on is not None,
        SDL_GetWindowDisplayIndex=lambda _: window_on,
        SDL_GetGlobalMouseState=lambda x, _: setattr(x._obj, "value", pointer),
        SDL_GetDisplayBounds=bounds,
        SDL_GetDisplayUsableBounds=lambda index, rect: bounds(index, rect, TASK_BAR),
    )
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [m[2:] for m in MONITORS])
    monkeypatch.setattr(desktop, "_sdl", lambda: sdl)
    left, top, width, height = MONITORS[expected]
    assert desktop.usable_area() == (left, top, width, height - TASK_BAR)
    monkeypatch.setattr(desktop, "_sdl", lambda: None)
    assert desktop.usable_area().size == (1024, 600)


def test_sdl_itself_answers(screen):
    sdl, hint = desktop._sdl(), b"SDL_DISPLAY_USABLE_BOUNDS"
    sdl.SDL_SetHint(hint, b"0,30,800,500")
    try:
        assert desktop.usable_area() == (0, 30, 800, 500)
    finally:
        sdl.SDL_SetHint(hint, None)


def test_fullscreen_is_the_desktop_kind_which_changes_no_resolution(screen):
    screen.show((500, 400), fullscreen=True)
    sdl = desktop._sdl()
    assert sdl.SDL_GetWindowFlags(desktop._window(sdl)) & 0x1001 == 0x1001
    screen.show((600, 500), fullscreen=True)
    screen.show(fullscreen=False)
    assert sdl.SDL_GetWindowFlags(desktop._window(sdl)) & 0x1001 == 0
    assert screen.surface.get_size() == (600, 500)


def test_alt_enter_fills_the_monitor_and_starts_no_game(window):
    player = window()
    player.tap("return", mod=pygame.KMOD_LALT)
    assert (player.scene_name, player.app.display.fullscreen) == ("Title", True)
    if sys.platform != "win32":  # There SDL leaves the resizing to a real window.
        assert player.surface.get_size() == pygame.display.get_desktop_sizes()[0]


@pytest.mark.parametrize(("comes_back", "paused"), [(True, False), (False, True)])
def test_fullscreen_pauses_only_if_the_focus_stays_away(window, comes_back, paused):
    player = window("play")
    player.tap("f11")
    player.post(pygame.WINDOWFOCUSLOST)
    player.frames(1, seconds=2)
    if comes_back:
        player.post(pygame.WINDOWFOCUSGAINED)
    player.frames(6, seconds=0.1)
    assert (player.scene_name == "Pause") is paused


def test_an_argument_is_no_dropped_file_but_can_be_dropped_later(window, map_file, monkeypatch):
    path = map_file(DOOMED, "mine.txt")
    monkeypatch.setattr(sys, "orig_argv", ["python", "-m", "pacman", "play", "mine.txt"])
    player = window()
    for file in "play", os.path.realpath("pacman"), path:
        player.post(pygame.DROPFILE, file=file)
    player.frames(21, seconds=0.1)
    assert player.scene_name == "Title"
    player.post(pygame.DROPFILE, file=path)
    player.frames(1)
    assert player.game.map_name == "mine"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
@pytest.mark.parametrize(("text", "scene"), [(DOOMED, "Play"), ("#", "ProblemPage")])
def test_a_name_that_is_not_utf8_is_dropped_like_any_other(window, map_file, text, scene):
    player, sdl = window(), ctypes.CDLL(pygame.display.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    name = sdl.SDL_strdup(os.fsencode(map_file(text, os.fsdecode(b"caf\xe9.txt"))))
    player.down("m")
    sdl.SDL_PushEvent(struct.pack("IIP", pygame.DROPFILE, 0, name).ljust(56, b"\0"))
    player.frames(2)
    assert (player.scene_name, player.app.preferences.muted) == (scene, True)


def test_the_screensaver_waits_only_while_a_game_runs(window, small_window):
    player = window()
    assert pygame.display.get_allow_screensaver()
    player.wait(22)
    assert (player.scene_name, pygame.display.get_allow_screensaver()) == ("Demo", True)
    player.tap("escape")
    player.choose("Play")
    player.wait(3)
    assert not pygame.display.get_allow_screensaver()
    player.tap("p")
    assert pygame.display.get_allow_screensaver()


def test_sdl_shows_candidates_and_leaves_the_compositor_on(screen):
    ask = desktop._sdl().SDL_GetHintBoolean
    assert ask(b"SDL_IME_SHOW_UI", False)
    assert not ask(b"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no xdg-open")
@pytest.mark.parametrize(
    ("script", "opens"), [("", False), ("exit 3", False), ("exit 0", True), ("/bin/sleep 1", True)]
)
def test_a_folder_is_said_to_open_only_if_it_does(save, tmp_path, monkeypatch, script, opens):
    monkeypatch.setenv("PATH", str(tmp_path))
    if script:
        save(f"#!/bin/sh\n{script}\n", "xdg-open").chmod(0o700)
    assert desktop.open_folder(tmp_path) is opens
