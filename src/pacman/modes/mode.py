"""What the rest of the program needs to know about a mode, and the plan of one game in it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from pacman.engine.game import Game
from pacman.engine.maze_game import MazeGame
from pacman.engine.rules import RuleSet
from pacman.files.catalogue import MapCatalogue
from pacman.model.maze import Maze

if TYPE_CHECKING:
    from pacman.files.config import Config

Tuning = TypeVar("Tuning")
"""A frozen dataclass of every figure in a mode that could be tuned. Replays store it."""


class BadChoice(ValueError):
    """A mode, level or option that does not exist, or that means nothing in the chosen mode."""


class Plan(NamedTuple):
    """All that decides a game, but for the player's inputs."""

    mode: Mode[Any]
    mazes: tuple[Maze, ...]
    """The first is played first. A mode without maps has none."""
    tuning: Any
    level: int
    seed: int
    ready: bool = True
    endless_lives: bool = False

    @property
    def map_name(self) -> str:
        return self.mazes[0].name if self.mazes else self.mode.name

    @property
    def last_level(self) -> int | None:
        return self.mode.last_level(self.tuning)

    def at_level(self, level: int) -> Plan:
        """From that level, or from the nearest that there is."""
        return self._replace(level=max(min(level, self.last_level or level), 1))

    def checked(self) -> Plan:
        last = self.last_level
        if self.level < 1 or (last is not None and self.level > last):
            levels = "1 and up" if last is None else "only 1" if last == 1 else f"1 to {last}"
            raise BadChoice(f"there is no level {self.level}: this game has {levels}")
        return self

    def start(self) -> Game:
        game = self.mode.build(self)
        if self.endless_lives:
            game.refund_lost_lives()
        return game


class Mode(ABC, Generic[Tuning]):
    name: ClassVar[str]
    summary: ClassVar[str]
    tuning_type: type[Tuning]
    uses_map: ClassVar[bool] = True
    uses_config: ClassVar[bool] = False
    steps_on_release: ClassVar[bool] = False
    """Whether a direction given to `step` is one key release, and not a key held."""

    @abstractmethod
    def mazes(
        self, chosen: Maze | None, config: Config | None, catalogue: MapCatalogue
    ) -> tuple[Maze, ...]: ...

    @abstractmethod
    def build(self, plan: Plan) -> Game: ...

    def tuning(self, config: Config | None) -> Tuning:
        return self.tuning_type()

    def last_level(self, tuning: Tuning) -> int | None:
        return None


class MazeMode(Mode[Tuning]):
    @abstractmethod
    def rule_set(self, tuning: Tuning) -> RuleSet[Any]: ...

    def build(self, plan: Plan) -> MazeGame:
        rule_set = self.rule_set(plan.tuning)
        return MazeGame(
            self.name, rule_set, plan.mazes, level=plan.level, seed=plan.seed, ready=plan.ready
        )
