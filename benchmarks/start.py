"""From the command to the first frame, and loading maps. Run `python -m benchmarks.start`."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from time import perf_counter

from benchmarks.engine import best_of_rounds
from benchmarks.figure import Figure, report
from pacman import load_map, new_game
from pacman.workshop.generator import MAX_SIDE, generate_text

LOAD_BUDGET_MS = 2000
# The game keeps pygame from importing these two, so the baseline is spared them as well.
BARE_WINDOW = """
import os, sys
sys.modules["pkg_resources"] = sys.modules["numpy"] = None
import pygame, pydantic
if "with a model" in sys.argv:
    pydantic.create_model("Config", lives=(int, 3))(lives=3)
pygame.display.init()
pygame.display.set_mode((448, 576))
pygame.display.flip()
os._exit(0)
"""
GAME_UNTIL_FIRST_FRAME = """
import os, runpy, pacman.ui, pygame
update = pygame.display.update
pygame.display.update = lambda rects: (update(rects), os._exit(0))
runpy.run_module("pacman", run_name="__main__")
"""


def process_ms(home: str, program: str, *arguments: str) -> float:
    environment = {**os.environ, "PACMAN_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
    began = perf_counter()
    command = [sys.executable, "-c", program, *arguments]
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return (perf_counter() - began) * 1000


def loading_ms(path: Path) -> float:
    began = perf_counter()
    new_game(maze=load_map(path), ready=False).step(None)
    return (perf_counter() - began) * 1000


def figures() -> list[Figure]:
    with tempfile.TemporaryDirectory() as home:
        usual, largest = Path(home, "usual.txt"), Path(home, "largest.txt")
        usual.write_text(generate_text(28, 36, seed=1))
        largest.write_text(generate_text(MAX_SIDE, MAX_SIDE, seed=1))
        ms = best_of_rounds(
            {
                "bare": partial(process_ms, home, BARE_WINDOW),
                "model": partial(process_ms, home, BARE_WINDOW, "with a model"),
                "menu": partial(process_ms, home, GAME_UNTIL_FIRST_FRAME),
                "play": partial(process_ms, home, GAME_UNTIL_FIRST_FRAME, "play"),
                "usual": partial(loading_ms, usual),
                "largest": partial(loading_ms, largest),
            }
        )
    per_tile = ms["largest"] * 1000 / MAX_SIDE**2, ms["usual"] * 1000 / (28 * 36)
    size = f"{MAX_SIDE} x {MAX_SIDE}"
    return [
        Figure("Start to the menu, against a bare window", ms["menu"], ms["bare"], "ms", 1.5),
        Figure("Start to `play`, against that and one model", ms["play"], ms["model"], "ms", 2),
        Figure(f"Loading {size}", ms["largest"], LOAD_BUDGET_MS, "ms", 1),
        Figure(f"Loading each tile of {size}, against 28 x 36", *per_tile, "us", 1.5),
    ]


if __name__ == "__main__":
    sys.exit(not report(figures()))
