from __future__ import annotations

from typing import TYPE_CHECKING

from pacman.engine.rules import Rule, RuleSet
from pacman.engine.world import World
from pacman.files.catalogue import MapCatalogue
from pacman.model.maze import Maze
from pacman.modes.classic.rules import Fright, Opening
from pacman.modes.classic.tuning import ClassicLevel, ClassicTuning
from pacman.modes.mode import MazeMode

if TYPE_CHECKING:
    from pacman.files.config import Config

DEFAULT_MAP = "new-map"


class ClassicRules(RuleSet[ClassicLevel]):
    def __init__(self, tuning: ClassicTuning) -> None:
        self._levels = tuning.levels
        self.lives, self.points = tuning.lives, tuning.points

    def level(self, number: int) -> ClassicLevel:
        return self._levels[number - 1]

    def is_last(self, number: int) -> bool:
        return number == len(self._levels)

    def rules(self, world: World) -> list[Rule[ClassicLevel]]:
        return [Opening(world), Fright(world)]


class ClassicMode(MazeMode[ClassicTuning]):
    name = "classic"
    summary = "Four ghosts, four minds. Clear every level."
    tuning_type = ClassicTuning
    uses_config = True

    def mazes(
        self, chosen: Maze | None, config: Config | None, catalogue: MapCatalogue
    ) -> tuple[Maze, ...]:
        if chosen is None and config is not None and config.map is not None:
            chosen = config.load_maze()
        return (chosen or catalogue.bundled(DEFAULT_MAP),)

    def tuning(self, config: Config | None) -> ClassicTuning:
        assert config is not None
        return ClassicTuning.of(config)

    def last_level(self, tuning: ClassicTuning) -> int:
        return len(tuning.levels)

    def rule_set(self, tuning: ClassicTuning) -> ClassicRules:
        return ClassicRules(tuning)
