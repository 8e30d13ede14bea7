"""What the modes that are played in a maze share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from pacman.content.maps.catalogue import MapCatalogue
from pacman.engine.game import MazeGame
from pacman.engine.rules import Course, LevelByLevel, Rule, RuleSet, StageSetup
from pacman.engine.world import World
from pacman.model.body import Player
from pacman.model.maze import Maze
from pacman.modes.mode import Mode, Party, Plan, Tuning
from pacman.modes.versus import Match, TakingTurns
from pacman.strategy.base import TargetStrategy
from pacman.strategy.roster import STRATEGIES

if TYPE_CHECKING:  # A bot's process plays without pydantic.
    from pacman.content.config.loading import Config


class MazeMode(Mode[Tuning]):
    """Its tuning has `lives`, `points`, and `level(number)` for the rules."""

    parties: ClassVar[tuple[Party, ...]] = tuple(Party)
    default_map: ClassVar[str]
    player_type: ClassVar[type[Player]] = Player
    game_type: ClassVar[type[MazeGame]] = MazeGame

    @abstractmethod
    def rules(self, world: World) -> Sequence[Rule[Any]]: ...

    def mazes(
        self, chosen: Maze | None, config: Config | None, catalogue: MapCatalogue, level: int
    ) -> tuple[Maze, ...]:
        return (chosen or catalogue.bundled(self.default_map),)

    def maze_at(self, plan: Plan, level: int) -> Maze:
        """The plan's first maze, and then round and round its others, if it has any."""
        played, later = level - plan.level, plan.mazes[1:] or plan.mazes
        return later[(played - 1) % len(later)] if played else plan.mazes[0]

    def next_maze(self, plan: Plan, level: int) -> Maze | None:
        is_last = self.one_level or level == plan.last_level
        return None if is_last else self.maze_at(plan, level + 1)

    def level(self, plan: Plan, number: int) -> StageSetup:
        return StageSetup(number, self.maze_at(plan, number), plan.tuning.level(number))

    def course(self, plan: Plan, world: World) -> Course:
        last = plan.level if self.one_level else plan.last_level
        return LevelByLevel(partial(self.level, plan), last)

    def strategy(self, plain: TargetStrategy) -> TargetStrategy:
        """What this mode makes of a ghost's strategy."""
        return plain

    def build(self, plan: Plan) -> MazeGame:
        strategies = {**STRATEGIES, **plan.strategies}
        is_versus = plan.party is Party.VERSUS
        rule_set = RuleSet(
            plan.tuning.lives,
            plan.tuning.points,
            partial(self.course, plan),
            self._versus_rules if is_versus else self.rules,
            self.player_type,
            1 if is_versus else plan.seats,
            {name: self.strategy(plain) for name, plain in strategies.items()},
        )
        return (Match if is_versus else self.game_type)(
            self.rules_name,
            rule_set,
            level=plan.level,
            seed=plan.seed,
            ready=plan.ready,
            seats=plan.seats,
        )

    def _versus_rules(self, world: World) -> Sequence[Rule[Any]]:
        return TakingTurns(world), *self.rules(world)
