"""Classic's hunters and rules, one level at a time."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.packs.listing import GARDEN
from pacman.engine.game import MazeGame, Phase
from pacman.engine.rules import Rule, StageSetup
from pacman.engine.world import World
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.modes.classic import ClassicCycle, ClassicFright, ClassicLevel, ClassicMode
from pacman.modes.garden.goals import GOALS, GardenGoal
from pacman.modes.garden.tuning import GardenLevel, GardenTuning
from pacman.modes.maze_mode import MazeMode
from pacman.modes.mode import Plan
from pacman.modes.party import Party
from pacman.observer.events import GhostEaten, LifeLost

if TYPE_CHECKING:  # A bot's process plays without pydantic.
    from pacman.content.config.loading import Config

MEDALS = "finished", "unharmed", "par"


class Tally(Rule[ClassicLevel]):
    """Counts what the medals and the results page go by."""

    caught = lives_lost = 0

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.bus.subscribe(GhostEaten, self._count_catch)
        world.bus.subscribe(LifeLost, self._count_loss)

    def _count_catch(self, _: GhostEaten) -> None:
        self.caught += 1

    def _count_loss(self, _: LifeLost) -> None:
        self.lives_lost += 1


class GardenGame(MazeGame):
    """Tells how a level stands: its goal, its time and its medals."""

    goal: GardenGoal

    @property
    def tally(self) -> Tally:
        return self.rule(Tally)

    @property
    def rules(self) -> GardenLevel:
        return self.goal.level

    @property
    def medals(self) -> tuple[str, ...]:
        if self.phase not in (Phase.CLEARED, Phase.WON):
            return ()
        won = True, not self.tally.lives_lost, self.rules.meets_par(self.level_ticks, self.score)
        return tuple(medal for medal, is_won in zip(MEDALS, won, strict=True) if is_won)

    def describe(self) -> dict[str, Any]:
        done, of = self.goal.progress
        line = {**super().describe(), "goal": {"type": self.rules.goal, "done": done, "of": of}}
        return {**line, "medals": list(self.medals)} if self.over else line


class GardenMode(MazeMode[GardenTuning]):
    name = "garden"
    tuning_type = GardenTuning
    uses_config = True
    parties = Party.SOLO, Party.TOGETHER
    one_level = has_medals = True
    default_map = ClassicMode.default_map
    game_type = GardenGame

    def rules(self, world: World) -> list[Rule[ClassicLevel]]:
        return [ClassicCycle(world), ClassicFright(world), Tally(world)]

    def mazes(
        self, chosen: Maze | None, config: Config | None, catalogue: MapCatalogue, level: int
    ) -> tuple[Maze, ...]:
        if chosen is None and config is not None and (config.map or config.level(level).map):
            chosen = config.maze(level)
            if problems := config.goal_problems(level, chosen):
                raise InvalidFile(problems)
        return super().mazes(chosen, config, catalogue, level)

    def level(self, plan: Plan, number: int) -> StageSetup:
        tuning: GardenLevel = plan.tuning.level(number)
        return StageSetup(number, plan.mazes[0], tuning, GOALS[tuning.goal], tuning.dark)

    def level_title(self, plan: Plan) -> str:
        return str(plan.tuning.level(plan.level).name or f"Level {plan.level}")

    def config_path(self) -> Path:
        return GARDEN

    def tuning(self, config: Config | None) -> GardenTuning:
        assert config is not None
        return GardenTuning.of(config)

    def last_level(self, tuning: GardenTuning) -> int:
        return tuning.skipped + len(tuning.levels)

    def played_part(self, tuning: GardenTuning, level: int) -> GardenTuning:
        return replace(tuning, levels=(tuning.level(level),), skipped=level - 1)
