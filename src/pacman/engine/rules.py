"""How a maze mode tells the engine what it is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from pacman.engine.pacman import PacMan
from pacman.engine.scoring import Points
from pacman.engine.world import World
from pacman.model.maze import Maze
from pacman.model.stateful import Stateful
from pacman.strategy.base import TargetStrategy
from pacman.strategy.roster import strategy_for

Level = TypeVar("Level")
"""A mode's own record of the figures for one level."""


class Rule(Stateful, Generic[Level]):
    """One small rule. It is made once for a game, and subscribes to the events that it needs."""

    level: Level

    def __init__(self, world: World) -> None:
        self.world = world

    def start_level(self, level: Level) -> None:
        self.level = level

    def start_life(self) -> None:
        """The actors are at their starts and all timers are stopped: a new level, or a death."""


class RuleSet(ABC, Generic[Level]):
    """A maze mode's figures, and the factory of its rules and actors."""

    lives: int
    points: Points

    @abstractmethod
    def level(self, number: int) -> Level: ...

    @abstractmethod
    def rules(self, world: World) -> Sequence[Rule[Level]]: ...

    def is_last(self, number: int) -> bool:
        return False

    def pacman(self, maze: Maze) -> PacMan:
        return PacMan(maze, maze.pacman_start)

    def strategy(self, ghost_name: str) -> TargetStrategy:
        return strategy_for(ghost_name)
