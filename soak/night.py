"""Every pair of charms and each family's bonus, under all moons, with every invariant checked.

Each game is one hour and its bower. With `moons`, only the nine hours of each moon are flown.

python -m soak.night [moons]
"""

import sys
from itertools import combinations, product
from random import Random

from tqdm import tqdm

from pacman import new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import HUMAN
from pacman.engine.game import MazeGame
from pacman.model.clock import ticks
from pacman.modes.night.charms.roster import CHARMS, FAMILIES, FAMILY_SIZE
from pacman.modes.night.tuning import HOURS, MOONS
from soak.invariants import referee_for, require
from soak.strikes import StrikeReferee


def family_hands(family: str) -> list[tuple[str, ...]]:
    """List the whole family, and then each run of just enough of it for the bonus."""
    own = tuple(id for id, charm in CHARMS.items() if charm.family == family)
    return [own, *((own * 2)[first : first + FAMILY_SIZE] for first in range(len(own)))]


def soak(charms: tuple[str, ...], seed: int, moon: int = 0, hour: int = 0) -> None:
    random = Random(seed)
    hour, players = hour or random.randint(1, HOURS), random.choice((1, 1, 2))
    moon = moon or random.choice(MOONS)
    game = new_game("night", seed=seed, level=hour, moon=moon, charms=charms, players=players)
    assert isinstance(game, MazeGame)
    referee, strikes = referee_for(game, endless_lives=False), StrikeReferee(game.world)
    pilots = [autopilot_for(game, HUMAN, seat) for seat in range(players)]
    while game.level == hour and not game.over:
        require(game.tick < ticks(600), f"an hour ends: seed {seed}, {charms}")
        referee.check(game.step_all([pilot.steer() for pilot in pilots]))
        strikes.check()


if __name__ == "__main__":
    hours = list(product(MOONS, range(1, HOURS + 1)))
    for seed, (moon, hour) in enumerate(tqdm(hours, unit="hour", disable=None)):
        soak(tuple(Random(seed).sample(list(CHARMS), hour - 1)), seed, moon, hour)
    print(f"{len(hours)} hours of the moons: no faults", file=sys.stderr)
    if "moons" in sys.argv:
        sys.exit()
    pairs = list(combinations(CHARMS, 2))
    hands = [hand for family in FAMILIES for hand in family_hands(family)]
    for seed, charms in enumerate(tqdm([*hands, *pairs], unit="hour", disable=None)):
        soak(charms, seed)
    print(f"{len(pairs)} pairs and {len(hands)} hands with a bonus: no faults", file=sys.stderr)
