"""Sends random keys, clicks, resizes, focus, pad and drop events to every scene.

python -m soak.window --frames 200000
"""

import argparse
import contextlib
import io
import os
import sys
import tempfile
import traceback
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from unittest.mock import patch

from tqdm import tqdm

from pacman.ui.launch import WindowOptions, open_window
from pacman.ui.scenes.menus.routes import Routes
from pacman.ui.window import Window
from soak.entrances import ENTRANCES
from soak.monkey import Monkey

_FRAMES_PER_VISIT = 400
_FRAME_SECONDS = (1 / 60, 1 / 60, 1 / 60, 1 / 144, 1 / 5, 0, 3)
_LONG_IDLE_SECONDS = 30


@dataclass
class Tally:
    visits: int = 0
    frames: Counter[str] = field(default_factory=Counter)
    """The frames that were drawn, by scene."""
    faults: list[str] = field(default_factory=list)


def soak(frames: int, first_seed: int, folder: Path, *, show_progress: bool = False) -> Tally:
    """Each visit opens the application anew, with the next seed and an empty user folder."""
    tally = Tally()
    with tqdm(total=frames, unit="frame", disable=None if show_progress else True) as progress:
        while tally.frames.total() < frames and len(tally.faults) < 20:
            seed, played = first_seed + tally.visits, tally.frames.total()
            tally.visits += 1
            try:
                _visit(seed, folder / str(seed), tally)
            except Exception:
                tally.faults.append(f"--seed {seed} --frames 1\n{traceback.format_exc()}")
            progress.update(tally.frames.total() - played)
    return tally


def _visit(seed: int, folder: Path, tally: Tally) -> None:
    random, enter = Random(seed), ENTRANCES[seed % len(ENTRANCES)]
    folder.mkdir()
    with (
        patch.dict(os.environ, PACMAN_HOME=str(folder / "home")),
        patch("os.urandom", Random(random.random()).randbytes),  # The games' seeds repeat too.
        contextlib.redirect_stderr(io.StringIO()),
    ):
        monkey = Monkey(random, folder)
        app = open_window(None, WindowOptions())
        try:
            enter(app, Routes(app, app.user, app.preferences), random, folder)
            _pester(app, monkey, random, tally)
        finally:
            app.quit()


def _pester(app: Window, monkey: Monkey, random: Random, tally: Tally) -> None:
    restlessness = random.choice((0.05, 0.3, 0.7))
    for _ in range(_FRAMES_PER_VISIT):
        if not app.scenes:
            return
        tally.frames[type(app.scenes[-1]).__name__] += 1
        while random.random() < restlessness:
            monkey.act(app.display.surface.get_size())
        idle = random.random() < 0.01
        app.frame(_LONG_IDLE_SECONDS if idle else random.choice(_FRAME_SECONDS))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m soak.window", description=__doc__)
    parser.add_argument("--frames", type=int, default=200_000, help="run at least this many")
    parser.add_argument("--seed", type=int, default=0, help="of the first visit")
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as folder:
        tally = soak(args.frames, args.seed, Path(folder), show_progress=True)
    for fault in tally.faults:
        print(fault, file=sys.stderr)
    print(f"{tally.frames.total():,} frames in {tally.visits:,} visits: {len(tally.faults)} faults")
    print(", ".join(f"{name} {count:,}" for name, count in tally.frames.most_common()))
    return 1 if tally.faults else 0


if __name__ == "__main__":
    sys.exit(main())
