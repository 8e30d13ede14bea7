"""A playtest's report as a designer reads it."""

from collections.abc import Iterable, Iterator

from pacman.cli.game_options import title_of
from pacman.files.names import name_of
from pacman.files.wording import counted
from pacman.model.problem import printable
from pacman.workshop.playtest_report import CONFIDENCE, Report, Spread
from pacman.workshop.playtest_trial import STALL_MINUTES

_MOST_DECIMALS = 4


def report_text(report: Report) -> str:
    plan = report.plan
    heading = (
        f"{printable(title_of(plan))}: {plan.mode.name} mode, level {plan.level}, "
        f"{report.skill.name} skill, {counted(report.games, 'game')} from seed {plan.seed}"
    )
    return "\n".join([heading, *(f"  {label:<17}{text}" for label, text in _rows(report))])


def percent(share: float) -> str:
    """With as many decimals as it takes not to pass for none or all."""
    for decimals in range(_MOST_DECIMALS + 1):
        if 0 < round(share * 100, decimals) < 100:
            return f"{share:.{decimals}%}"
    return f"{share:.0%}"


def _rows(report: Report) -> Iterator[tuple[str, str]]:
    low, high = map(percent, report.interval)
    share = f"{report.cleared:,} of {report.games:,}, or {percent(report.cleared / report.games)}"
    yield "Cleared", f"{share} ({CONFIDENCE:.0%} confidence: {low} to {high})"
    if report.timed_out:
        stall = f"{STALL_MINUTES} minutes without a {name_of('pellet')}"
        yield "Timed out", f"{report.timed_out:,}, after {stall}"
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
