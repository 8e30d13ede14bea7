"""The engine's speed beside that of release 2.0. Run `python -m benchmarks.release`.

It needs a git checkout. Each side runs its own `benchmarks.engine` in a process of its own, and
the two take turns.
"""

import io
import os
import subprocess
import sys
import tarfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.engine import Trial, best_of_rounds
from benchmarks.figure import Figure, report

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "be36727"
MODES = "classic", "arcade", "tour", "grid", "garden"
ROUNDS = 25
SERVER = """
import sys
from benchmarks.engine import engine_trial
from pacman import load_map
trials, maze = {}, load_map("new-map")
for mode in map(str.strip, sys.stdin):
    trials[mode] = trials.get(mode) or engine_trial(mode, None if mode == "grid" else maze)
    print(trials[mode](), flush=True)
"""
"""Answers each mode's name with one round of its trial."""


def trials_of(checkout: Path, stack: ExitStack) -> dict[str, Trial]:
    command = [sys.executable, "-c", SERVER]
    environment = {**os.environ, "PYTHONPATH": str(checkout / "src")}
    pipe = subprocess.PIPE
    server = stack.enter_context(
        subprocess.Popen(command, cwd=checkout, env=environment, stdin=pipe, stdout=pipe, text=True)
    )

    def trial(mode: str) -> float:
        print(mode, file=server.stdin, flush=True)
        return float(server.stdout.readline())

    return {mode: partial(trial, mode) for mode in MODES}


def figures() -> list[Figure]:
    with ExitStack() as stack:
        release = Path(stack.enter_context(TemporaryDirectory()))
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(release, filter="data")
        sides = {"now": trials_of(ROOT, stack), "then": trials_of(release, stack)}
        seconds = best_of_rounds(
            {f"{mode} {side}": sides[side][mode] for mode in MODES for side in sides}, ROUNDS
        )
    return [
        Figure(
            f"{mode.title()}, against release 2.0",
            1 / seconds[f"{mode} now"],
            1 / seconds[f"{mode} then"],
            "ticks/s",
        )
        for mode in MODES
    ]


if __name__ == "__main__":
    sys.exit(not report(figures()))
