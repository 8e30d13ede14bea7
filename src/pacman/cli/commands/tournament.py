"""The `tournament` command: ranks bots by their scores on the same games."""

import argparse
import csv
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from pacman.bots.bot import Bot
from pacman.cli.errors import UsageError, warn
from pacman.cli.options.bots import add_time_limit_option, bots_from, tell_forfeits
from pacman.cli.options.game import add_game_options, game_inputs, plan_from, settle_mode, title_of
from pacman.cli.options.measuring import add_measuring_options, played
from pacman.cli.options.wildcards import expanded
from pacman.content.wording import counted
from pacman.model.problem import InvalidFile, Problem, printable
from pacman.modes.mode import Plan
from pacman.storage.replays.replay import Replay
from pacman.system.atomic import check_output, make_output_folder
from pacman.workshop.playtest.report import CONFIDENCE, Report
from pacman.workshop.playtest.tournament import ReplayFolder, ranked, standing

DEFAULT_GAMES = 20
_HEADINGS = "Rank", "Mean", "Margin", "Median", "Cleared", "Forfeits"
_NOT_TEXT = re.compile(
    r"true|false|(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?)[-/. ]*\d[-/. \d]*",
    re.IGNORECASE,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT.py", help="files that each have a move(view)")
    add_game_options(parser, map_option=True, mode_by_config=True)
    add_measuring_options(parser, DEFAULT_GAMES)
    add_time_limit_option(parser)
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print the ranking as JSON")
    forms.add_argument("--csv", action="store_true", help="print it for a spreadsheet")
    add("--replays", type=Path, metavar="FOLDER", help="keep each game there as BOT-SEED.replay")


def run(args: argparse.Namespace) -> int:
    args.bots = [_python_file(file) for file in expanded(args.bots)]
    settle_mode(args)
    plan, bots = plan_from(args), bots_from(args, args.bots)
    replays = _checked_folder(args, plan, bots) if args.replays else None
    if args.seed is None and (args.json or args.csv):
        print(f"seed {plan.seed}", file=sys.stderr)
    unsaved: list[Problem] = []

    def keep(place: int, replay: Replay) -> None:
        assert replays
        try:
            replays.keep(bots[place], replay)
        except InvalidFile as failure:  # The ranking is not lost to a full disk.
            unsaved.append(failure.first_error)

    try:
        reports = ranked(played([(plan, bot) for bot in bots], args, keep if replays else None))
    finally:
        if replays and replays.moved:
            moved = counted(replays.moved, "earlier replay")
            print(f"moved {moved} to {replays.earlier}", file=sys.stderr)
    if args.json:
        print(json.dumps([standing(report) for report in reports]))
    elif args.csv:
        _print_csv(reports)
    else:
        _print_table(plan, args.games, reports)
    sys.stdout.flush()
    for report in reports:
        tell_forfeits(report.forfeits)
    if unsaved:
        warn(unsaved[:1])
        print(f"{counted(len(unsaved), 'replay')} could not be kept", file=sys.stderr)
    return 1 if unsaved else 0


def _python_file(file: str) -> str:
    if Path(file).is_dir():
        raise UsageError(f"{file} is a folder: for the bots in it, give {Path(file, '*.py')}")
    if Path(file).suffix.lower() != ".py":  # Other commands take a map in this place.
        raise UsageError(f"{file} is not a .py file; a map goes after --map")
    return file


def _checked_folder(args: argparse.Namespace, plan: Plan, bots: Sequence[Bot]) -> ReplayFolder:
    replays, inputs = ReplayFolder(args.replays, bots), game_inputs(args, plan)
    make_output_folder(args.replays)
    seeds = range(plan.seed, plan.seed + args.games)
    for bot in bots:
        for seed in seeds:
            path = replays.path(bot, seed)
            if seed in (seeds[0], seeds[-1]) or path.exists():  # One of those two is the longest.
                check_output(path, inputs)
    return replays


def _print_table(plan: Plan, games: int, reports: Sequence[Report]) -> None:
    print(
        f"{printable(title_of(plan))}: {plan.mode.name} mode, level {plan.level}, "
        f"{counted(games, 'game')} each from seed {plan.seed}"
    )
    means = [report.mean_score for report in reports]
    rows = [
        (
            str(means.index(report.mean_score) + 1),
            f"{report.mean_score:,.0f}",
            "-" if report.score_margin is None else f"{report.score_margin:,.0f}",
            f"{report.scores.median:,.0f}",
            f"{report.cleared:,}",
            f"{len(report.forfeits):,}",
        )
        for report in reports
    ]
    widths = [max(map(len, column)) for column in zip(_HEADINGS, *rows, strict=True)]
    # The names come last, where neither a long one nor wide letters can upset the columns.
    names = [printable(report.player.name) for report in reports]
    for row, name in zip([_HEADINGS, *rows], ["Bot", *names], strict=True):
        print(*(cell.rjust(width) for cell, width in zip(row, widths, strict=True)), name, sep="  ")
    if games > 1:
        print(
            f"A bot's true mean is within the margin of this one, with {CONFIDENCE:.0%} confidence."
        )


def _print_csv(reports: Sequence[Report]) -> None:
    rows = [
        {
            **standing(report),
            "bot": as_spreadsheet_text(report.player.name),
            "margin": report.score_margin and round(report.score_margin, 2),
        }
        for report in reports
    ]
    print(*rows[0], sep=",")
    # Names are always quoted, for the spreadsheets that also split at a semicolon.
    writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerows(row.values() for row in rows)


def as_spreadsheet_text(name: str) -> str:
    """With an apostrophe before one that could pass for a formula, a number, a date or a truth."""
    name = printable(name)
    return name if name[:1].isalpha() and not _NOT_TEXT.fullmatch(name) else f"'{name}"
