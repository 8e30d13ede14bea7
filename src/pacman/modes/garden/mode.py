"""Classic's hunters and rules, one level at a time."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pacman.engine.game import Phase
from pacman.engine.maze_game import MazeGame
from pacman.engine.rules import Level, Rule
from pacman.engine.world import World
from pacman.files.catalogue import MapCatalogue
from pacman.files.packs import GARDEN
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.modes.classic import ClassicCycle, ClassicFright, ClassicLevel, ClassicMode
from pacman.modes.garden.goals import GOALS, GardenGoal
from pacman.modes.garden.tuning import GardenLevel, GardenTuning
from pacman.modes.maze_mode import MazeMode
from pacman.modes.mode import Plan
from pacman.modes.party import Party
from pacman.observer.events import Event, GhostEaten, LifeLost

if TYPE_CHECKING:
    from pacman.files.config import Config

MEDALS = "finished", "unharmed", "par"


class GardenGame(MazeGame):
    goal: GardenGoal
    caught = 0
    lives_lost = 0

    @property
    def rules(self) -> GardenLevel:
        return self.goal.level

    @property
    def play_ticks(self) -> int:
        """The time that par is compared with. The pauses do not count."""
        return self.world.clock.now

    @property
    def medals(self) -> tuple[str, ...]:
        if self.phase not in (Phase.CLEARED, Phase.WON):
            return ()
        won = True, not self.lives_lost, self.rules.meets_par(self.play_ticks, self.score)
        return tuple(medal for medal, is_won in zip(MEDALS, won, strict=True) if is_won)

    def describe(self) -> dict[str, Any]:
        done, of = self.goal.progress
        line = {**super().describe(), "goal": {"type": self.rules.goal, "done": done, "of": of}}
        return {**line, "medals": list(self.medals)} if self.over else line

    def _note(self, event: Event) -> None:
        super()._note(event)
        self.caught += isinstance(event, GhostEaten)
        self.lives_lost += isinstance(event, LifeLost)


class GardenMode(MazeMode[GardenTuning]):
    name = "garden"
    tuning_type = GardenTuning
    uses_config = True
    parties = Party.SOLO, Party.TOGETHER
    one_level = True
    default_map = ClassicMode.default_map
    game_type = GardenGame

    def rules(self, world: World) -> list[Rule[ClassicLevel]]:
        return [ClassicCycle(world), ClassicFright(world)]

    def mazes(
        self, chosen: Maze | None, config: Config | None, catalogue: MapCatalogue, level: int
    ) -> tuple[Maze, ...]:
        if chosen is None and config is not None and (config.map or config.level(level).map):
            chosen = config.maze(level)
            if problems := config.goal_problems(level, chosen):
                raise InvalidFile(problems)
        return super().mazes(chosen, config, catalogue, level)

    def level(self, plan: Plan, number: int) -> Level:
        tuning: GardenLevel = plan.tuning.level(number)
        return Level(plan.mazes[0], tuning, GOALS[tuning.goal], tuning.dark)

    def config_path(self) -> Path:
        return GARDEN

    def tuning(self, config: Config | None) -> GardenTuning:
        assert config is not None
        return GardenTuning.of(config)

    def last_level(self, tuning: GardenTuning) -> int:
        return tuning.skipped + len(tuning.levels)

    def played_part(self, tuning: GardenTuning, level: int) -> GardenTuning:
        return replace(tuning, levels=(tuning.level(level),), skipped=level - 1)
