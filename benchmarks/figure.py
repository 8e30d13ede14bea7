"""One measurement, and how a table of them is printed."""

from collections.abc import Iterable
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    baseline: float
    unit: str
    limit: float | None = None
    """The ratio of value to baseline that must be reached, if the figure has a budget."""
    higher_is_better: bool = False

    @property
    def ratio(self) -> float:
        return self.value / self.baseline

    @property
    def reached(self) -> bool:
        if self.limit is None:
            return True
        return self.ratio >= self.limit if self.higher_is_better else self.ratio <= self.limit


def report(figures: Iterable[Figure]) -> bool:
    """Print a Markdown table, and say whether every figure reached its limit."""
    print("| Figure | Measured | Baseline | Ratio | Limit | Reached |\n|---|---|---|---|---|---|")
    reached = True
    for figure in figures:
        measured, baseline = (f"{_rounded(each)} {figure.unit}" for each in figure[1:3])
        bound = "at least" if figure.higher_is_better else "at most"
        limit = "none" if figure.limit is None else f"{bound} {figure.limit:.3g}"
        cells = figure.name, measured, baseline, _rounded(figure.ratio), limit
        print("|", " | ".join(cells), "| yes |" if figure.reached else "| NO |", flush=True)
        reached &= figure.reached
    return reached


def _rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"
