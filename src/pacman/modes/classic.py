"""Classic mode: the core game, driven by config.json."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.names import RESOURCES
from pacman.engine.rules import Fright, GhostCycle, Rule, StageSetup
from pacman.engine.scoring import Points
from pacman.engine.world import World
from pacman.model.bounds import SOME, Lives, Speed, Ticks
from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.model.geometry import TILE, TILE_PIXELS
from pacman.model.maze import Maze
from pacman.modes.mode import MazeMode, Plan
from pacman.state.frightened import Frightened
from pacman.state.ghost import Ghost
from pacman.state.roaming import Pace, Scatter
from pacman.state.waiting import Respawning

if TYPE_CHECKING:  # A bot's process plays without pydantic.
    from pacman.content.config.loading import Config

CONFIG_FRAMES_PER_SECOND = 30


def units_per_tick(config_speed: float) -> int:
    """A config gives speeds in pixels per 1/30 s."""
    tiles_per_second = config_speed * CONFIG_FRAMES_PER_SECOND / TILE_PIXELS
    return max(round(tiles_per_second * TILE / TICKS_PER_SECOND), 1)


@dataclass(frozen=True)
class ClassicLevel:
    """The speeds and times of one level, in units a tick and in ticks."""

    pacman_speed: Speed
    scatter_speed: Speed
    chase_speed: Speed
    frightened_speed: Speed
    scatter_ticks: Ticks
    chase_ticks: Ticks
    frightened_ticks: Ticks

    def __post_init__(self) -> None:
        if not (self.scatter_ticks or self.chase_ticks):
            raise ValueError("scatter and chase cannot both be 0")


@dataclass(frozen=True)
class ClassicTuning:
    """A whole config in the engine's units: the lives, the points and every level."""

    lives: Lives
    points: Points
    levels: Annotated[tuple[ClassicLevel, ...], SOME]

    @classmethod
    def of(cls, config: Config) -> ClassicTuning:
        levels = tuple(
            ClassicLevel(
                pacman_speed=units_per_tick(level.pacman_speed),
                scatter_speed=units_per_tick(level.ghost_speed.scatter),
                chase_speed=units_per_tick(level.ghost_speed.chase),
                frightened_speed=units_per_tick(level.ghost_speed.frightened),
                scatter_ticks=ticks(level.mode_lengths.scatter),
                chase_ticks=ticks(level.mode_lengths.chase),
                frightened_ticks=ticks(level.mode_lengths.frightened),
            )
            for level in config.levels
        )
        points = Points(config.points.pellet, config.points.power_pellet)
        return cls(config.num_lives, points, levels)

    def level(self, number: int) -> ClassicLevel:
        return self.levels[number - 1]


class ClassicCycle(GhostCycle[ClassicLevel]):
    """A ghost begins a full SCATTER whenever it starts afresh, and respawns when it is eaten."""

    respawn_ticks = ticks(1)

    def start_life(self) -> None:
        super().start_life()
        for player in self.world.players:
            player.set_base_speed(self.level.pacman_speed)

    def calm(self, ghost: Ghost) -> Scatter:
        level = self.level
        return Scatter(
            Pace(level.scatter_speed, level.chase_speed, level.scatter_ticks, level.chase_ticks)
        )

    def eaten(self, ghost: Ghost) -> Respawning:
        return Respawning(self.respawn_ticks)


class ClassicFright(Fright[ClassicLevel]):
    """A moonflower frightens the ghosts at the level's speed, for the level's time."""

    def state(self) -> Frightened:
        return Frightened(self.level.frightened_speed, self.level.frightened_ticks)

    def end(self) -> None:
        """As fright ends, the ghosts that have respawned begin SCATTER anew with the others."""
        for ghost in self.world.ghosts:
            if ghost.behaviour.patrols:
                ghost.calm_down()
        super().end()


class ClassicMode(MazeMode[ClassicTuning]):
    """The classic game: two rules, played through the levels of a config."""

    name = "classic"
    tuning_type = ClassicTuning
    uses_config = True
    default_map = "new-map"

    def rules(self, world: World) -> list[Rule[ClassicLevel]]:
        return [ClassicCycle(world), ClassicFright(world)]

    def mazes(
        self, chosen: Maze | None, config: Config | None, catalogue: MapCatalogue, level: int
    ) -> tuple[Maze, ...]:
        """Give one maze for all levels, or one for each."""
        if chosen is None and config is not None:
            if config.has_level_maps:
                return config.mazes()
            chosen = config.maze(1) if config.map else None
        return super().mazes(chosen, config, catalogue, level)

    def maze_at(self, plan: Plan, level: int) -> Maze:
        return plan.mazes[(level - 1) % len(plan.mazes)]

    def level(self, plan: Plan, number: int) -> StageSetup:
        """Set up a level. Its maze is a copy, so that a long pack keeps no old level's graphs."""
        stage = super().level(plan, number)
        if stage.maze is plan.first_maze:
            return stage
        return stage._replace(maze=stage.maze.bare().prepared())

    def tuning(self, config: Config | None) -> ClassicTuning:
        assert config is not None
        return ClassicTuning.of(config)

    def last_level(self, tuning: ClassicTuning) -> int:
        return len(tuning.levels)


class GentleMode(ClassicMode):
    """Gentle is classic by a kinder config, with score tables of its own."""

    name = "gentle"
    rules_name = ClassicMode.name

    def config_path(self) -> Path:
        return RESOURCES / "gentle.json"

    def scored_mazes(self, plan: Plan) -> Sequence[Maze]:
        """All the plan's mazes identify its score table, as they do in the stored scores."""
        return plan.mazes
