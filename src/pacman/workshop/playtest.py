"""Lets the autopilot play one level many times, on all cores."""

from collections.abc import Callable
from functools import partial

from pacman.autopilot.skill import Skill
from pacman.modes.mode import Plan
from pacman.workshop.playtest_report import Report
from pacman.workshop.playtest_trial import Trial, play_trial
from pacman.workshop.pool import Pool


def playtest(
    plan: Plan,
    skill: Skill,
    games: int,
    *,
    workers: int = 1,
    after_game: Callable[[], object] = lambda: None,
) -> Report:
    """The games have the seeds from the plan's upward, so `workers` cannot change the report."""
    play, seeds = partial(_play, plan, skill), range(plan.seed, plan.seed + games)
    trials = []
    with Pool(play, workers) as pool:
        for trial in pool.results(seeds) if min(workers, games) > 1 else map(play, seeds):
            trials.append(trial)
            after_game()
    return Report(plan, skill, trials)


def _play(plan: Plan, skill: Skill, seed: int) -> Trial:
    return play_trial(plan._replace(seed=seed), skill)
