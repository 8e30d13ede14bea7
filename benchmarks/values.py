"""What a bot pays for a view, a clone and a search. Run `python -m benchmarks.values`."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time
from timeit import timeit

from benchmarks.engine import best_of_rounds
from benchmarks.figure import Figure, report
from pacman import Direction, load_map, new_game, parse_map
from pacman.content.limits import MAX_SIDE
from pacman.content.maps.generator.generate import generate_text
from pacman.modes.factory import MODES

USUAL_US = {"view()": 25, "clone()": 100, "new_game()": 1_000}
"""Each call takes about this long, which sets how often a round makes it."""
LEAST_SUCCESSORS = 2_500
ROUNDS = 60
MICROSECONDS_A_ROUND = 10_000


def seconds_for(call: Callable[[], object], times: int) -> float:
    return timeit(call, "gc.enable()", process_time, times, {"gc": gc}) / times


def figures() -> list[Figure]:
    """Each is that of the slowest mode."""
    found = []
    for maze in load_map("new-map"), parse_map(generate_text(MAX_SIDE, MAX_SIDE, seed=1)):
        calls: dict[str, dict[str, Callable[[], object]]] = {}
        for name, mode in MODES.items():
            start = partial(new_game, name, maze=maze if mode.uses_map else None, seed=1)
            game = start()
            game.run(Direction.LEFT, seconds=4)
            calls[name] = {"view()": game.view, "clone()": game.clone, "new_game()": start}
        for call, usual in USUAL_US.items():
            times = MICROSECONDS_A_ROUND // usual
            trials = {name: partial(seconds_for, calls[name][call], times) for name in MODES}
            seconds = best_of_rounds(trials, ROUNDS)
            slowest = max(seconds, key=seconds.__getitem__)
            name = f"{call} on {maze.width} x {maze.height}, in {slowest}"
            found.append(Figure(name, seconds[slowest] * 1e6, usual, "us"))
    return [*found, successors_figure()]


def successors_figure() -> Figure:
    """Each way from the junctions of a game of random choices on the default map."""
    game, dice, branches = new_game(seed=1, ready=False), Random(1), []
    while not game.over:
        view = game.view()
        ways = list(view.exits(view.pacman.tile))
        branches += [(view.lookahead(), way) for way in ways if game.phase == "playing"]
        game.advance(dice.choice(ways))

    def search() -> None:
        for junction, way in branches:
            junction.clone().advance(way)

    seconds = best_of_rounds({"search": partial(seconds_for, search, 1)}, ROUNDS)["search"]
    rate = len(branches) / seconds
    return Figure("Successors of a search", rate, LEAST_SUCCESSORS, "a second", 1, True)


if __name__ == "__main__":
    sys.exit(not report(figures()))
