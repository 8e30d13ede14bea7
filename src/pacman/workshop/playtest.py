"""Lets the autopilot play one level many times, on all cores."""

import multiprocessing
import os
import pickle
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial

from pacman.autopilot.skill import Skill
from pacman.modes.mode import Plan
from pacman.workshop.playtest_report import Report
from pacman.workshop.playtest_trial import Trial, play_trial


def playtest(
    plan: Plan,
    skill: Skill,
    games: int,
    *,
    workers: int = 1,
    after_game: Callable[[], object] = lambda: None,
) -> Report:
    """The games have the seeds from the plan's upward, so `workers` cannot change the report."""
    seeds = range(plan.seed, plan.seed + games)
    trials = []
    with _playing(plan, skill, seeds, min(workers, games)) as finished:
        for trial in finished:
            trials.append(trial)
            after_game()
    return Report(plan, skill, trials)


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _playing(plan: Plan, skill: Skill, seeds: range, workers: int) -> Iterator[Iterator[Trial]]:
    """The trials as they finish. Leaving the block, by Ctrl-C too, ends every worker."""
    if workers == 1:
        yield (play_trial(plan._replace(seed=seed), skill) for seed in seeds)
        return
    # Every platform can spawn, and forking is unsafe beside the progress bar's thread.
    processes = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        with _ctrl_c_ignored():
            pool = stack.enter_context(processes.Pool(workers, initializer=_ignore_ctrl_c))
        yield pool.imap_unordered(partial(_play_pickled, pickle.dumps(plan), skill), seeds)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """A process started meanwhile inherits this, and so prints no traceback while it starts up."""
    handler = signal.getsignal(signal.SIGINT)
    _ignore_ctrl_c()
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_pickled(plan: bytes, skill: Skill, seed: int) -> Trial:
    return play_trial(_unpickled(plan)._replace(seed=seed), skill)


@lru_cache(maxsize=1)  # A worker's games share one maze, and so the routes worked out in it.
def _unpickled(pickled: bytes) -> Plan:
    plan: Plan = pickle.loads(pickled)
    return plan
