"""From the command to the first input, and loading maps. Run `python -m benchmarks.start`."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

from benchmarks.engine import best_of_rounds
from benchmarks.figure import Figure, report
from pacman import load_map, new_game
from pacman.workshop.generator import MAX_SIDE, generate_text

LOAD_BUDGET_MS = 2000
FRAME_MS = 1000 / 60
START_ROUNDS, LOAD_ROUNDS, WATCHED_RUNS = 9, 3, 2

# The game keeps pygame from importing these two, so the baselines are spared them as well.
PYGAME = """
import os, sys
sys.modules["pkg_resources"] = sys.modules["numpy"] = None
import pygame
"""
WINDOW = """
pygame.display.init()
pygame.display.set_mode((448, 576))
pygame.display.flip()
"""
BARE_WINDOW = PYGAME + WINDOW + "pygame.event.poll()\nos._exit(0)"
WINDOW_WITH_PYDANTIC = PYGAME + "from pydantic import BaseModel" + WINDOW + "os._exit(0)"
COMMAND = """
del sys.modules["pkg_resources"], sys.modules["numpy"]
import runpy
runpy.run_module("pacman", run_name="__main__")
"""
UNTIL_PAINT = """
update = pygame.display.update
pygame.display.update = lambda rects: (update(rects), os._exit(0))
"""
UNTIL_INPUT = """
update, poll = pygame.display.update, pygame.event.poll
def painted(rects):
    update(rects)
    pygame.event.poll = lambda: (poll(), os._exit(0))
pygame.display.update = painted
"""
# A frame lasts from when it is due, so a wait for another thread counts. In the menu, keys move
# the selection and leave it on Play, which is pressed after a second.
WATCH_FRAMES = """
import json, time
from pacman.ui.timing import FrameClock
wait, lengths, due = FrameClock.wait, [], None
keys = {} if "play" in sys.argv else {n: (pygame.K_DOWN, pygame.K_UP)[n % 2] for n in range(60)}
if keys:
    keys[60] = pygame.K_RETURN
def watched(clock):
    global due
    now = time.perf_counter()
    if due:
        lengths.append((now - due) * 1000)
    if len(lengths) == 120:
        print(json.dumps(lengths), flush=True)
        os._exit(0)
    if key := keys.get(len(lengths)):
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.event.Event(kind, key=key))
    due = max(now, clock._last_due + clock._period)
    return wait(clock)
FrameClock.wait = watched
"""
PLAY_FRAME = 60


def output_of(home: str, program: str, *arguments: str) -> bytes:
    environment = {**os.environ, "PACMAN_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.check_output(command, env=environment)


def process_ms(home: str, program: str, *arguments: str) -> float:
    began = perf_counter()
    output_of(home, program, *arguments)
    return (perf_counter() - began) * 1000


def frames_ms(home: str, *arguments: str) -> list[float]:
    """Each frame's worst time in a few runs."""
    outputs = (
        output_of(home, PYGAME + WATCH_FRAMES + COMMAND, *arguments) for _ in range(WATCHED_RUNS)
    )
    return list(map(max, zip(*(json.loads(it.splitlines()[-1]) for it in outputs), strict=True)))


def loading_ms(path: Path) -> float:
    began = perf_counter()
    new_game(maze=load_map(path), ready=False).step(None)
    return (perf_counter() - began) * 1000


def starting(home: str) -> Iterator[Figure]:
    to_paint, to_input = (PYGAME + hook + COMMAND for hook in (UNTIL_PAINT, UNTIL_INPUT))
    trials = {
        "bare": [BARE_WINDOW],
        "menu": [to_input],
        "play": [to_input, "play"],
        "pydantic": [WINDOW_WITH_PYDANTIC],
        "menu painted": [to_paint],
        "play painted": [to_paint, "play"],
    }
    ms = best_of_rounds(
        {name: partial(process_ms, home, *words) for name, words in trials.items()}, START_ROUNDS
    )
    for name, limit in ("menu", 2.5), ("play", 4.5):
        yield Figure(
            f"First input, {name}, against a bare window", ms[name], ms["bare"], "ms", limit
        )
    for name in "menu", "play":
        title = f"First paint, {name}, against a window with pydantic"
        yield Figure(title, ms[f"{name} painted"], ms["pydantic"], "ms", 1.5)


def first_frames(home: str) -> Iterator[Figure]:
    menu, play = frames_ms(home), frames_ms(home, "play")
    for name, lengths in {
        "Longest frame in the menu's first second": menu[:PLAY_FRAME],
        "The frame in which Play is pressed": [menu[PLAY_FRAME]],
        "Longest frame in the second after it": menu[PLAY_FRAME + 1 :],
        "Longest frame in the first two seconds of play": play,
    }.items():
        yield Figure(name, max(lengths), FRAME_MS, "ms", 1)


def loading(home: str) -> Iterator[Figure]:
    usual, largest = Path(home, "usual.txt"), Path(home, "largest.txt")
    usual.write_text(generate_text(28, 36, seed=1))
    largest.write_text(generate_text(MAX_SIDE, MAX_SIDE, seed=1))
    trials = {"usual": partial(loading_ms, usual), "largest": partial(loading_ms, largest)}
    ms = best_of_rounds(trials, LOAD_ROUNDS)
    per_tile = ms["largest"] * 1000 / MAX_SIDE**2, ms["usual"] * 1000 / (28 * 36)
    size = f"{MAX_SIDE} x {MAX_SIDE}"
    yield Figure(f"Loading {size}", ms["largest"], LOAD_BUDGET_MS, "ms", 1)
    yield Figure(f"Loading each tile of {size}, against 28 x 36", *per_tile, "us", 1.5)


def figures() -> Iterator[Figure]:
    for part in starting, first_frames, loading:
        with tempfile.TemporaryDirectory() as home:
            yield from part(home)


if __name__ == "__main__":
    sys.exit(not report(figures()))
