"""The engine's speed, without a window. Run `python -m benchmarks.engine`.

The autopilot plays each game once, and its keys are then replayed against the clock. Only ticks
of play count, because the pauses between lives cost next to nothing and would flatter the figures.
"""

import sys
from collections.abc import Callable
from itertools import count, groupby
from time import process_time
from typing import NamedTuple

from benchmarks.figure import Figure, report
from pacman import Direction, Game, Maze, new_game, parse_map
from pacman.autopilot.pilot import autopilot_for
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.generator.generate import generate_text

ROUNDS = 7
TICKS = 20_000
SIX_CHARMS = "sunburst,skittles,tailwind,pollen,night_bloom,harvest_moon"
SNAPSHOTS = 5_000
LARGE_SIZE = (89, 114)
"""Ten times the tiles of 28 x 36."""

Trial = Callable[[], float]
"""One round of a measurement: CPU seconds for each tick or snapshot."""


class Stretch(NamedTuple):
    playing: bool
    keys: list[Direction | None]


def record(game: Game, ticks: int) -> list[Stretch]:
    pilot = autopilot_for(game)
    steps: list[tuple[bool, Direction | None]] = []
    while ticks and not game.over:
        playing, key = game.phase == "playing", pilot.steer()
        game.step(key)
        steps.append((playing, key))
        ticks -= playing
    runs = groupby(steps, key=lambda step: step[0])
    return [Stretch(playing, [key for _, key in run]) for playing, run in runs]


def engine_trial(mode: str, maze: Maze | None, charms: str = "") -> Trial:
    def start(seed: int) -> Game:
        return new_game(mode, maze=maze, seed=seed, charms=charms)

    games: dict[int, list[Stretch]] = {}
    ticks_left = TICKS
    for seed in count():
        games[seed] = record(start(seed), ticks_left)
        ticks_left -= sum(len(keys) for playing, keys in games[seed] if playing)
        if not ticks_left:
            break
    return lambda: sum(replay(start(seed), games[seed]) for seed in games) / TICKS


def replay(game: Game, stretches: list[Stretch]) -> float:
    seconds = 0.0
    for playing, keys in stretches:
        began = process_time()
        for key in keys:
            game.step(key)
        seconds += (process_time() - began) * playing
    return seconds


def snapshot_trial(mode: str, maze: Maze) -> Trial:
    game = new_game(mode, maze=maze, seed=1, ready=False)
    game.run(Direction.LEFT, seconds=2)

    def trial() -> float:
        began = process_time()
        for _ in range(SNAPSHOTS):
            game.snapshot()
        return (process_time() - began) / SNAPSHOTS

    return trial


def best_of_rounds(trials: dict[str, Trial], times: int = ROUNDS) -> dict[str, float]:
    """The trials take turns, so that a busy spell on the machine hits them all alike."""
    rounds = [{name: trial() for name, trial in trials.items()} for _ in range(times)]
    return {name: min(each[name] for each in rounds) for name in trials}


def figures() -> list[Figure]:
    maze = MapCatalogue().bundled("new-map")
    seconds = best_of_rounds(
        {
            **{mode: engine_trial(mode, maze) for mode in ("classic", "arcade", "tour")},
            "grid": engine_trial("grid", None),
            "night": engine_trial("night", None, SIX_CHARMS),
            "large": engine_trial("classic", parse_map(generate_text(*LARGE_SIZE, seed=1))),
            "snapshot": snapshot_trial("arcade", maze),  # It has the most parts to save.
        }
    )
    rate = {name: 1 / each for name, each in seconds.items()}
    micro = {name: each * 1e6 for name, each in seconds.items()}
    return [
        *(
            Figure(f"{mode.title()}, against classic", rate[mode], rate["classic"], "ticks/s")
            for mode in ("arcade", "tour", "grid", "night")
        ),
        Figure("A tick on ten times the tiles", micro["large"], micro["classic"], "us"),
        Figure("A snapshot, against a tick", micro["snapshot"], micro["classic"], "us"),
    ]


if __name__ == "__main__":
    sys.exit(not report(figures()))
