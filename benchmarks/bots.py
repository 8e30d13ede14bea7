"""The Gymnasium environment, and a class's tournament. Run `python -m benchmarks.bots`."""

import random
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import ale_py
import gymnasium

from benchmarks.engine import Trial, best_of_rounds
from benchmarks.figure import Figure, report
from pacman.modes.factory import MODES

FRAMESKIP = 4
STEPS = 2_000
LEAST_TIMES_ATARI = {"classic": 12, "night": 6}
BOTS, GAMES = 30, 20
SIMPLE_BOT = """
def move(view):
    here = view.pacman.tile
    goal = min(view.pellets | view.power_pellets, key=lambda tile: view.distance(here, tile))
    return min(view.exits(here).items(), key=lambda exit: view.distance(exit[1], goal))[0]
"""


def steps_trial(name: str, **options: object) -> Trial:
    """Random actions through the wrappers that `make` adds. The resets count too."""
    env = gymnasium.make(name, frameskip=FRAMESKIP, **options)
    actions = random.Random(1).choices(range(env.action_space.n), k=STEPS)
    env.reset(seed=1)

    def trial() -> float:
        began = process_time()
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return (process_time() - began) / STEPS

    return trial


def gym_figures() -> list[Figure]:
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    seconds = best_of_rounds(
        {
            "atari": steps_trial("ALE/MsPacman-v5"),
            **{mode: steps_trial("pacman.gym:Glowhedge-v0", mode=mode) for mode in MODES},
        }
    )
    atari = 1 / seconds.pop("atari")
    return [
        Figure(
            f"Gymnasium in {mode}, against ale-py",
            1 / each,
            atari,
            "steps/s",
            LEAST_TIMES_ATARI.get(mode),
            True,
        )
        for mode, each in seconds.items()
    ]


def tournament_figure() -> Figure:
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"bot{number}.py") for number in range(BOTS)]
        for file in files:
            file.write_text(SIMPLE_BOT)
        options = [f"--games={GAMES}", "--seed=1", "--workers=2", "--json"]
        began = perf_counter()
        run = subprocess.run(
            [sys.executable, "-m", "pacman", "tournament", *files, *options],
            capture_output=True,
            check=True,
        )
        seconds = perf_counter() - began
    if run.stderr:  # A forfeited game would flatter the figure.
        sys.exit(run.stderr.decode())
    return Figure(
        f"A tournament of {BOTS} bots x {GAMES} games, against a minute", seconds, 60, "s"
    )


def figures() -> list[Figure]:
    return [*gym_figures(), tournament_figure()]


if __name__ == "__main__":
    sys.exit(not report(figures()))
