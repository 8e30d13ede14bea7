"""The engine's speed with two players, over that with one. Run `python -m benchmarks.two_players`.

It is measured as in `benchmarks.engine`, with the autopilot in both seats.
"""

import sys
from functools import partial
from itertools import count, groupby
from time import process_time

from benchmarks.engine import TICKS, Trial, best_of_rounds, engine_trial
from benchmarks.figure import Figure, report
from pacman import Direction, Maze, load_map, new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.modes.mode import Party

MODES = "classic", "arcade", "tour", "garden"
GAMES = [*((mode, Party.TOGETHER) for mode in MODES), ("classic", Party.VERSUS)]
ROUNDS = 15


def party_trial(mode: str, maze: Maze, party: Party) -> Trial:
    start = partial(new_game, mode, maze=maze, players=2, versus=party is Party.VERSUS)
    games: dict[int, list[tuple[bool, list[Direction | None]]]] = {}
    ticks_left, seeds = TICKS, count()
    while ticks_left:
        game = start(seed=next(seeds))
        pilots = [autopilot_for(game, seat=seat) for seat in range(game.seats)]
        steps = games[game.seed] = []
        while ticks_left and not game.over:
            playing, keys = game.phase == "playing", [pilot.steer() for pilot in pilots]
            game.step_all(keys)
            steps.append((playing, keys))
            ticks_left -= playing

    def replay(seed: int) -> float:
        game, seconds = start(seed=seed), 0.0
        for playing, run in groupby(games[seed], key=lambda step: step[0]):
            stretch, began = [keys for _, keys in run], process_time()
            for keys in stretch:
                game.step_all(keys)
            seconds += (process_time() - began) * playing
        return seconds

    return lambda: sum(map(replay, games)) / TICKS


def figures() -> list[Figure]:
    maze = load_map("new-map")
    trials = {mode: engine_trial(mode, maze) for mode in MODES}
    trials |= {party.label(mode): party_trial(mode, maze, party) for mode, party in GAMES}
    rate = {name: 1 / seconds for name, seconds in best_of_rounds(trials, ROUNDS).items()}
    return [
        Figure(
            f"{party.label(mode).capitalize()}, against one player",
            rate[party.label(mode)],
            rate[mode],
            "ticks/s",
        )
        for mode, party in GAMES
    ]


if __name__ == "__main__":
    sys.exit(not report(figures()))
