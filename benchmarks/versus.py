"""How the two roles of versus fare. Run `python -m benchmarks.versus`.

The autopilot flies the first round of a match on each seed, against an idle Bram and a steered one.
"""

import argparse
from itertools import product
from statistics import mean
from typing import NamedTuple

from pacman import LevelCleared, LifeLost, new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import HUMAN, SKILLS, Skill
from pacman.model.clock import TICKS_PER_SECOND
from pacman.modes.versus import Match


class Round(NamedTuple):
    score: int
    seconds: float
    levels_cleared: int
    catches_by_bram: int


def play_round(mode: str, seed: int, flyer: Skill, hunter: Skill | None) -> Round:
    """Without a `hunter`, Bram's player holds no key."""
    match = new_game(mode, seed=seed, versus=True)
    assert isinstance(match, Match)
    first, second = autopilot_for(match, flyer, 0), hunter and autopilot_for(match, hunter, 1)
    played = cleared = catches = 0
    while match.flyer == 0:
        played += match.phase == "playing"
        for event in match.step_all([first.steer(), second.steer() if second else None]):
            cleared += isinstance(event, LevelCleared)
            catches += isinstance(event, LifeLost) and event.ghost_id == match.hunter.id
    return Round(match.scores[0], played / TICKS_PER_SECOND, cleared, catches)


def share(values: list[bool]) -> str:
    return f"{mean(values):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.versus", description=__doc__)
    parser.add_argument("--rounds", type=int, default=30, help="for each row")
    parser.add_argument("--flyer", choices=SKILLS, default=HUMAN.name)
    parser.add_argument("--modes", nargs="+", default=["classic", "arcade", "tour"])
    args = parser.parse_args()
    print(
        "| Mode | Bram | Her score | Seconds | She clears a level | He catches her | His catches |"
    )
    print("|---" * 7 + "|")
    for mode, hunter in product(args.modes, (None, HUMAN)):
        rounds = [play_round(mode, seed, SKILLS[args.flyer], hunter) for seed in range(args.rounds)]
        score, seconds, _, catches = map(mean, zip(*rounds, strict=True))
        print(
            f"| {mode} | {hunter.name if hunter else 'no keys'} | {score:,.0f} | {seconds:.0f} "
            f"| {share([each.levels_cleared > 0 for each in rounds])} "
            f"| {share([each.catches_by_bram > 0 for each in rounds])} | {catches:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
