"""How hard the night is, and what greed and each charm do to it. Nothing here is timed.

python -m benchmarks.night moons|greed|charms [NIGHTS]
"""

import sys
from collections.abc import Iterable
from multiprocessing import Pool
from random import Random
from statistics import mean, median, quantiles
from typing import NamedTuple

from pacman import LifeLost, new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import HUMAN
from pacman.model.clock import ticks
from pacman.modes.night.charms.roster import CHARMS
from pacman.modes.night.tuning import HOURS, MOONS

FIRST_SEED = 10_001
GREED = {"leaves at once": 2, "stays while the lantern is full": 1, "stays for all": 0}


class Night(NamedTuple):
    is_dawn: bool
    score: int
    minutes: float
    hour: int
    deaths: list[tuple[int, str]]


def fly(
    seed: int, moon: int = 1, leaves_below: float = 1, charms: Iterable[str] = (), hour: int = 1
) -> Night:
    game, deaths = new_game("night", seed=seed, moon=moon, charms=charms, level=hour), []
    pilot = autopilot_for(game, HUMAN._replace(leaves_below=leaves_below))
    game.bus.watch(LifeLost, lambda loss: deaths.append((game.level, loss.ghost)))
    while not game.over and game.tick < ticks(3600):
        game.step(pilot.steer())
    assert game.over, f"the night of seed {seed} does not end"
    return Night(game.phase == "won", game.score, game.tick / ticks(60), game.level, deaths)


def summary(nights: list[Night]) -> str:
    rates = []
    for hour in range(1, HOURS + 1):
        flown = sum(night.hour >= hour for night in nights)
        deaths = sum(at == hour for night in nights for at, _ in night.deaths)
        rates.append(f"{deaths / flown:.2f}" if flown else "-")
    won = [night.minutes for night in nights if night.is_dawn]
    low, *_, high = quantiles(won, n=20) if len(won) > 1 else (0, 0)
    return (
        f"{len(won) / len(nights):4.0%} dawns, "
        f"median score {median(it.score for it in nights):,.0f}, "
        f"dawn after {low:.1f} to {high:.1f} min, deaths by hour {' '.join(rates)}"
    )


def main(study: str, count: int = 200) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + count)
    with Pool() as pool:
        for moon in MOONS if study == "moons" else ():
            print(f"moon {moon}: {summary(pool.starmap(fly, [(it, moon) for it in seeds]))}")
        for name, share in GREED.items() if study == "greed" else ():
            print(f"{name}: {summary(pool.starmap(fly, [(it, 1, share) for it in seeds]))}")
        if study == "charms":  # The last three hours, with as many as she would have by then.
            hands = [Random(seed).sample(list(CHARMS), 6) for seed in seeds]
            tasks = [(seed, 1, 1, hand, 7) for seed, hand in zip(seeds, hands, strict=True)]
            nights = pool.starmap(fly, tasks)
            for id in "", *CHARMS:
                own = [it for it, hand in zip(nights, hands, strict=True) if id in ("", *hand)]
                dawns, score = mean(it.is_dawn for it in own), mean(it.score for it in own)
                print(f"{id or 'all'}: {dawns:.0%} dawns, mean score {score:,.0f}")


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
