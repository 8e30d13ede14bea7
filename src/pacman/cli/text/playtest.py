"""A playtest's report as a designer reads it."""

from collections.abc import Iterable, Iterator, Sequence

from pacman.bots.bot import Bot
from pacman.cli.options.game import title_of
from pacman.content.names import name_of
from pacman.content.wording import counted
from pacman.model.problem import printable
from pacman.workshop.playtest.one_game import STALL_MINUTES
from pacman.workshop.playtest.report import CONFIDENCE, Report, Spread

_MOST_DECIMALS = 4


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
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(["", *map(str.rjust, row, widths), note])
        for row, note in zip(rows, notes, strict=True)
    )
    return "\n".join([curve_heading(title, reports), *lines])


def cleared_text(report: Report) -> str:
    low, high = map(percent, report.interval)
    share = f"{report.cleared:,} of {report.games:,}, or {percent(report.share)}"
    return f"{share} ({CONFIDENCE:.0%} confidence: {low} to {high})"


def percent(share: float) -> str:
    """With as many decimals as it takes not to pass for none or all."""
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
