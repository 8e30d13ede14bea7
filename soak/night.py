"""Every pair of charms and each family's bonus, under all moons, with every invariant checked.

Each game is one hour and its bower.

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
from pacman.modes.night.charms.roster import CHARMS, FAMILIES, FAMILY_SIZE
from pacman.modes.night.tuning import MOONS
from soak.invariants import referee_for, require


def family_hands(family: str) -> list[tuple[str, ...]]:
    """List the whole family, and then each run of just enough of it for the bonus."""
    own = tuple(id for id, charm in CHARMS.items() if charm.family == family)
    return [own, *((own * 2)[first : first + FAMILY_SIZE] for first in range(len(own)))]


def soak(charms: tuple[str, ...], seed: int) -> None:
    random = Random(seed)
    hour, players = random.randint(1, 9), random.choice((1, 1, 2))
    moon = random.choice(MOONS)
    game = new_game("night", seed=seed, level=hour, moon=moon, charms=charms, players=players)
    referee = referee_for(game, endless_lives=False)
    pilots = [autopilot_for(game, HUMAN, seat) for seat in range(players)]
    while game.level == hour and not game.over:
        require(game.tick < ticks(600), f"an hour ends: seed {seed}, {charms}")
        referee.check(game.step_all([pilot.steer() for pilot in pilots]))


if __name__ == "__main__":
    pairs = list(combinations(CHARMS, 2))
    hands = [hand for family in FAMILIES for hand in family_hands(family)]
    for seed, charms in enumerate(tqdm([*hands, *pairs], unit="hour", disable=None)):
        soak(charms, seed)
    print(f"{len(pairs)} pairs and {len(hands)} hands with a bonus: no faults", file=sys.stderr)
