"""Opens the window for each command that needs one, and runs it until it is closed."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.packs.listing import in_either_form
from pacman.storage.home import Home
from pacman.storage.user_data import UserData
from pacman.system.signals import signals_held
from pacman.ui.render import sprites
from pacman.ui.scenes.menus.routes import Routes
from pacman.ui.scenes.menus.title import Title
from pacman.ui.shell.display import Display, NoDisplay
from pacman.ui.shell.frame_clock import FrameClock
from pacman.ui.theme.choosing import theme_or_own
from pacman.ui.window import Window

Begin = Callable[[Routes], object]
"""Puts a command's scenes on top of the menu."""

_ICON_SIZE = 64
_TURN_SECONDS = 0.0005
"""Each blit lets another thread run. At Python's usual 5 ms a turn, a job would freeze a frame."""


class WindowOptions(NamedTuple):
    """Options that are laid over the settings, for this run only."""

    scale: int | None = None
    fullscreen: bool = False
    mute: bool = False
    theme: Path | None = None


def run_window(begin: Begin | None = None, options: WindowOptions | None = None) -> int:
    """Returns the exit status."""
    try:
        window = open_window(begin, options or WindowOptions())
    except NoDisplay as error:
        advice = "To play without one: python -m pacman simulate"
        print(f"cannot open a window: {error}. {advice}", file=sys.stderr)
        return 1
    try:
        clock = FrameClock(window.display.refresh_rate)
        while window.scenes:
            window.frame(clock.wait())
    finally:
        with signals_held():
            window.quit()
        pygame.quit()
    return window.exit_status


def open_window(begin: Begin | None, options: WindowOptions) -> Window:
    """Open the window, and draw its first frame."""
    sys.setswitchinterval(_TURN_SECONDS)
    home = Home.default()
    user = UserData(home, MapCatalogue(home.maps))
    theme, problems = theme_or_own(options.theme or _kept_theme(user))
    window = Window(user, Display(), theme)
    window.notices.add(*problems)
    routes = Routes(window, user, window.preferences)
    window.push(Title(window, user, routes))
    if begin:
        begin(routes)
    settings, display = user.settings.current, window.display
    size = display.size_for(window.scenes[-1].window_size, options.scale or settings.window_scale)
    pygame.display.set_icon(sprites.fitted(theme.pictures["icon"], (_ICON_SIZE, _ICON_SIZE)))
    display.show(size, fullscreen=options.fullscreen or (settings.fullscreen and not options.scale))
    window.preferences.mute(options.mute or settings.muted)
    window.draw()
    window.speaker.start()
    window.controls.pads.start()
    gc.freeze()  # Or a full collection would walk all the modules in the middle of a game.
    return window


def _kept_theme(user: UserData) -> Path | None:
    """The theme that the settings name. If its file is gone, they let go of it."""
    if not (name := user.settings.current.theme):
        return None
    path = in_either_form(user.home.themes / name)
    if not os.path.lexists(path):
        user.tell(f"The theme {name} is gone, so the game's own is used.")
        user.settings.change(theme="")
        return None
    if path.name != name:
        user.settings.change(theme=path.name)
    return path
