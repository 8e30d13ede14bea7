"""Lets the autopilot or bots play levels many times, on all cores."""

from collections.abc import Callable, Sequence
from functools import partial

from pacman.autopilot.skill import Skill
from pacman.bots.bot import Bot
from pacman.modes.mode import Plan
from pacman.workshop.playtest.one_game import PlayedGame, play_trial
from pacman.workshop.playtest.report import Report
from pacman.workshop.pool import Pool, WorkerLost

Pairing = tuple[Plan, Skill | Bot]
"""A level, and who plays it."""


def playtest(
    plan: Plan,
    player: Skill | Bot,
    games: int,
    *,
    workers: int = 1,
    after_game: Callable[[], object] = lambda: None,
) -> Report:
    return playtest_all([(plan, player)], games, workers, lambda place, trial: after_game())[0]


def playtest_all(
    pairings: Sequence[Pairing],
    games: int,
    workers: int,
    after_game: Callable[[int, PlayedGame], object],
    *,
    replays: bool = False,
) -> list[Report]:
    """A plan's games have the seeds from its own upward, so `workers` cannot change a report.

    `after_game` gets the place of the pairing, and the trial with any replay.
    """
    play, tasks = partial(_play, pairings, games, replays), range(len(pairings) * games)
    trials: list[list[PlayedGame]] = [[] for _ in pairings]

    def give_up(task: int) -> tuple[int, PlayedGame]:
        raise WorkerLost(pairings[task // games][0].seed + task % games)

    with Pool(play, workers, give_up) as pool:
        alone = min(workers, len(tasks)) == 1
        for place, trial in map(play, tasks) if alone else pool.results(tasks):
            trials[place].append(trial._replace(replay=None))
            after_game(place, trial)
    return [Report(*pairing, own) for pairing, own in zip(pairings, trials, strict=True)]


def _play(
    pairings: Sequence[Pairing], games: int, replays: bool, task: int
) -> tuple[int, PlayedGame]:
    place, game = divmod(task, games)
    plan, player = pairings[place]
    return place, play_trial(plan.with_seed(plan.seed + game), player, replay=replays)
