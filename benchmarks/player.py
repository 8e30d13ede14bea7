"""Plays the real application by posted key events, one frame at a time and without sleeping."""

import os
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from typing import TypeVar

import pygame

from benchmarks.figure import Figure
from pacman.autopilot.pilot import autopilot_for
from pacman.model.geometry import Direction, Size
from pacman.modes.mode import Plan
from pacman.play.session import SessionOptions
from pacman.storage.home import Home
from pacman.storage.settings import SettingsStore
from pacman.ui.app import App
from pacman.ui.launch import WindowOptions, open_window
from pacman.ui.scenes.game.lessons import SUBJECTS
from pacman.ui.scenes.game.play import Play
from pacman.ui.window import Window

T = TypeVar("T")
FRAME = 1 / 60


def in_new_process(measure: Callable[..., T], *arguments: object) -> T:
    """So that caches are as cold, and memory as bare, as a player finds them."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


def with_driver(figure: Figure) -> Figure:
    """SDL uses the driver that is named, or none."""
    return figure._replace(name=f"{figure.name} ({os.environ['SDL_VIDEODRIVER']} driver)")


@contextmanager
def application(plan: Plan | None = None, size: Size | None = None) -> Iterator[Window]:
    """At `--scale 2` unless a size is given, with sound, and with a user folder of its own."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PACMAN_HOME"] = folder
        SettingsStore(Home.default()).change(introduced=list(SUBJECTS))
        app = open_window(
            plan and (lambda go_to: go_to.games.start(SessionOptions(plan))), WindowOptions(2)
        )
        if size:
            pygame.display.set_mode(size, pygame.RESIZABLE)
        yield app
        app.quit()


def post_key(kind: int, name: str) -> None:
    pygame.event.post(pygame.event.Event(kind, key=pygame.key.key_code(name)))


def tap(app: App, *keys: str) -> None:
    for key in keys:
        post_key(pygame.KEYDOWN, key)
        post_key(pygame.KEYUP, key)
        app.frame(FRAME)


def steered_frames(app: App, count: int) -> Iterator[Play]:
    """Press the autopilot's keys before each frame. The caller runs the frame, and may time it."""
    play = app.scenes[-1]
    assert isinstance(play, Play)
    pilot = autopilot_for(play.game)
    held: Direction | None = None
    for _ in range(count):
        if app.scenes[-1] is not play:
            break
        wanted = pilot.steer()
        if held and (play.plan.mode.steps_on_release or wanted not in (None, held)):
            post_key(pygame.KEYUP, held)
            held = None
        if wanted and not held:
            post_key(pygame.KEYDOWN, held := wanted)
        yield play
    if held:
        post_key(pygame.KEYUP, held)
