"""The `tournament` command: ranks bots by their scores on the same games."""

import argparse
import csv
import json
import re
import sys
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path

from pacman.bots.bot import Bot
from pacman.cli.options.bots import add_time_limit_option, bots_from, tell_forfeits
from pacman.cli.options.files import expanded
from pacman.cli.options.game import (
    add_game_options,
    game_inputs,
    plans_of_levels,
    title_of,
    title_of_level,
)
from pacman.cli.options.measuring import add_measuring_options, played
from pacman.cli.output import UsageError, table, warn
from pacman.content.wording import counted
from pacman.model.problem import InvalidFile, Problem, printable
from pacman.modes.factory import draw_seed
from pacman.modes.mode import Plan
from pacman.storage.replays.replay import Replay
from pacman.system.atomic import check_output, make_output_folder
from pacman.workshop.playtest import CONFIDENCE
from pacman.workshop.tournament import BotReport, ReplayFolder, ranked, told_apart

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
    add_game_options(parser, many_levels=True, many_maps=True)
    add_measuring_options(parser, DEFAULT_GAMES)
    add_time_limit_option(parser)
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print the ranking as JSON")
    forms.add_argument("--csv", action="store_true", help="print it for a spreadsheet")
    add("--each-map", action="store_true", help="also give each bot's mean on each map")
    add("--replays", type=Path, metavar="FOLDER", help="keep each game there as BOT-SEED.replay")


def run(args: argparse.Namespace) -> int:
    args.bots = [_python_file(file) for file in expanded(args.bots)]
    if args.seed is None:
        args.seed = draw_seed()
        if args.json or args.csv:
            print(f"seed {args.seed}", file=sys.stderr)
    (plans, inputs), bots = _plans_from(args), bots_from(args, args.bots)
    replays = _checked_folder(args, list(plans), bots, inputs) if args.replays else None
    pairs = list(product(bots, plans))
    unsaved: list[Problem] = []

    def keep(place: int, replay: Replay) -> None:
        assert replays
        try:
            bot, name = pairs[place]
            replays.keep(bot, name, replay)
        except InvalidFile as failure:  # The ranking is not lost to a full disk.
            unsaved.append(failure.first_error)

    try:
        pairings = [(plans[name], bot) for bot, name in pairs]
        results = dict(zip(pairs, played(pairings, args, keep if replays else None), strict=True))
    finally:
        if replays and replays.moved:
            moved = counted(replays.moved, "earlier replay")
            print(f"moved {moved} to {replays.earlier}", file=sys.stderr)
    reports = ranked(BotReport({name: results[bot, name] for name in plans}) for bot in bots)
    if args.json:
        print(json.dumps([it.summary() | _each_map(it, args) for it in reports]))
    elif args.csv:
        _print_csv(reports, args)
    else:
        _print_table(plans, reports, args)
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


def _plans_from(args: argparse.Namespace) -> tuple[dict[str, Plan], list[Path]]:
    """A plan for each level of each map, by its name, and the files that they were read from."""
    names: list[str] = []
    plans, inputs = [], []
    for given in dict.fromkeys(args.maps or [None]):
        of_map = argparse.Namespace(**vars(args), map=given)
        levels, config = plans_of_levels(of_map)
        plans += levels
        names += (title_of_level(it, config) + f" {it.level}" * (len(levels) > 1) for it in levels)
        inputs += game_inputs(of_map, levels[0])
    return dict(zip(told_apart(names), plans, strict=True)), inputs


def _checked_folder(
    args: argparse.Namespace, maps: Sequence[str], bots: Sequence[Bot], inputs: Sequence[Path]
) -> ReplayFolder:
    replays = ReplayFolder(args.replays, bots, maps)
    seeds = range(args.seed, args.seed + args.games)
    make_output_folder(args.replays)
    for bot, name, seed in product(bots, maps, seeds):
        path = replays.path(bot, name, seed)
        if seed in (seeds[0], seeds[-1]) or path.exists():  # One of those two is the longest.
            check_output(path, inputs)
    return replays


def _each_map(standing: BotReport, args: argparse.Namespace) -> dict[str, dict[str, float]]:
    means = {name: round(mean, 2) for name, mean in standing.means.items()}
    return {"maps": means} if args.each_map else {}


def _print_table(
    plans: Mapping[str, Plan], reports: Sequence[BotReport], args: argparse.Namespace
) -> None:
    first, games = next(iter(plans.values())), counted(args.games, "game")
    modes = " and ".join(dict.fromkeys(plan.mode.name for plan in plans.values()))
    if len(plans) == 1:
        heading = f"{printable(title_of(first))}: {modes} mode, level {first.level}, {games} each"
    else:
        heading = f"{len(plans):,} maps: {modes} mode, {games} on each"
    print(f"{heading} from seed {args.seed}")
    shown = list(plans) if args.each_map else []
    headings = *_HEADINGS, *map(printable, shown)
    means = [report.mean_score for report in reports]
    rows = [
        (
            str(means.index(report.mean_score) + 1),
            f"{report.mean_score:,.0f}",
            "-" if report.score_margin is None else f"{report.score_margin:,.0f}",
            f"{report.scores.median:,.0f}",
            f"{report.cleared:,}",
            f"{len(report.forfeits):,}",
            *(f"{report.means[name]:,.0f}" for name in shown),
        )
        for report in reports
    ]
    # The names come last, where neither a long one nor wide letters can upset the columns.
    names = [printable(report.player.name) for report in reports]
    print(*table([headings, *rows], ["Bot", *names]), sep="\n")
    if args.games > 1:
        print(
            f"A bot's true mean is within the margin of this one, with {CONFIDENCE:.0%} confidence."
        )


def _print_csv(reports: Sequence[BotReport], args: argparse.Namespace) -> None:
    rows = [
        {
            **report.summary(),
            "bot": as_spreadsheet_text(report.player.name),
            "margin": report.score_margin and round(report.score_margin, 2),
        }
        for report in reports
    ]
    maps = list(reports[0].means) if args.each_map else []
    csv.writer(sys.stdout, lineterminator="\n").writerow(
        [*rows[0], *map(as_spreadsheet_text, maps)]
    )
    # Names are always quoted, for the spreadsheets that also split at a semicolon.
    writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    for row, report in zip(rows, reports, strict=True):
        writer.writerow([*row.values(), *(round(report.means[name], 2) for name in maps)])


def as_spreadsheet_text(name: str) -> str:
    """Put an apostrophe before a name that could pass for a formula, number, date or truth."""
    name = printable(name)
    return name if name[:1].isalpha() and not _NOT_TEXT.fullmatch(name) else f"'{name}"
