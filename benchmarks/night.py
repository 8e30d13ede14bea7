"""How hard the night is, and what greed and each charm do to it. Nothing here is timed.

python -m benchmarks.night moons|greed|charms|alone|families|newcomers [NIGHTS [PROCESSES [SEED]]]
"""

import sys
from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from multiprocessing import Pool
from random import Random
from statistics import mean, median, quantiles, stdev
from typing import Any, NamedTuple

from pacman import LifeLost
from pacman.autopilot.pilot import MazePilot, autopilot_for
from pacman.autopilot.skill import HUMAN
from pacman.model.clock import ticks
from pacman.model.geometry import Tile
from pacman.modes.factory import bundled_maps, plan_game
from pacman.modes.night.charms.roster import CHARMS, FAMILIES
from pacman.modes.night.course import Bower
from pacman.modes.night.feats import FEATS, STARTERS, open_charms
from pacman.modes.night.hour import Hour
from pacman.modes.night.mode import NightGame
from pacman.modes.night.pilot import Choosing, Nightly
from pacman.modes.night.tuning import HOURS, MOONS
from pacman.storage.diary import Diary

FIRST_SEED = 10_001
GREED = {"leaves at once": 2, "stays while the lantern is full": 1, "stays for all": 0}
ALONE = "dandelion", "thistledown", "short_wick", *list(CHARMS)[21:]


class Night(NamedTuple):
    is_dawn: bool
    score: int
    minutes: float
    hour: int
    deaths: list[tuple[int, str]]


def fly(
    seed: int,
    moon: int = 1,
    leaves_below: float = 1,
    charms: Iterable[str] = (),
    hour: int = 1,
    open: tuple[str, ...] | None = None,
) -> Night:
    options, deaths = {"moon": moon, "charms": tuple(charms), "open": open}, []
    game = plan_game("night", bundled_maps(), seed=seed, level=hour, options=options).start()
    pilot = autopilot_for(game, HUMAN._replace(leaves_below=leaves_below))
    game.bus.watch(LifeLost, lambda loss: deaths.append((game.level, loss.ghost)))
    while not game.over and game.tick < ticks(3600):
        game.step(pilot.steer())
    assert game.over, f"the night of seed {seed} does not end"
    return Night(game.phase == "won", game.score, game.tick / ticks(60), game.level, deaths)


def collect(family: str, seed: int, hour: int = 1, **options: Any) -> NightGame:  # noqa: ANN401
    """Fly a night, and take a charm of that family whenever one is offered."""

    class Collecting(Choosing):
        @property
        def _alcove(self) -> Tile:
            assert isinstance(game, NightGame)
            offer = game.bower.offer if family and game.bower else {}
            own = [at for at, id in offer.items() if CHARMS[id].family == family]
            return own[seed % len(own)] if own else super()._alcove

    game = plan_game("night", bundled_maps(), seed=seed, level=hour, options=options).start()
    assert isinstance(game, NightGame)
    pilot = MazePilot(game, HUMAN, 0, {Hour: Nightly, Bower: Collecting})
    while not game.over:
        assert game.tick < ticks(3600), f"the night of seed {seed} does not end"
        game.step(pilot.steer())
    return game


def alone(charm: str, seed: int) -> tuple[float, float]:
    """Give the hours flown and the score, from the fifth hour on, with one charm and no bower."""
    game = collect("", seed, 5, charms=(charm,) if charm else (), open=())
    return len(game.night.flown), game.score


def collector(family: str, seed: int) -> tuple[float, float]:
    game = collect(family, seed)
    return 100 * (game.phase == "won"), game.score


def newcomer(seed: int) -> tuple[int, list[int], list[str]]:
    """Give what a first night meets, the news in each of ten nights, and the feats done."""
    diary, met, known = Diary(), [], [len(open_charms((), {}))]
    for night in range(10):
        game = collect("", seed * 10 + night, open=open_charms(diary.met, diary.feats))
        diary = diary.joined(Diary(**game.diary_entry))
        met.append(len(diary.met))
        known.append(met[-1] + len(open_charms(diary.met, diary.feats)))
    done = [id for id, feat in FEATS.items() if diary.feats.get(id, 0) >= feat.needed]
    return met[0], [after - before for before, after in pairwise(known)], done


def means(rows: list[tuple[float, float]]) -> str:
    """Give each column's mean, with its standard error."""
    return ", ".join(
        f"{mean(it):,.2f} ± {stdev(it) / len(it) ** 0.5:,.2f}" for it in zip(*rows, strict=True)
    )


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
        f"{mean(it.hour - (not it.is_dawn) for it in nights):.1f} hours finished, "
        f"dawn after {low:.1f} to {high:.1f} min (median {median(won or [0]):.1f}), "
        f"deaths by hour {' '.join(rates)}"
    )


def main(
    study: str, count: int = 200, processes: int | None = None, first: int = FIRST_SEED
) -> None:
    seeds = range(first, first + count)
    with Pool(processes) as pool:
        for id in ("", *ALONE) if study == "alone" else ():
            print(f"{id or 'none'}: hours, score {means(pool.map(partial(alone, id), seeds))}")
        for family in ("", *FAMILIES) if study == "families" else ():
            rows = pool.map(partial(collector, family), seeds)
            middle = median(score for _, score in rows)
            print(f"{family or 'at random'}: % of dawns, score {means(rows)}, median {middle:,.0f}")
        for met, news, done in pool.imap(newcomer, seeds) if study == "newcomers" else ():
            print(f"{met} met at first, news in {sum(map(bool, news))} nights {news}, did {done}")
        for moon in MOONS if study == "moons" else ():
            print(f"moon {moon}: {summary(pool.map(partial(fly, moon=moon), seeds, 1))}")
            if moon == 1:
                nights = pool.map(partial(fly, open=STARTERS), seeds, 1)
                print(f"moon 1, with a new player's charms: {summary(nights)}")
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
