"""Playtests a pack's levels in another process, a game at a time, and never waits for it."""

import os
from collections.abc import Hashable

from pacman.autopilot.skill import HUMAN
from pacman.model.problem import InvalidFile
from pacman.modes.mode import Plan
from pacman.workshop.playtest.one_game import PlayedGame, play_trial
from pacman.workshop.playtest.report import Report
from pacman.workshop.pool import Pool, WorkerLost

GAMES = 40
_FIRST_SEED = 1
_NICENESS = 10


class BackgroundPlaytest:
    """A level goes by a key, which must change with anything that changes its play."""

    def __init__(self) -> None:
        self._reports: dict[Hashable, Report] = {}
        self._trials: dict[Hashable, list[PlayedGame]] = {}
        self._pool = Pool(_play, workers=1)
        self._playing: tuple[Hashable, Plan]
        self.is_broken = False

    @property
    def is_idle(self) -> bool:
        return self._pool.is_idle and not self.is_broken

    def report(self, key: Hashable) -> Report | None:
        """Of the games so far."""
        return self._reports.get(key)

    def is_done(self, key: Hashable) -> bool:
        return len(self._trials.get(key, ())) >= GAMES

    def play(self, key: Hashable, plan: Plan) -> None:
        """Begin that level's next game. The playtests must be idle."""
        for maze in plan.mazes:  # Each report keeps its plan.
            maze.fold()
        seed = _FIRST_SEED + len(self._trials.get(key, ()))
        self._playing = key, plan.with_seed(_FIRST_SEED)
        self._pool.submit(plan.with_seed(seed))

    def update(self) -> bool:
        """Says whether there is news."""
        try:
            for trial in self._pool.finished():
                key, plan = self._playing
                self._trials.setdefault(key, []).append(trial)
                self._reports[key] = Report(plan, HUMAN, self._trials[key])
                return True
        except (WorkerLost, OSError, InvalidFile):
            self.is_broken = True
            self.close()
            return True
        return False

    def close(self) -> None:
        self._pool.close()


def _play(plan: Plan) -> PlayedGame:
    if hasattr(os, "nice"):  # The window comes first.
        os.nice(max(_NICENESS - os.nice(0), 0))
    return play_trial(plan, HUMAN)
