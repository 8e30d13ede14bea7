"""What a frame costs in the real loop. Run `python -m benchmarks.frames`."""

import json
import sys
from statistics import quantiles
from time import perf_counter, process_time, thread_time

import pygame

from benchmarks.engine import LARGE_SIZE
from benchmarks.figure import Figure, report
from benchmarks.player import FRAME, application, in_new_process, steered_frames, with_driver
from pacman import parse_config, parse_map
from pacman.content.maps.catalogue import MapCatalogue, bundled_config_path
from pacman.content.maps.generator.generate import MAX_SIDE, generate_text
from pacman.model.clock import ticks
from pacman.model.geometry import Size
from pacman.modes.factory import plan_game
from pacman.modes.mode import Party, Plan
from pacman.ui.shell.frame_clock import FrameClock

ROUNDS = 3
PICTURE, WINDOW = (448, 576), (896, 1152)
TIMED_FRAMES = ticks(40)
TWO_MINUTES = ticks(120)
IDLE_SECONDS = 5
DARK = "a dark rush"
TOGETHER = "two players"
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
MOVING_MS, ULTRA_HD_MS, STILL_MS = 16, 12, 100


def plan_for(mode: str, size: Size | None = None) -> Plan:
    maze = size and parse_map(generate_text(*size, seed=1))
    if mode == DARK:
        return dark_rush()
    if mode == "night":  # Its last hour, which has the most hunters and a visitor.
        return plan_game(mode, MapCatalogue(), level=9, seed=1)._replace(endless_lives=True)
    if mode == TOGETHER:
        return plan_for("classic")._replace(party=Party.TOGETHER)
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


def every_frame_ms(
    mode: str, size: Size | None, window: Size, count: int
) -> tuple[list[float], list[float], int]:
    """CPU for the frames in which things move, for those before play, and the level reached."""
    with application(plan_for(mode, size), window) as app:
        moving: list[float] = []
        still: list[float] = []
        level = 1
        for play in steered_frames(app, count):
            began = thread_time()
            app.frame(FRAME)
            if not play.game.over:
                spent = still if play.game.phase == "ready" else moving
                spent.append((thread_time() - began) * 1000)
            level = play.game.level
        return moving, still, level


def slow_frames(mode: str, size: Size | None = None, count: int = TWO_MINUTES) -> list[Figure]:
    (moving, still, level), (large, *_) = (
        in_new_process(every_frame_ms, mode, size, window, count) for window in (FULL_HD, ULTRA_HD)
    )
    if count == TWO_MINUTES and level == 1:
        sys.exit(f"The {mode} game never left level 1, so no change of level was timed.")
    name, slow = "{} x {}".format(*size) if size else mode, quantiles(large, n=100)[-1]
    return [
        Figure(f"Slowest moving frame at 1920 x 1080, {name}", max(moving), MOVING_MS, "ms", 1),
        Figure(f"Slowest still frame at 1920 x 1080, {name}", max(still), STILL_MS, "ms", 1),
        Figure(f"99th percentile at 3840 x 2160, {name}", slow, ULTRA_HD_MS, "ms", 1),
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
        (playing_frame_ms, None, "night"),
        (playing_frame_ms, None, TOGETHER),
    )
    rounds = [[in_new_process(*trial) for trial in trials] for _ in range(ROUNDS)]
    baseline, usual, large, dark, night, two = map(min, *rounds)
    found = [
        Figure("CPU for a frame, against a scaling loop", usual, baseline, "ms", 2.5),
        Figure("The same in the dark", dark, baseline, "ms", 3),
        Figure("The same in the night", night, baseline, "ms", 3),
        Figure("The same for two players", two, baseline, "ms", 2.5),
        Figure("The same on ten times the tiles", large, baseline, "ms", 2.5),
    ]
    found += [*slow_frames("classic"), *slow_frames("tour"), *slow_frames(DARK, None, TIMED_FRAMES)]
    found += slow_frames("night", None, ticks(20))
    found += slow_frames("classic", (MAX_SIDE, MAX_SIDE), TIMED_FRAMES)
    found += [
        Figure("A still menu, against a core", in_new_process(idle_percent, False), 100, "%", 0.03),
        Figure("A pause, against a core", in_new_process(idle_percent, True), 100, "%", 0.03),
    ]
    return list(map(with_driver, found))


if __name__ == "__main__":
    sys.exit(not report(figures()))
