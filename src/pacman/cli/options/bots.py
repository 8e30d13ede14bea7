"""The options that name a bot, and what is said when one fails."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

from pacman.bots.bot import DEFAULT_TIME_LIMIT, Bot, bots_in
from pacman.cli.output import UsageError
from pacman.content.wording import counted
from pacman.model.problem import Problem

MAX_TIME_LIMIT = 24 * 60 * 60
_MOST_REASONS = 3


def add_bot_options(
    parser: argparse.ArgumentParser, players: "argparse._MutuallyExclusiveGroup"
) -> None:
    """`players` holds the other options that say who steers."""
    players.add_argument("--bot", metavar="FILE.py", help="let that file's move(view) steer")
    add_time_limit_option(parser)


def add_time_limit_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--time-limit",
        type=_seconds,
        metavar="SECONDS",
        help=f"how long a bot may take over one level (default: {DEFAULT_TIME_LIMIT:g})",
    )


def bots_from(args: argparse.Namespace, files: Iterable[str]) -> list[Bot]:
    return bots_in(files, args.time_limit or DEFAULT_TIME_LIMIT)


def bot_from(args: argparse.Namespace) -> Bot | None:
    if args.bot is not None:
        return bots_from(args, [args.bot])[0]
    if args.time_limit:
        raise UsageError("--time-limit is for a bot, and there is no --bot")
    return None


def tell_forfeits(forfeits: Sequence[tuple[int, Problem]]) -> None:
    """Print a line for each of the commonest places at which one bot has failed."""
    by_place: dict[object, list[tuple[int, Problem]]] = {}
    for seed, problem in forfeits:
        by_place.setdefault((problem.file, problem.line), []).append((seed, problem))
    groups = sorted(by_place.values(), key=len, reverse=True)
    for group in groups[:_MOST_REASONS]:
        (seed, problem), which = group[0], "first " * (len(group) > 1)
        print(
            f"{problem} ({counted(len(group), 'game')}, {which}with seed {seed})", file=sys.stderr
        )
    if rest := sum(map(len, groups[_MOST_REASONS:])):
        print(f"  and {counted(rest, 'game')} at other lines", file=sys.stderr)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MAX_TIME_LIMIT:
            return float(text)
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a number of seconds above 0 and up to {MAX_TIME_LIMIT}"
    )
