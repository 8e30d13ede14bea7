"""Opens the window for each command that needs one, and runs it until it is closed."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import pygame

from pacman.modes.factory import DEFAULT_MODE, plan_game
from pacman.signals import signals_held
from pacman.storage.home import Home
from pacman.ui import first_pictures
from pacman.ui.app import App
from pacman.ui.controls.pads import PAD_MODULE
from pacman.ui.display import Display, NoDisplay
from pacman.ui.graphics import sprites
from pacman.ui.menus.title import Title
from pacman.ui.theme.choosing import theme_or_own
from pacman.ui.timing import FrameClock
from pacman.ui.window import Window
from pacman.workshop.random_maps import full_catalogue

_ICON_SIZE = 64
_NEEDED_SOON = "storage.database_file", "ui.menus.routes", "ui.play.results", "ui.play.ending"


class WindowOptions(NamedTuple):
    """For this run only. They are laid over the settings."""

    scale: int | None = None
    fullscreen: bool = False
    mute: bool = False
    theme: Path | None = None


def open_app(
    begin: Callable[[App], object] | None = None, options: WindowOptions | None = None
) -> Window:
    """The application with its first frame drawn. `begin` puts scenes on top of the menu."""
    options, home = options or WindowOptions(), Home.default()
    theme, problems = theme_or_own(options.theme)
    app = Window(home, full_catalogue(home.maps), Display(), theme)
    app.notices.add(*problems)
    app.push(Title(app))
    if begin:
        begin(app)
    settings, top = app.settings.current, app.scenes[-1]
    size = app.display.size_for(top.window_size, options.scale or settings.window_scale)
    first_pictures.wait()
    pygame.display.set_icon(sprites.fitted(theme.pictures["icon"], (_ICON_SIZE, _ICON_SIZE)))
    app.display.show(
        size, fullscreen=options.fullscreen or (settings.fullscreen and not options.scale)
    )
    app.preferences.mute(options.mute or settings.muted)
    app.draw()
    return app


def settle(app: Window) -> None:
    """What can wait until the first frame is on the screen."""
    app.speaker.start()
    sprites.forget_decoded()
    gc.freeze()  # Or a full collection would walk all the modules in the middle of a game.


def _warm_up(app: Window) -> None:
    """What can wait until keys are read. A broken config.json ends the menu, with its message."""
    menu = app.scenes[0]
    if isinstance(menu, Title) and app.scenes == [menu]:
        app.warm_up.add(sprites.finish_covering)
        app.warm_up.add(partial(plan_game, DEFAULT_MODE, app.catalogue))
        app.warm_up.add(_import_the_rest)
    else:
        app.warm_up.add(_import_the_rest)


def _import_the_rest() -> None:
    for module in _NEEDED_SOON:
        import_module(f"pacman.{module}")
    gc.freeze()
    gc.enable()  # The command has done without, for a quicker start.


def run_window(
    begin: Callable[[App], object] | None = None, options: WindowOptions | None = None
) -> int:
    """Returns the exit status."""
    try:
        app = open_app(begin, options)
    except NoDisplay as error:
        print(
            f"cannot open a window: {error}. To play without one: python -m pacman simulate",
            file=sys.stderr,
        )
        return 1
    try:
        settle(app)
        pads = app.warm_up.ask(partial(import_module, PAD_MODULE))
        _warm_up(app)
        clock = FrameClock(app.display.refresh_rate)
        while app.scenes:
            seconds = clock.wait()
            with signals_held():
                app.frame(seconds)
            app.warm_up.check()
            if pads.done.is_set():
                app.controls.pads.start()
        app.warm_up.finish()
    finally:
        with signals_held():
            app.quit()
        pygame.quit()
    return app.exit_status
