"""What the pack editor knows of each level: its map, its problems and how hard it is."""

import os
from collections.abc import Hashable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

from pacman.autopilot.skill import HUMAN
from pacman.content.config.loading import Config
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.maps.loading import inspect_map
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem, has_errors
from pacman.modes.factory import PACK_MODE, plan_game
from pacman.modes.mode import Plan
from pacman.system.jobs import Jobs
from pacman.system.reading import stamp_of
from pacman.workshop.editing.pack_draft import PackDraft
from pacman.workshop.playtest import PlayedGame, Report, play_trial
from pacman.workshop.pool import Pool, WorkerLost

GAMES = 40
_FIRST_SEED = 1
_NICENESS = 10
_PLAYED = {"pacman_speed", "ghost_speed", "mode_lengths", "goal", "dark", "visitor"}
_QUIET_SECONDS = 0.5
"""No game is begun for a figure that the designer is still changing."""


class BackgroundPlaytest:
    """A level goes by a key, which must change with anything that changes its play."""

    def __init__(self) -> None:
        self.reports: dict[Hashable, Report] = {}
        """Each level's report is of its games so far."""
        self._pool = Pool(_play, workers=1)
        self._playing: tuple[Hashable, Plan]
        self.is_broken = False

    @property
    def is_idle(self) -> bool:
        return self._pool.is_idle and not self.is_broken

    def games(self, key: Hashable) -> Sequence[PlayedGame]:
        return self.reports[key].trials if key in self.reports else ()

    def play(self, key: Hashable, plan: Plan) -> None:
        """Begin that level's next game. The playtests must be idle."""
        plan = plan._replace(mazes=[it.bare() for it in plan.mazes])  # Each report keeps its plan.
        seed = _FIRST_SEED + len(self.games(key))
        self._playing = key, plan.with_seed(_FIRST_SEED)
        self._pool.submit(plan.with_seed(seed))

    def update(self) -> bool:
        """Take in a finished game, and say whether there is news."""
        try:
            for trial in self._pool.finished():
                key, plan = self._playing
                self.reports[key] = Report(plan, HUMAN, [*self.games(key), trial])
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


class Inspection(NamedTuple):
    layout: Layout | None
    problems: list[Problem]
    """The errors come before the warnings."""


class PackAnalysis:
    """Each thing is worked out when it is first asked for, so that a long pack opens at once."""

    def __init__(self, draft: PackDraft, catalogue: MapCatalogue, jobs: Jobs) -> None:
        self._jobs = jobs
        self.draft, self.playtests, self.catalogue = draft, BackgroundPlaytest(), catalogue
        self._keyed: Config | None = None
        self._keys: dict[int, Hashable] = {}
        self._inspections: dict[Hashable, Future[Inspection]] = {}
        self._inspected = 0
        self._quiet = 0.0

    @property
    def numbers(self) -> range:
        return range(1, len(self.draft.config.levels) + 1)

    def title(self, number: int) -> str:
        """A level's title begins with its number. A level with no name goes by its map."""
        return f"{number}. {self.draft.config.level(number).name or self._map_name(number)}"

    def inspect(self, number: int) -> Future[Inspection]:
        if (key := self._place(number)) not in self._inspections:
            self._inspections[key] = self._jobs.start(partial(_inspect, self.draft.config, number))
        return self._inspections[key]

    def is_broken(self, number: int) -> bool:
        """Whether the level has an error, as far as is known yet."""
        known = self._inspections.get(self._place(number))
        return bool(known and known.done() and has_errors(known.result().problems))

    def report(self, number: int) -> Report | None:
        return self.playtests.reports.get(self._key(number))

    def plan(self, number: int, maze: Maze | None = None) -> Plan:
        """The level under its own rules, on its map or on another. Raises `InvalidFile`."""
        config = self.draft.config
        maze = maze or config.maze(number)
        if problems := config.goal_problems(number, maze):
            raise InvalidFile(problems)
        return plan_game(PACK_MODE, self.catalogue, maze=maze, config=config, level=number)

    def update(self, seconds: float, first: int) -> bool:
        """Measure that level, and then the others. Says whether there is news."""
        before = self._inspected
        self._inspected = sum(it.done() for it in self._inspections.values())
        news = self.playtests.update() or before != self._inspected
        self._key(first)
        self._quiet += seconds
        if self._quiet < _QUIET_SECONDS or not self.playtests.is_idle:
            return news
        for number in first, *self.numbers:
            key = self._key(number)
            if len(self.playtests.games(key)) < GAMES and not self.is_broken(number):
                if self.inspect(number).done() and not self.is_broken(number):
                    layout = self.inspect(number).result().layout
                    assert layout
                    maze = Maze(layout.bare().rows, name=self._map_name(number))
                    self.playtests.play(key, self.plan(number, maze))
                break
        return news

    def _map_name(self, number: int) -> str:
        return PurePath(self.draft.config.map_of(number) or "").stem

    def _place(self, number: int) -> Hashable:
        """A problem names its level and its file, so it does not move with the level."""
        return self._key(number), number, self.draft.config.map_of(number)

    def _key(self, number: int) -> Hashable:
        config = self.draft.config
        if config is not self._keyed:
            self._keyed, self._keys, self._quiet = config, {}, 0.0
        if number not in self._keys:
            file = config.map_files[config.map_of(number) or ""].path
            played = config.level(number).model_dump_json(include=_PLAYED)
            shared = config.num_lives, repr(config.points), config.legend
            self._keys[number] = Path(file), stamp_of(Path(file)), played, shared
        return self._keys[number]


def _inspect(config: Config, number: int) -> Inspection:
    try:
        report = inspect_map(config.map_file(number), legend=config.legend)
        layout, problems = report.layout, report.problems
    except InvalidFile as failure:
        return Inspection(None, failure.problems)
    problems += config.goal_problems(number, layout)
    problems.sort(key=lambda problem: problem.severity)
    return Inspection(layout.bare(), problems)  # One is kept for every level.
