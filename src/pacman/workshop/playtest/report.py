"""What the games of a playtest add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, quantiles, stdev
from typing import NamedTuple, TypeVar

from pacman.autopilot.skill import Skill
from pacman.bots.bot import Bot
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import Tile
from pacman.modes.mode import Plan
from pacman.workshop.playtest.one_game import Outcome, PlayedGame

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_FIRST_T_VALUES = 12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262
"""Student's t at that confidence, for 1 to 9 degrees of freedom."""
DEADLIEST_TILES = 5

Key = TypeVar("Key", str, Tile)


class Spread(NamedTuple):
    min: float
    lower_quartile: float
    median: float
    upper_quartile: float
    max: float


class Report:
    """It does not depend on the order of the trials."""

    def __init__(self, plan: Plan, player: Skill | Bot, trials: Sequence[PlayedGame]) -> None:
        self.plan, self.player, self.trials = plan, player, trials
        self.games = len(trials)
        outcomes = Counter(trial.outcome for trial in trials)
        self.cleared, self.lost, self.timed_out, _ = (outcomes[outcome] for outcome in Outcome)
        self.forfeits = sorted(trial.forfeit for trial in trials if trial.forfeit)
        self.share = self.cleared / self.games
        self.interval = wilson_interval(self.cleared, self.games)
        scores = [trial.score for trial in trials]
        self.scores = spread_of(scores)
        self.mean_score, self.score_margin = sum(scores) / self.games, margin_of_mean(scores)
        clear_ticks = [trial.ticks for trial in trials if trial.outcome is Outcome.CLEARED]
        seconds = [ticks / TICKS_PER_SECOND for ticks in clear_ticks]
        self.seconds_to_clear = spread_of(seconds) if seconds else None
        deaths = [death for trial in trials for death in trial.deaths]
        self.deaths = len(deaths)
        self.deaths_per_game = self.deaths / self.games
        self.deaths_margin = margin_of_mean([len(trial.deaths) for trial in trials])
        self.deaths_by_ghost = _tally(death.ghost for death in deaths)
        self.deaths_by_tile = _tally(death.tile for death in deaths if death.tile)

    @property
    def deadliest_tiles(self) -> list[tuple[Tile, int]]:
        return list(self.deaths_by_tile.items())[:DEADLIEST_TILES]

    def describe(self) -> dict[str, object]:
        """The form that `--json` prints."""
        seconds, name = self.seconds_to_clear, self.player.name
        of_a_bot = {"skill": None, "bot": name, "forfeits": len(self.forfeits)}
        return {
            "mode": self.plan.mode.name,
            "map": self.plan.first_maze.name if self.plan.mode.uses_map else self.plan.map_name,
            "level": self.plan.level,
            **(of_a_bot if isinstance(self.player, Bot) else {"skill": name}),
            "seed": self.plan.seed,
            "games": self.games,
            "cleared": self.cleared,
            "lost": self.lost,
            "timed_out": self.timed_out,
            "cleared_interval": [round(share, 4) for share in self.interval],
            "median_score": self.scores.median,
            "score": self.scores._asdict(),
            "seconds_to_clear": seconds._asdict() if seconds else None,
            "deaths": self.deaths,
            "deaths_per_game": round(self.deaths_per_game, 4),
            "deaths_per_game_margin": self.deaths_margin and round(self.deaths_margin, 4),
            "deaths_by_ghost": self.deaths_by_ghost,
            "deadliest_tiles": [
                {"tile": list(tile), "deaths": count} for tile, count in self.deadliest_tiles
            ],
        }


def wilson_interval(successes: int, tries: int) -> tuple[float, float]:
    """Where the true share lies. Unlike the usual formula, it holds near none and near all."""
    weight = tries + _Z**2
    centre = (successes + _Z**2 / 2) / weight
    margin = _Z * sqrt(successes * (tries - successes) / tries + _Z**2 / 4) / weight
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


def margin_of_mean(values: Sequence[int]) -> float | None:
    """How far the true mean may be from that of `values`. One value cannot tell."""
    count = len(values)
    return _students_t(count - 1) * stdev(values) / sqrt(count) if count > 1 else None


def _students_t(freedom: int) -> float:
    """Beyond the table, this series is right to three decimals."""
    if freedom <= len(_FIRST_T_VALUES):
        return _FIRST_T_VALUES[freedom - 1]
    return _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.7 / freedom**3


def spread_of(values: Sequence[float]) -> Spread:
    quartiles = quantiles(values, method="inclusive") if len(values) > 1 else [values[0]] * 3
    return Spread(*map(_tidy, (min(values), *quartiles, max(values))))


def _tidy(number: float) -> float:
    return int(number) if number == int(number) else round(number, 2)


def _tally(keys: Iterable[Key]) -> dict[Key, int]:
    """The commonest first, and equals in their own order."""
    return dict(Counter(sorted(keys)).most_common())
