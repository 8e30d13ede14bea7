"""Memory over an hour of game time, through all the scenes. Run `python -m benchmarks.memory`."""

import re
import sys
from pathlib import Path

import psutil

from benchmarks.figure import Figure, report
from benchmarks.player import FRAME, application, in_new_process, steered_frames, tap, with_driver
from pacman.model.clock import ticks
from pacman.ui.app import App, Scene
from pacman.ui.scenes.choice import GAMES
from pacman.ui.scenes.game.pause import Pause
from pacman.ui.scenes.pages.page import Page

HOUR, MINUTE = ticks(3600), ticks(60)
LONGEST_GAME = ticks(150)
GROWTH_MB, BUDGET_MB = 10, 150


def choose(app: App, *labels: str) -> None:
    for label in labels:
        pick(app.scenes[-1], label)  # A name for the page would keep it, and the game behind it.
        app.frame(FRAME)


def pick(page: Scene, label: str) -> None:
    assert isinstance(page, Page)
    page.menu.choose([entry.label for entry in page.entries()].index(label))


def look_round_the_menus(app: App) -> list[float]:
    """Gives the memory on each page. It ends in the next mode."""
    readings = []
    for label in (
        "Map Selection",
        "How to Play",
        "High Scores",
        "Settings",
        "Credits",
        "The Garden",
        "More to Play",
    ):
        choose(app, label)
        readings.append(resident())
        while len(app.scenes) > 1:
            tap(app, *["down"] * 8, "escape")
    title = app.scenes[0]
    assert isinstance(title, Page)
    title.menu.select(0)
    tap(app, "right")
    return readings


def leave_the_game(app: App) -> None:
    while not isinstance(app.scenes[-1], Page):
        tap(app, "escape")
    if app.scenes[-1].text_field:
        choose(app, "Save name")
    choose(app, "Give up" if isinstance(app.scenes[-1], Pause) else "Quit to menu")
    if len(app.scenes) > 1:
        choose(app, "Give up")


def resident_megabytes() -> tuple[list[float], float]:
    """After each minute of play, and the most at any time.

    The first minute has a short game in each mode, to fill the caches.
    """
    readings: list[float] = []
    between: list[float] = []
    played = 0
    with application() as app:
        while played < HOUR:
            choose(app, "Play")
            for _ in steered_frames(app, LONGEST_GAME if readings else MINUTE // len(GAMES)):
                app.frame(FRAME)
                played += 1
                if played % MINUTE == 0:
                    readings.append(resident())
            between.append(resident())
            del _  # Or this loop would keep the closed game's pictures.
            leave_the_game(app)
            between += look_round_the_menus(app)
    return readings, max(*readings, *between, peak())


def peak() -> float:
    """Linux alone says what the most was between two readings."""
    status = Path("/proc/self/status")
    found = status.exists() and re.search(r"VmHWM:\s*(\d+) kB", status.read_text())
    return int(found[1]) / 2**10 if found else 0


def resident() -> float:
    return float(psutil.Process().memory_info().rss / 2**20)


def figures() -> list[Figure]:
    (first, *_, last), most = in_new_process(resident_megabytes)
    found = [
        Figure("Memory after an hour, against a minute", last, first, "MB", 1 + GROWTH_MB / first),
        Figure("Most memory in that hour", most, BUDGET_MB, "MB", 1),
    ]
    return list(map(with_driver, found))


if __name__ == "__main__":
    sys.exit(not report(figures()))
