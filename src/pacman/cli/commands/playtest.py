"""The `playtest` command: lets the autopilot or a bot say how hard a level is, or each of many."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pacman.autopilot.skill import HUMAN, SKILLS
from pacman.bots.bot import Bot
from pacman.cli.options.bots import add_bot_options, bot_from, tell_forfeits
from pacman.cli.options.game import (
    add_game_options,
    check_game_output,
    plans_of_levels,
    title_of,
    title_of_level,
)
from pacman.cli.options.measuring import add_measuring_options, measured
from pacman.cli.output import UsageError, table
from pacman.content.names import name_of
from pacman.content.wording import counted
from pacman.model.problem import printable
from pacman.system.atomic import write_output
from pacman.workshop.playtest import CONFIDENCE, STALL_MINUTES, Report, Spread

DEFAULT_GAMES = 100
_MOST_DECIMALS = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser, many_levels=True)
    add = parser.add_argument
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
        if not is_curve:
            print(json.dumps(reports[0].describe()) if args.json else report_text(reports[0]))
        elif args.json:
            named = zip(names, reports, strict=True)
            print(json.dumps([{"name": name, **report.describe()} for name, report in named]))
        else:
            print(curve_text(title, reports, names))
        sys.stdout.flush()
        tell_forfeits([forfeit for report in reports for forfeit in report.forfeits])
    finally:  # Neither result is lost because the other cannot be written.
        _write_pictures(args, title, reports)
    return 0


def _write_pictures(args: argparse.Namespace, title: str, reports: list[Report]) -> None:
    if not (args.heatmap or args.plot):
        return
    from pacman.ui.offscreen import curve_png, heatmap_png  # Nothing else here needs pygame.

    if args.heatmap:
        [report] = reports
        write_output(args.heatmap, heatmap_png(report.plan.first_maze, report.deaths_by_tile))
    if args.plot:
        write_output(args.plot, curve_png(curve_heading(title, reports), reports))


def report_text(report: Report) -> str:
    plan = report.plan
    heading = (
        f"{printable(title_of(plan))}: {plan.mode.name} mode, level {plan.level}, "
        f"{_player(report)}, {counted(report.games, 'game')} from seed {plan.seed}"
    )
    return "\n".join([heading, *(f"  {label:<17}{text}" for label, text in _rows(report))])


def curve_heading(title: str, reports: Sequence[Report]) -> str:
    first = reports[0]
    return (
        f"{printable(title)}: {first.plan.mode.name} mode, {_player(first)}, "
        f"{counted(first.games, 'game')} a level from seed {first.plan.seed}"
    )


def curve_text(title: str, reports: Sequence[Report], names: Sequence[str]) -> str:
    """A row for each level. Its name comes last, where no width of it can upset the columns."""
    rows = [("Level", "Cleared", f"{CONFIDENCE:.0%} range", "Deaths", "Seconds", "Score")]
    notes = ["Name"]
    for report, name in zip(reports, names, strict=True):
        seconds = report.seconds_to_clear
        rows.append(
            (
                str(report.plan.level),
                percent(report.share),
                " to ".join(map(percent, report.interval)),
                f"{report.deaths_per_game:.2f}",
                f"{seconds.median:,.0f}" if seconds else "-",
                f"{report.scores.median:,.0f}",
            )
        )
        unfinished = (report.timed_out, "timed out"), (len(report.forfeits), "forfeited")
        notes.append(printable(name) + "".join(f" ({n:,} {how})" for n, how in unfinished if n))
    return "\n".join([curve_heading(title, reports), *(f"  {it}" for it in table(rows, notes))])


def cleared_text(report: Report) -> str:
    low, high = map(percent, report.interval)
    share = f"{report.cleared:,} of {report.games:,}, or {percent(report.share)}"
    return f"{share} ({CONFIDENCE:.0%} confidence: {low} to {high})"


def percent(share: float) -> str:
    """Write a share with as many decimals as it takes not to pass for none or all."""
    for decimals in range(_MOST_DECIMALS + 1):
        if 0 < round(share * 100, decimals) < 100:
            return f"{share:.{decimals}%}"
    return f"{share:.0%}"


def _player(report: Report) -> str:
    name = printable(report.player.name)
    return f"the bot {name}" if isinstance(report.player, Bot) else f"{name} skill"


def _rows(report: Report) -> Iterator[tuple[str, str]]:
    yield "Cleared", cleared_text(report)
    if report.timed_out:
        stall = f"{STALL_MINUTES} minutes without a {name_of('pellet')}"
        yield "Timed out", f"{report.timed_out:,}, after {stall}"
    if report.forfeits:
        yield "Forfeited", f"{len(report.forfeits):,}, with a score of 0"
    yield "Score", _spread(report.scores)
    if report.seconds_to_clear:
        yield "Seconds to clear", _spread(report.seconds_to_clear)
    margin = f" (give or take {report.deaths_margin:.2f})" if report.deaths_margin else ""
    yield "Deaths", f"{report.deaths:,}, or {report.deaths_per_game:.2f} a game{margin}"
    if report.deaths:
        yield "Caught by", _counts((name_of(by), n) for by, n in report.deaths_by_ghost.items())
        yield "Deadliest tiles", _counts((f"({x}, {y})", n) for (x, y), n in report.deadliest_tiles)


def _spread(spread: Spread) -> str:
    least, lower, median, upper, most = (f"{value:,.0f}" for value in spread)
    return f"median {median}, middle half {lower} to {upper}, all {least} to {most}"


def _counts(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name}: {count:,}" for name, count in counts)
