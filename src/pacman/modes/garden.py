"""One level of a pack at a time, with classic's hunters, a goal and three medals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pacman.autopilot.bitboard import Tiles
from pacman.autopilot.danger import Sighting
from pacman.autopilot.pilot import MazePilot
from pacman.autopilot.priorities import PREY_STEPS, Priorities, Wishes
from pacman.autopilot.skill import Skill
from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.packs.listing import GARDEN
from pacman.engine.game import MazeGame, Phase
from pacman.engine.rules import Rule, StageSetup
from pacman.engine.world import World
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.modes.classic import ClassicCycle, ClassicFright, ClassicLevel, ClassicMode
from pacman.modes.garden_goals import CHAIN_LENGTH, GOALS, Catch, GardenGoal, Rush, half_of
from pacman.modes.mode import MazeMode, Party, Plan
from pacman.modes.pack_levels import MEDALS, PackLevel, PackTuning
from pacman.observer.events import (
    GhostEaten,
    LifeLost,
)

if TYPE_CHECKING:  # A bot's process plays without pydantic.
    from pacman.content.config.loading import Config

HUNT_STEPS = 4, PREY_STEPS, 16, 24
LURE_TILES = 9
"""The pilot saves a power pellet until a ghost is this near."""


class Hunting(Priorities):
    """These priorities suit a level where hunters must be caught."""

    def refuges(self) -> Tiles:
        return self._board.flowers

    def urgent(self, ghosts: Sequence[Sighting]) -> Wishes:
        for steps in HUNT_STEPS:
            yield self._prey(ghosts, steps), steps
        here = self._player.tile
        if any(not it.edible and here.manhattan(it.heading) <= LURE_TILES for it in ghosts):
            yield self._board.flowers, self._board.range

    def staple(self) -> Wishes:
        board = self._board
        yield board.pellets & board.seed_spots, board.range
        yield board.pellets & ~board.flowers | board.unexplored, board.range
        yield board.flowers, board.range

    def idle(self) -> Wishes:
        yield self._board.power_spots, self._board.range


class Rushing(Priorities):
    """These priorities suit a rush."""

    def refuges(self) -> Tiles:
        return self._board.flowers

    def idle(self) -> Wishes:
        """Dew grows back only in a half that is left alone."""
        board, maze = self._board, self._world.maze
        half = half_of(maze, self._player.tile)
        if {half_of(maze, tile) for tile in self._world.light.tiles()} == {half}:
            away = (tile for tile in maze.exits if half_of(maze, tile) != half)
            yield board.all_of(away), board.range

    def best_of(self, steps: Tiles) -> Tiles:
        """Pick the steps with the longest unbroken chain behind them."""
        runs = {step: self._run(step) for step in self._board.each(steps)}
        longest = max(runs.values(), default=0)
        return sum(step for step, run in runs.items() if run == longest)

    def _run(self, front: Tiles) -> int:
        board = self._board
        left = board.dew & ~board.only(self._player.node)
        for length in range(CHAIN_LENGTH):
            if not (front := front & left):
                return length
            left, front = left & ~front, board.after(front)
        return CHAIN_LENGTH


class Tally(Rule[ClassicLevel]):
    """The tally counts what the medals and the results page go by."""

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
    """A garden's game tells how its level stands: its goal, its time and its medals."""

    goal: GardenGoal

    @property
    def tally(self) -> Tally:
        return self.rule(Tally)

    @property
    def rules(self) -> PackLevel:
        return self.goal.level

    @property
    def medals(self) -> tuple[str, ...]:
        if self.phase not in (Phase.CLEARED, Phase.WON):
            return ()
        won = True, not self.tally.lives_lost, self.rules.meets_par(self.level_ticks, self.score)
        return tuple(medal for medal, is_won in zip(MEDALS, won, strict=True) if is_won)

    def pilot(self, skill: Skill, seat: int) -> MazePilot:
        return MazePilot(self, skill, seat, {Catch: Hunting, Rush: Rushing})

    def describe(self) -> dict[str, Any]:
        done, of = self.goal.progress
        line = {**super().describe(), "goal": {"type": self.rules.goal, "done": done, "of": of}}
        return {**line, "medals": list(self.medals)} if self.over else line


class GardenMode(MazeMode[PackTuning]):
    name = "garden"
    tuning_type = PackTuning
    uses_config = True
    parties = Party.SOLO, Party.TOGETHER
    has_medals = True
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
        tuning: PackLevel = plan.tuning.level(number)
        return StageSetup(number, plan.mazes[0], tuning, GOALS[tuning.goal], tuning.dark)

    def level_title(self, plan: Plan) -> str:
        return str(plan.tuning.level(plan.level).name or f"Level {plan.level}")

    def config_path(self) -> Path:
        return GARDEN

    def tuning(self, config: Config | None) -> PackTuning:
        assert config is not None
        return PackTuning.of(config)

    def last_level(self, tuning: PackTuning) -> int:
        return tuning.skipped + len(tuning.levels)

    def played_part(self, tuning: PackTuning, level: int) -> PackTuning:
        return replace(tuning, levels=(tuning.level(level),), skipped=level - 1)
