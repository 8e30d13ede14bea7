"""Kills two running copies at random moments while they write, and checks that nothing is lost.

They continue each other's games, keep packs and themes, and meet a disk that fills and empties.

python -m soak.storage --rounds 300
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from random import Random

from tqdm import tqdm

from pacman.storage.home import Home
from soak.audit import (
    lost_drawings,
    lost_files,
    lost_nights,
    lost_progress,
    lost_saved_games,
    lost_scores,
    lost_settings,
    lost_zips,
)
from soak.writer import OWN_SETTINGS, Step

_PROJECT = Path(__file__).resolve().parent.parent
_WRITER = "-m", "soak.writer"
_LONGEST_RUN_SECONDS = 0.6
_STEPS_PER_ROUND = 1_001
"""This number only spaces the steps' numbers, so that no two rounds share one."""


@dataclass
class Tally:
    steps: list[Step] = field(default_factory=list)
    """The steps that a copy reported as stored."""
    kills_in_transaction: int = 0
    faults: list[str] = field(default_factory=list)


def soak(home: Home, rounds: int, seed: int, *, progress: bool = False) -> Tally:
    """The seed picks the delays, but what they hit is up to the system's scheduler."""
    random, tally = Random(seed), Tally()
    for number in tqdm(range(rounds), unit="round", disable=None if progress else True):
        steps = _run_and_kill(home, number * _STEPS_PER_ROUND, random, tally)
        tally.steps += steps
        tally.kills_in_transaction += any(home.folder.glob("*-journal"))
        tally.faults += _losses(home, steps)
        last_steps = list({step.copy: step for step in steps}.values())
        tally.faults += lost_drawings(home, last_steps)
        for last in last_steps:
            tally.faults += lost_files(home, last)
            tally.faults += lost_settings(home, last)
    tally.faults += _losses(home, tally.steps)
    return tally


def _losses(home: Home, steps: list[Step]) -> list[str]:
    audits = lost_scores, lost_progress, lost_saved_games, lost_nights, lost_zips
    return [fault for audit in audits for fault in audit(home, steps)]


def _run_and_kill(home: Home, first: int, random: Random, tally: Tally) -> list[Step]:
    """Each copy dies at a moment of its own, so one carries on from where the other left off."""
    with ExitStack() as stack:
        children = {}
        for copy in random.sample(list(OWN_SETTINGS), len(OWN_SETTINGS)):
            arguments = [str(home.folder), copy, str(first)]
            children[copy] = stack.enter_context(_start(arguments))
            stack.callback(children[copy].kill)
        # One step each shows that both are under way, however busy the machine is.
        steps = [step for copy in children for step in islice(_reported(copy, children[copy]), 1)]
        for copy, child in children.items():
            time.sleep(random.uniform(0, _LONGEST_RUN_SECONDS))
            if child.poll() is not None:
                tally.faults.append(f"copy {copy} stopped by itself")
            child.kill()
            steps += _reported(copy, child)
            # A copy that gives up may be killed before it has had the time to exit.
            tally.faults += (f"copy {copy}: {line.rstrip()}" for line in child.stderr or ())
        return steps


def _reported(copy: str, child: subprocess.Popen[str]) -> Iterator[Step]:
    return (Step(copy, int(line)) for line in child.stdout or () if line.endswith("\n"))


def _start(arguments: list[str]) -> subprocess.Popen[str]:
    command, pipe = [sys.executable, *_WRITER, *arguments], subprocess.PIPE
    return subprocess.Popen(command, cwd=_PROJECT, stdout=pipe, stderr=pipe, text=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m soak.storage", description=__doc__)
    parser.add_argument("--rounds", type=int, default=300, help="each kills two copies")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        tally = soak(home, args.rounds, args.seed, progress=True)
    for fault in tally.faults:
        print(fault, file=sys.stderr)
    print(
        f"{args.rounds * len(OWN_SETTINGS):,} kills, {len(tally.steps):,} steps stored, "
        f"{tally.kills_in_transaction:,} rounds ended in mid-transaction: "
        f"{len(tally.faults)} faults"
    )
    return 1 if tally.faults else 0


if __name__ == "__main__":
    sys.exit(main())
