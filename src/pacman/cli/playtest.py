"""The `playtest` command: lets the autopilot say how hard a level is."""

import argparse
import json
import sys
from pathlib import Path

from tqdm import tqdm

from pacman.autopilot.skill import HUMAN, SKILLS
from pacman.cli.errors import UsageError
from pacman.cli.game_options import add_game_options, check_game_output, plan_from, whole_number
from pacman.cli.playtest_text import report_text
from pacman.files.atomic import write_output
from pacman.workshop.playtest import playtest
from pacman.workshop.pool import WorkerLost, usable_cores

DEFAULT_GAMES = 100
MAX_GAMES = 100_000
MAX_WORKERS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    add = parser.add_argument
    add(
        "--games",
        type=whole_number(1, MAX_GAMES),
        default=DEFAULT_GAMES,
        metavar="N",
        help="how many to play (default: %(default)s)",
    )
    add(
        "--skill",
        choices=SKILLS,
        default=HUMAN.name,
        help="human has a person's reaction time (default: %(default)s)",
    )
    add(
        "--workers",
        type=whole_number(1, MAX_WORKERS),
        default=usable_cores(),
        metavar="N",
        help="how many games to play at once (default: one on each core)",
    )
    add("--json", action="store_true", help="print the report as JSON")
    add("--heatmap", type=Path, metavar="FILE.png", help="draw the deaths over the maze")


def run(args: argparse.Namespace) -> int:
    plan = plan_from(args)
    if args.heatmap and not plan.mazes:
        raise UsageError(f"--heatmap draws over a maze, and {plan.mode.name} mode has none")
    if args.heatmap:
        check_game_output(args.heatmap, args, plan)
    try:
        # With `disable=None` there is a bar only on a terminal.
        with tqdm(total=args.games, unit="game", leave=False, disable=None) as bar:
            report = playtest(
                plan, SKILLS[args.skill], args.games, workers=args.workers, after_game=bar.update
            )
    except WorkerLost as loss:
        print(f"the game with seed {loss.task}: {loss}; try fewer --workers", file=sys.stderr)
        return 1
    try:
        print(json.dumps(report.describe()) if args.json else report_text(report), flush=True)
    finally:  # Neither result is lost because the other cannot be written.
        if args.heatmap:
            from pacman.ui.pictures import heatmap_png  # Nothing else here needs pygame.

            write_output(args.heatmap, heatmap_png(plan.first_maze, report.deaths_by_tile))
    return 0
