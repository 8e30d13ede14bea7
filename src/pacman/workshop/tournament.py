"""The ranking of bots that have played the same games, and the names of their replays."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from pacman.bots.bot import Bot
from pacman.workshop.playtest_report import Report


def ranked(reports: Iterable[Report]) -> list[Report]:
    """Best first. Of equals, one with fewer forfeits comes first, and then the names decide."""
    return sorted(reports, key=lambda it: (-it.mean_score, len(it.forfeits), it.player.name))


def standing(report: Report) -> dict[str, object]:
    """The form that `--json` prints."""
    return {
        "bot": report.player.name,
        "mean_score": round(report.mean_score, 2),
        "median_score": report.scores.median,
        "cleared": report.cleared,
        "forfeits": len(report.forfeits),
    }


class ReplayFolder:
    """Names a file for each game. No two bots share one, even where the disk ignores case."""

    def __init__(self, folder: Path, bots: Sequence[Bot]) -> None:
        self.folder = folder
        self._stems: dict[Bot, str] = {}
        taken = set()
        for bot in sorted(bots):
            stem = plain = re.sub(r"[/\\:]", "-", bot.name)
            number = 1
            while stem.casefold() in taken:
                number += 1
                stem = f"{plain}({number})"
            taken.add(stem.casefold())
            self._stems[bot] = stem

    def path(self, bot: Bot, seed: int) -> Path:
        return self.folder / f"{self._stems[bot]}-{seed}.replay"
