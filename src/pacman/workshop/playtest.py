"""Lets the autopilot or bots play levels many times, on all cores, and adds the games up."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import partial
from math import sqrt
from statistics import NormalDist, quantiles, stdev
from typing import NamedTuple, TypeVar

from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import Skill
from pacman.bots.bot import Bot, BotFailed
from pacman.bots.pilot import BotPilot, BotProcess
from pacman.engine.game import Phase
from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.model.geometry import Direction, Tile
from pacman.model.problem import Problem
from pacman.modes.mode import Plan
from pacman.observer.events import LevelCleared, LifeLost
from pacman.play.session import Session, SessionOptions
from pacman.plugins import has_plugins
from pacman.storage.replays.replay import Replay
from pacman.workshop.pool import Pool

STALL_MINUTES = 5
"""A game is given up after this much play without a pellet eaten, since some levels never end."""
_STALL_TICKS = ticks(60 * STALL_MINUTES)
CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_FIRST_T_VALUES = 12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262
"""Student's t at that confidence, for 1 to 9 degrees of freedom."""
DEADLIEST_TILES = 5
Key = TypeVar("Key", str, Tile)
Pairing = tuple[Plan, Skill | Bot]
"""A level, and who plays it."""


class Outcome(Enum):
    CLEARED = auto()
    LOST = auto()
    TIMED_OUT = auto()
    FORFEITED = auto()


class Forfeit(NamedTuple):
    seed: int
    problem: Problem


class PlayedGame(NamedTuple):
    outcome: Outcome
    score: int
    ticks: int
    """The ticks of play, without the pauses before a life and after a death."""
    deaths: tuple[LifeLost, ...]
    forfeit: Forfeit | None = None
    replay: Replay | None = None


def play_trial(plan: Plan, player: Skill | Bot, *, replay: bool = False) -> PlayedGame:
    """A game that a bot forfeits scores nothing, whatever it had eaten."""
    session = Session(SessionOptions(plan))
    if isinstance(player, Skill):
        trial = _play(session, autopilot_for(session.game, player).steer)
    else:
        with BotProcess(player) as process:
            trial = _play(session, BotPilot(process, session.game).steer)
    return trial._replace(replay=session.replay()) if replay else trial


def _play(session: Session, steer: Callable[[], Direction | None]) -> PlayedGame:
    game = session.game
    deaths: list[LifeLost] = []
    clears: list[LevelCleared] = []
    game.bus.watch(LifeLost, deaths.append)
    if not session.plan.mode.is_a_run:
        game.bus.watch(LevelCleared, clears.append)
    played = last_meal = 0
    forfeit = None
    while not (clears or game.over or played - last_meal >= _STALL_TICKS):
        try:
            direction = steer()
        except BotFailed as failure:
            forfeit = Forfeit(session.plan.seed, failure.first_error)
            break
        pellets = game.world.pellets_left
        played += game.phase is Phase.PLAYING
        session.step(direction)
        if game.world.pellets_left < pellets:
            last_meal = played
    is_won = clears or game.phase is Phase.WON
    outcome = Outcome.CLEARED if is_won else Outcome.LOST if game.over else Outcome.TIMED_OUT
    outcome, score = (Outcome.FORFEITED, 0) if forfeit else (outcome, game.score)
    return PlayedGame(outcome, score, played, tuple(deaths), forfeit)


class Spread(NamedTuple):
    min: float
    lower_quartile: float
    median: float
    upper_quartile: float
    max: float


class Report:
    """A report does not depend on the order of the trials."""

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
    """Count keys, with the commonest first and equals in their own order."""
    return dict(Counter(sorted(keys)).most_common())


def playtest_all(
    pairings: Sequence[Pairing],
    games: int,
    workers: int = 1,
    after_game: Callable[[int, PlayedGame], object] = lambda place, trial: None,
    *,
    replays: bool = False,
) -> list[Report]:
    """A plan's games have the seeds from its own upward, so `workers` cannot change a report.

    `after_game` gets the place of the pairing, and the trial with any replay.
    """
    play = partial(_play_task, pairings, replays)
    tasks = [(at, plan.seed + n) for at, (plan, _) in enumerate(pairings) for n in range(games)]
    trials: list[list[PlayedGame]] = [[] for _ in pairings]
    with Pool(play, workers) as pool:
        alone = min(workers, len(tasks)) == 1 and not has_plugins()  # Workers time hunters.
        for place, trial in map(play, tasks) if alone else pool.results(tasks):
            trials[place].append(trial._replace(replay=None))
            after_game(place, trial)
    return [Report(*pairing, own) for pairing, own in zip(pairings, trials, strict=True)]


def _play_task(
    pairings: Sequence[Pairing], replays: bool, task: tuple[int, int]
) -> tuple[int, PlayedGame]:
    place, seed = task
    plan, player = pairings[place]
    return place, play_trial(plan.with_seed(seed), player, replay=replays)
