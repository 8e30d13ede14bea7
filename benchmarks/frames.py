"""What a frame costs in the real loop. Run `python -m benchmarks.frames`."""

import json
import sys
from statistics import quantiles
from time import perf_counter, process_time

import pygame

from benchmarks.engine import LARGE_SIZE
from benchmarks.figure import Figure, report
from benchmarks.player import FRAME, application, in_new_process, steered_frames, with_driver
from pacman import parse_config, parse_map
from pacman.files.catalogue import MapCatalogue, bundled_config_path
from pacman.model.clock import ticks
from pacman.model.geometry import Size
from pacman.modes.factory import plan_game
from pacman.modes.mode import Plan
from pacman.ui.timing import FrameClock
from pacman.workshop.generator import MAX_SIDE, generate_text

ROUNDS = 3
PICTURE, WINDOW = (448, 576), (896, 1152)
TIMED_FRAMES = ticks(40)
FIVE_MINUTES = ticks(300)
IDLE_SECONDS = 5
DARK = "a dark rush"
FRAME_MS = 1000 * FRAME


def plan_for(mode: str, size: Size | None = None) -> Plan:
    maze = size and parse_map(generate_text(*size, seed=1))
    if mode == DARK:
        return dark_rush()
    return plan_game(mode, MapCatalogue(), maze=maze, seed=1)._replace(endless_lives=True)


def dark_rush() -> Plan:
    """The most that the garden draws, on classic's map: the dark, and dew that grows back."""
    level = json.loads(bundled_config_path().read_bytes())["levels"][0]
    level |= {"dark": True, "goal": {"type": "rush", "seconds": 600}}
    config = parse_config({"numLives": 3, "levels": [level]})
    return plan_game("garden", MapCatalogue(), config=config, seed=1)._replace(endless_lives=True)


def scaling_loop_ms() -> float:
    """The baseline: blit a picture, scale it to twice its size, and flip."""
    with application():
        window = pygame.display.set_mode(WINDOW, pygame.RESIZABLE)
        picture, canvas = pygame.Surface(PICTURE), pygame.Surface(PICTURE)
        began = process_time()
        for _ in range(TIMED_FRAMES):
            canvas.blit(picture, (0, 0))
            pygame.transform.scale(canvas, WINDOW, window)
            pygame.display.flip()
        return (process_time() - began) * 1000 / TIMED_FRAMES


def playing_frame_ms(size: Size | None, mode: str = "classic") -> float:
    """CPU for the input, the tick, the picture and the sound. Only frames of play count."""
    with application(plan_for(mode, size)) as app:
        pygame.display.set_mode(WINDOW, pygame.RESIZABLE)
        spent = []
        for play in steered_frames(app, TIMED_FRAMES):
            began = process_time()
            app.frame(FRAME)
            if play.game.phase == "playing":
                spent.append(process_time() - began)
        return sum(spent) * 1000 / len(spent)


def every_frame_ms(mode: str, size: Size | None, count: int) -> tuple[list[float], int]:
    """The wall-clock time of each frame, and the level that was reached."""
    with application(plan_for(mode, size)) as app:
        spent, level = [], 1
        for play in steered_frames(app, count):
            began = perf_counter()
            app.frame(FRAME)
            if not play.game.over:
                spent.append((perf_counter() - began) * 1000)
            level = play.game.level
        return spent, level


def slow_frames(
    name: str, limit: float, mode: str, size: Size | None = None, count: int = FIVE_MINUTES
) -> list[Figure]:
    """From one game, with nothing left out: whatever else the machine does shows in them."""
    spent, level = in_new_process(every_frame_ms, mode, size, count)
    if count == FIVE_MINUTES and level == 1:
        sys.exit(f"The {mode} game never left level 1, so no change of level was timed.")
    return [
        Figure(
            f"99th percentile of frames {name}", quantiles(spent, n=100)[-1], FRAME_MS, "ms", limit
        ),
        Figure(f"Slowest frame {name}", max(spent), FRAME_MS, "ms", limit),
    ]


def idle_percent(paused: bool) -> float:
    """The share of a core in real time, with the music playing in the menu."""
    with application(plan_for("classic") if paused else None) as app:
        app.scenes[-1].on_interrupt("")
        app.frame(FRAME)
        clock, began, until = FrameClock(60), process_time(), perf_counter() + IDLE_SECONDS
        while perf_counter() < until:
            app.frame(clock.wait())
        return (process_time() - began) * 100 / IDLE_SECONDS


def figures() -> list[Figure]:
    trials = (
        (scaling_loop_ms,),
        (playing_frame_ms, None),
        (playing_frame_ms, LARGE_SIZE),
        (playing_frame_ms, None, DARK),
    )
    rounds = [[in_new_process(*trial) for trial in trials] for _ in range(ROUNDS)]
    baseline, usual, large, dark = map(min, *rounds)
    found = [
        Figure("CPU for a frame, against a scaling loop", usual, baseline, "ms", 0.8),
        Figure("CPU for a frame in the dark, against the same", dark, baseline, "ms", 0.8),
        Figure("A frame on ten times the tiles", large, usual, "ms", 1.3),
    ]
    for mode in "classic", "arcade", "tour":
        found += slow_frames(f"in five minutes, {mode}", 0.5, mode)
    found += slow_frames(f"in {DARK}", 1, DARK, None, TIMED_FRAMES)
    largest = MAX_SIDE, MAX_SIDE
    found += slow_frames(f"on {MAX_SIDE} x {MAX_SIDE}", 1, "classic", largest, TIMED_FRAMES)
    found += [
        Figure("A still menu, against a core", in_new_process(idle_percent, False), 100, "%", 0.03),
        Figure("A pause, against a core", in_new_process(idle_percent, True), 100, "%", 0.03),
    ]
    return list(map(with_driver, found))


if __name__ == "__main__":
    sys.exit(not report(figures()))
