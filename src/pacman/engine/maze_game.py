"""A game in a maze: its phases, lives and levels."""

from collections.abc import Iterable
from typing import Any

from pacman.engine.game import Game, Phase
from pacman.engine.rules import RuleSet
from pacman.engine.world import World
from pacman.model.clock import ticks
from pacman.model.geometry import Direction
from pacman.model.maze import Maze
from pacman.model.stateful import Stateful
from pacman.observer.events import LevelCleared, LifeLost

INTERLUDE_TICKS = ticks(2)
"""The length of `ready`, `dying` and `cleared`."""
_PLAYING = Phase.PLAYING  # Looking up an enum member is slow, and this one is needed every tick.


class MazeGame(Game):
    """Plays the first of `mazes`, and then goes round the others, if there are any."""

    world: World

    def __init__(
        self,
        mode: str,
        rule_set: RuleSet[Any],
        mazes: tuple[Maze, ...],
        *,
        level: int,
        seed: int,
        ready: bool,
    ) -> None:
        super().__init__(mode, points=rule_set.points, lives=rule_set.lives, level=level, seed=seed)
        self.bus.subscribe(LifeLost, lambda _: self._enter(Phase.DYING))
        self.bus.subscribe(LevelCleared, lambda _: self._enter(Phase.CLEARED))
        self.world = World(self.bus, self._dice, self._scoreboard)
        self._rule_set = rule_set
        self._rules = tuple(rule_set.rules(self.world))
        for maze in mazes:
            _ = maze.way_out  # Its routes are worked out now, and not in the middle of a frame.
        self._next_mazes = mazes[1:] or mazes
        self._start_level(mazes[0])
        self.events = ()
        if not ready:
            self._enter(Phase.PLAYING)

    @property
    def map_name(self) -> str:
        return self.world.maze.name

    @property
    def next_maze(self) -> Maze:
        return self._next_mazes[0]

    def _advance(self, direction: Direction | None) -> None:
        if self.phase is _PLAYING:
            self.world.tick(direction)
        elif self.phase_age >= INTERLUDE_TICKS:
            self._end_interlude()

    def _end_interlude(self) -> None:
        match self.phase:
            case Phase.READY:
                self._enter(Phase.PLAYING)
            case Phase.DYING if self.lives:
                self._start_life()
            case Phase.DYING:
                self._enter(Phase.GAME_OVER)
            case Phase.CLEARED if self._rule_set.is_last(self.level):
                self._enter(Phase.WON)
            case Phase.CLEARED:
                self.level += 1
                maze = self.next_maze
                self._next_mazes = (*self._next_mazes[1:], maze)
                self._start_level(maze)

    def _start_level(self, maze: Maze) -> None:
        self.world.load(self._rule_set.pacman(maze), self._rule_set.strategy)
        level = self._rule_set.level(self.level)
        for rule in self._rules:
            rule.start_level(level)
        self._start_life()

    def _start_life(self) -> None:
        self.world.reset()
        for rule in self._rules:
            rule.start_life()
        self._enter(Phase.READY)

    def _parts(self) -> Iterable[Stateful]:
        return *self.world.parts(), *self._rules
