"""Playtests a pack's levels in another process, a game at a time, and never waits for it."""

import os
from collections.abc import Hashable
from typing import NamedTuple

from pacman.autopilot.skill import HUMAN
from pacman.model.maze import Maze
from pacman.modes.mode import Plan
from pacman.workshop.playtest_report import Report
from pacman.workshop.playtest_trial import Trial, play_trial
from pacman.workshop.pool import ATTEMPTS, Worker, start_worker

GAMES = 40
_FIRST_SEED = 1
_NICENESS = 10


class _Task(NamedTuple):
    key: Hashable
    plan: Plan


class Gauge:
    """A level goes by a key, which must change with anything that changes its play."""

    def __init__(self) -> None:
        self._reports: dict[Hashable, Report] = {}
        self._trials: dict[Hashable, list[Trial]] = {}
        self._worker: Worker | None = None
        self._task: _Task | None = None
        self._failures = 0

    @property
    def is_idle(self) -> bool:
        return self._task is None and not self.is_broken

    @property
    def is_broken(self) -> bool:
        return self._failures >= ATTEMPTS

    def report(self, key: Hashable) -> Report | None:
        """Of the games so far."""
        return self._reports.get(key)

    def is_done(self, key: Hashable) -> bool:
        return len(self._trials.get(key, ())) >= GAMES

    def play(self, key: Hashable, plan: Plan) -> None:
        """Begin that level's next game. The gauge must be idle."""
        # Without their graphs, which would be slow to send.
        mazes = tuple(Maze(maze.rows, name=maze.name) for maze in plan.mazes)
        for maze in plan.mazes:  # Each report keeps its plan.
            maze.fold()
        seed = _FIRST_SEED + len(self._trials.get(key, ()))
        self._task = _Task(key, plan._replace(seed=_FIRST_SEED))
        try:
            self._worker = self._worker or start_worker()
        except OSError:
            self._fail()
        else:
            self._worker.give(_play, plan._replace(mazes=mazes, seed=seed))

    def update(self) -> bool:
        """Says whether there is news."""
        if not (self._task and self._worker):
            return False
        try:
            if not self._worker.line.poll():
                return False
            trial, error = self._worker.line.recv()
        except (EOFError, OSError) as lost:
            trial, error = None, lost
        if error:
            self._fail()
        else:
            (key, plan), self._task, self._failures = self._task, None, 0
            self._trials.setdefault(key, []).append(trial)
            self._reports[key] = Report(plan, HUMAN, self._trials[key])
        return True

    def close(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker = self._task = None

    def _fail(self) -> None:
        self._failures += 1
        self.close()


def _play(plan: Plan) -> Trial:
    if hasattr(os, "nice"):  # The window comes first.
        os.nice(max(_NICENESS - os.nice(0), 0))
    return play_trial(plan, HUMAN)
