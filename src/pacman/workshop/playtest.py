"""Lets the autopilot play levels many times, on all cores."""

from collections.abc import Callable, Sequence
from functools import partial

from pacman.autopilot.skill import Skill
from pacman.modes.mode import Plan
from pacman.workshop.playtest_report import Report
from pacman.workshop.playtest_trial import Trial, play_trial
from pacman.workshop.pool import Pool, WorkerLost


def playtest(
    plan: Plan,
    skill: Skill,
    games: int,
    *,
    workers: int = 1,
    after_game: Callable[[], object] = lambda: None,
) -> Report:
    return playtest_all([plan], skill, games, workers=workers, after_game=after_game)[0]


def playtest_all(
    plans: Sequence[Plan],
    skill: Skill,
    games: int,
    *,
    workers: int = 1,
    after_game: Callable[[], object] = lambda: None,
) -> list[Report]:
    """A plan's games have the seeds from its own upward, so `workers` cannot change a report."""
    play, tasks = partial(_play, plans, skill, games), range(len(plans) * games)
    trials: list[list[Trial]] = [[] for _ in plans]

    def give_up(task: int) -> tuple[int, Trial]:
        raise WorkerLost(plans[task // games].seed + task % games)

    with Pool(play, workers, give_up) as pool:
        for place, trial in (
            pool.results(tasks) if min(workers, len(tasks)) > 1 else map(play, tasks)
        ):
            trials[place].append(trial)
            after_game()
    return [Report(plan, skill, own) for plan, own in zip(plans, trials, strict=True)]


def _play(plans: Sequence[Plan], skill: Skill, games: int, task: int) -> tuple[int, Trial]:
    place, game = divmod(task, games)
    plan = plans[place]
    return place, play_trial(plan._replace(seed=plan.seed + game), skill)
