"""From the command to the first input, and loading maps. Run `python -m benchmarks.start`."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter
from uuid import uuid4

from benchmarks.engine import best_of_rounds
from benchmarks.figure import Figure, report
from pacman import load_map, new_game
from pacman.content.maps.generator.generate import MAX_SIDE, generate_text

START_LIMIT = 2.1
LOAD_BUDGET_MS = 2000
START_ROUNDS, LOAD_ROUNDS = 9, 3

PYGAME = "import os, sys, pygame"
WINDOW = """
pygame.display.init()
pygame.display.set_mode((448, 576))
pygame.display.flip()
"""
BARE_WINDOW = PYGAME + WINDOW + "pygame.event.poll()\nos._exit(0)"
COMMAND = """
import runpy
runpy.run_module("pacman", run_name="__main__")
"""
UNTIL_INPUT = """
update, poll = pygame.display.update, pygame.event.poll
def painted(rects):
    update(rects)
    pygame.event.poll = lambda: (poll(), os._exit(0))
pygame.display.update = painted
"""


def output_of(home: str, program: str, *arguments: str) -> bytes:
    environment = {**os.environ, "PACMAN_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.check_output(command, env=environment)


def process_ms(home: str, program: str, *arguments: str) -> float:
    began = perf_counter()
    output_of(home, program, *arguments)
    return (perf_counter() - began) * 1000


def loading_ms(path: Path) -> float:
    path = shutil.copy(path, path.with_stem(uuid4().hex))  # The game remembers what it has read.
    began = perf_counter()
    new_game(maze=load_map(path), ready=False).step(None)
    return (perf_counter() - began) * 1000


def starting(home: str) -> Iterator[Figure]:
    to_input = PYGAME + UNTIL_INPUT + COMMAND
    trials = {
        "bare": [BARE_WINDOW],
        "menu": [to_input],
        "play": [to_input, "play"],
    }
    ms = best_of_rounds(
        {name: partial(process_ms, home, *words) for name, words in trials.items()}, START_ROUNDS
    )
    for name in "menu", "play":
        title = f"First input, {name}, against a bare window"
        yield Figure(title, ms[name], ms["bare"], "ms", START_LIMIT)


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
    for part in starting, loading:
        with tempfile.TemporaryDirectory() as home:
            yield from part(home)


if __name__ == "__main__":
    sys.exit(not report(figures()))
