"""The ranking of bots that have played the same games, and the folder of their replays."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from pacman.bots.bot import Bot
from pacman.model.problem import InvalidFile
from pacman.storage.replays.file import save_replay
from pacman.storage.replays.replay import Replay
from pacman.system.atomic import make_output_folder
from pacman.system.reading import reason
from pacman.workshop.playtest.report import Report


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
    """Has a file for each game. No two bots share one, even where the disk ignores case."""

    def __init__(self, folder: Path, bots: Sequence[Bot]) -> None:
        self.folder = folder
        spares = (folder / f"earlier-{number}" for number in count(1))
        self.earlier = next(spare for spare in spares if not spare.exists())
        """Where the files go that this tournament's would replace."""
        self.moved = 0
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

    def keep(self, bot: Bot, replay: Replay) -> None:
        """Raises `InvalidFile`."""
        path = self.path(bot, replay.plan.seed)
        if path.is_file():
            make_output_folder(self.earlier)
            try:
                path.rename(self.earlier / path.name)
            except OSError as error:
                raise InvalidFile.because(path, f"cannot be moved: {reason(error)}") from error
            self.moved += 1
        save_replay(path, replay)
