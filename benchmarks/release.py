"""The engine's speed beside that of the first release. Run `python -m benchmarks.release`.

It needs a git checkout. Each side runs `benchmarks.engine`'s trials in a process of its own, and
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

from benchmarks.engine import Trial, best_of_rounds, engine_trial
from benchmarks.figure import Figure, report
from pacman.files.catalogue import MapCatalogue

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "6f1d0d4"
MODES = "classic", "arcade", "tour", "grid"
ROUNDS = 25
LEAST_RATIO = 0.8


def serve() -> None:
    """Answer each mode's name with one round of its trial."""
    maze = MapCatalogue().bundled("new-map")
    trials = {mode: engine_trial(mode, None if mode == "grid" else maze) for mode in MODES}
    for line in sys.stdin:
        print(trials[line.strip()](), flush=True)


def trials_of(checkout: Path, stack: ExitStack) -> dict[str, Trial]:
    command = [sys.executable, "-c", "from benchmarks.release import serve; serve()"]
    environment = {**os.environ, "PYTHONPATH": str(checkout / "src"), "BENCHMARK_ENGINE_ONLY": "1"}
    pipe = subprocess.PIPE
    server = stack.enter_context(
        subprocess.Popen(command, cwd=ROOT, env=environment, stdin=pipe, stdout=pipe, text=True)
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
            f"{mode.title()}, against the first release",
            1 / seconds[f"{mode} now"],
            1 / seconds[f"{mode} then"],
            "ticks/s",
            LEAST_RATIO,
            higher_is_better=True,
        )
        for mode in MODES
    ]


if __name__ == "__main__":
    sys.exit(not report(figures()))
