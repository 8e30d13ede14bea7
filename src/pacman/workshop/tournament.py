"""The ranking of bots that have played the same games, and the folder of their replays."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from math import hypot
from pathlib import Path

from pacman.bots.bot import Bot
from pacman.storage.replays.file import save_replay
from pacman.storage.replays.replay import Replay
from pacman.system.atomic import make_output_folder, move_path
from pacman.workshop.playtest import Report


class BotReport(Report):
    """One bot's games on all the maps, of which each has as many."""

    def __init__(self, by_map: Mapping[str, Report]) -> None:
        first, *_ = reports = list(by_map.values())
        super().__init__(first.plan, first.player, [it for each in reports for it in each.trials])
        self.means = {name: report.mean_score for name, report in by_map.items()}
        if first.score_margin is None:
            self.score_margin = None
        else:  # That maps differ is no chance, so only the spread within each one counts.
            self.score_margin = hypot(*(it.score_margin or 0 for it in reports)) / len(reports)

    def summary(self) -> dict[str, object]:
        """The form that `--json` prints."""
        return {
            "bot": self.player.name,
            "mean_score": round(self.mean_score, 2),
            "median_score": self.scores.median,
            "cleared": self.cleared,
            "forfeits": len(self.forfeits),
        }


def ranked(standings: Iterable[BotReport]) -> list[BotReport]:
    """The best bot comes first. Of equals, fewer forfeits win, and then the names decide."""
    return sorted(standings, key=lambda it: (-it.mean_score, len(it.forfeits), it.player.name))


def told_apart(names: Iterable[str]) -> list[str]:
    """Put a number after each name that repeats an earlier one, in any letter case."""
    taken: dict[str, str] = {}
    for name in names:
        numbered = (f"{name}({number})" if number > 1 else name for number in count(1))
        free = next(each for each in numbered if each.casefold() not in taken)
        taken[free.casefold()] = free
    return list(taken.values())


class ReplayFolder:
    """The folder has a file for each game. No two bots share one, even if the disk ignores case."""

    def __init__(self, folder: Path, bots: Sequence[Bot], maps: Sequence[str]) -> None:
        self.folder = folder
        spares = (folder / f"earlier-{number}" for number in count(1))
        self.earlier = next(spare for spare in spares if not spare.exists())
        """Where the files go that this tournament's would replace."""
        self.moved = 0
        pairs = [(bot, name) for bot in sorted(bots) for name in maps]
        stems = (f"{bot.name}-{name}" if len(maps) > 1 else bot.name for bot, name in pairs)
        plain = told_apart(re.sub(r'[/\\:*?"<>|\x00-\x1f]', "-", stem) for stem in stems)
        self._stems = dict(zip(pairs, plain, strict=True))

    def path(self, bot: Bot, map_name: str, seed: int) -> Path:
        return self.folder / f"{self._stems[bot, map_name]}-{seed}.replay"

    def keep(self, bot: Bot, map_name: str, replay: Replay) -> None:
        """Save a game's replay, and move aside any earlier one. Raises `InvalidFile`."""
        path = self.path(bot, map_name, replay.plan.seed)
        if path.is_file():
            make_output_folder(self.earlier)
            move_path(path, self.earlier / path.name)
            self.moved += 1
        save_replay(path, replay)
