"""Every pair of charms, for an hour and its bower, with every invariant checked.

python -m soak.night
"""

import sys
from itertools import combinations
from random import Random

from tqdm import tqdm

from pacman import new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import HUMAN
from pacman.model.clock import ticks
from pacman.modes.night.charms.roster import CHARMS
from soak.invariants import referee_for, require


def soak(charms: tuple[str, ...], seed: int) -> None:
    random = Random(seed)
    hour, players = random.randint(1, 9), random.choice((1, 1, 2))
    game = new_game("night", seed=seed, level=hour, charms=charms, players=players)
    referee = referee_for(game, endless_lives=False)
    pilots = [autopilot_for(game, HUMAN, seat) for seat in range(players)]
    while game.level == hour and not game.over:
        require(game.tick < ticks(600), f"an hour ends: seed {seed}, {charms}")
        referee.check(game.step_all([pilot.steer() for pilot in pilots]))


if __name__ == "__main__":
    pairs = list(combinations(CHARMS, 2))
    for seed, pair in enumerate(tqdm(pairs, unit="pair", disable=None)):
        soak(pair, seed)
    print(f"{len(pairs)} pairs: no faults", file=sys.stderr)
