"""The `playtest` command: lets the autopilot or a bot say how hard a level is, or each of many."""

import argparse
import json
import sys
from pathlib import Path

from pacman.autopilot.skill import HUMAN, SKILLS
from pacman.cli.errors import UsageError
from pacman.cli.options.bots import add_bot_options, bot_from, tell_forfeits
from pacman.cli.options.game import (
    add_game_options,
    add_levels_option,
    check_game_output,
    plans_of_levels,
    title_of,
    title_of_level,
)
from pacman.cli.options.measuring import add_measuring_options, measured
from pacman.cli.text.playtest import curve_heading, curve_text, report_text
from pacman.system.atomic import write_output
from pacman.workshop.playtest.report import Report

DEFAULT_GAMES = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser, level=False, mode_by_config=True)
    add = parser.add_argument
    add_levels_option(parser)
    add_measuring_options(parser, DEFAULT_GAMES)
    players = parser.add_mutually_exclusive_group()
    players.add_argument(
        "--skill",
        choices=SKILLS,
        help=f"human has a person's reaction time (default: {HUMAN.name})",
    )
    add_bot_options(parser, players)
    add("--json", action="store_true", help="print the report as JSON")
    add("--heatmap", type=Path, metavar="FILE.png", help="draw the deaths over the maze")
    add("--plot", type=Path, metavar="FILE.png", help="draw the curve over the levels")


def run(args: argparse.Namespace) -> int:
    plans, config = plans_of_levels(args)
    first, is_curve = plans[0], len(args.levels) != 1
    if args.heatmap and not first.mode.uses_map:
        raise UsageError(f"--heatmap draws over a map, and {first.mode.name} mode has none")
    if args.heatmap and is_curve:
        raise UsageError("--heatmap draws one level; for several, use --plot")
    if args.heatmap and args.heatmap == args.plot:
        raise UsageError("--heatmap and --plot each need a file of their own")
    for picture in filter(None, (args.heatmap, args.plot)):
        check_game_output(picture, args, first)

    reports = measured(plans, bot_from(args) or SKILLS[args.skill or HUMAN.name], args)
    names = [title_of_level(plan, config) for plan in plans]
    title = config.title if config and config.has_level_maps else title_of(first)
    try:
        if args.json:
            print(json.dumps(_as_json(reports, names) if is_curve else reports[0].describe()))
        else:
            print(curve_text(title, reports, names) if is_curve else report_text(reports[0]))
        sys.stdout.flush()
        tell_forfeits([forfeit for report in reports for forfeit in report.forfeits])
    finally:  # Neither result is lost because the other cannot be written.
        _write_pictures(args, title, reports)
    return 0


def _as_json(reports: list[Report], names: list[str]) -> list[dict[str, object]]:
    return [{"name": name, **each.describe()} for each, name in zip(reports, names, strict=True)]


def _write_pictures(args: argparse.Namespace, title: str, reports: list[Report]) -> None:
    if not (args.heatmap or args.plot):
        return
    from pacman.ui.offscreen.pictures import (  # Nothing else here needs pygame.
        curve_png,
        heatmap_png,
    )

    if args.heatmap:
        write_output(
            args.heatmap, heatmap_png(reports[0].plan.first_maze, reports[0].deaths_by_tile)
        )
    if args.plot:
        write_output(args.plot, curve_png(curve_heading(title, reports), reports))
