"""How the two roles of versus fare. Run `python -m benchmarks.versus`.

The autopilot takes both seats, and plays the first round of a match on each seed.
"""

import argparse
from collections import Counter
from itertools import product

from pacman import LevelCleared, LifeLost, new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import EXPERT, HUMAN, Skill
from pacman.engine.match import Match


def play_round(mode: str, level: int, seed: int, flyer: Skill, hunter: Skill) -> Counter[str]:
    match, tally = new_game(mode, level=level, seed=seed, versus=True), Counter[str]()
    assert isinstance(match, Match)
    pilots = autopilot_for(match, flyer, 0), autopilot_for(match, hunter, 1)
    while match.flyer == 0:
        tally["ticks"] += match.phase == "playing"
        for event in match.step_all([pilot.steer() for pilot in pilots]):
            tally["cleared"] += isinstance(event, LevelCleared)
            tally["catches"] += isinstance(event, LifeLost)
            tally["Bram's"] += isinstance(event, LifeLost) and event.ghost_id == match.hunter.id
    tally["score"] = match.scores[0]
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.versus", description=__doc__)
    parser.add_argument("--rounds", type=int, default=50, help="for each row")
    parser.add_argument("--level", type=int, default=1)
    args = parser.parse_args()
    print("| Mode | Firefly | Bram | Cleared | Catches | By Bram | Score | Seconds |")
    print("|---" * 8 + "|")
    pairs = (HUMAN, HUMAN), (HUMAN, EXPERT), (EXPERT, HUMAN), (EXPERT, EXPERT)
    for mode, (flyer, hunter) in product(("classic", "arcade", "tour"), pairs):
        rounds = (play_round(mode, args.level, seed, flyer, hunter) for seed in range(args.rounds))
        total = sum(rounds, Counter[str]())
        cleared, catches, brams, score, ticks = (
            total[key] / args.rounds for key in ("cleared", "catches", "Bram's", "score", "ticks")
        )
        print(
            f"| {mode} | {flyer.name} | {hunter.name} | {cleared:.0%} | {catches:.1f} "
            f"| {brams:.1f} | {score:,.0f} | {ticks / 60:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
