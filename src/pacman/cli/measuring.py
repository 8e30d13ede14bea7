"""The options and the progress bar of the commands that let the autopilot play many games."""

import argparse
import sys
from collections.abc import Sequence

from pacman.autopilot.skill import Skill
from pacman.cli.game_options import whole_number
from pacman.modes.mode import Plan
from pacman.workshop.playtest import playtest_all
from pacman.workshop.playtest_report import Report
from pacman.workshop.pool import WorkerLost, usable_cores

MAX_GAMES = 100_000
MAX_WORKERS = 256


def add_measuring_options(parser: argparse.ArgumentParser, games: int) -> None:
    parser.add_argument(
        "--games",
        type=whole_number(1, MAX_GAMES),
        default=games,
        metavar="N",
        help="how many to play for each measurement (default: %(default)s)",
    )
    parser.add_argument(
        "--workers",
        type=whole_number(1, MAX_WORKERS),
        default=usable_cores(),
        metavar="N",
        help="how many games to play at once (default: one on each core)",
    )


def measured(plans: Sequence[Plan], skill: Skill, args: argparse.Namespace) -> list[Report]:
    from tqdm import tqdm  # It is slow to import, and `generate` seldom needs it.

    try:
        # With `disable=None` there is a bar only on a terminal.
        with tqdm(total=args.games * len(plans), unit="game", leave=False, disable=None) as bar:
            return playtest_all(
                plans, skill, args.games, workers=args.workers, after_game=bar.update
            )
    except WorkerLost as loss:
        print(f"the game with seed {loss.task}: {loss}; try fewer --workers", file=sys.stderr)
        raise SystemExit(1) from loss
