"""A config's figures in the engine's units."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pacman.engine.scoring import Points
from pacman.model.clock import TICKS_PER_SECOND, ticks
from pacman.model.geometry import TILE, TILE_PIXELS

if TYPE_CHECKING:
    from pacman.files.config import Config

CONFIG_FRAMES_PER_SECOND = 30


def units_per_tick(config_speed: float) -> int:
    """A config gives speeds in pixels per 1/30 s."""
    tiles_per_second = config_speed * CONFIG_FRAMES_PER_SECOND / TILE_PIXELS
    return max(round(tiles_per_second * TILE / TICKS_PER_SECOND), 1)


@dataclass(frozen=True)
class ClassicLevel:
    pacman_speed: int
    scatter_speed: int
    chase_speed: int
    frightened_speed: int
    scatter_ticks: int
    chase_ticks: int
    frightened_ticks: int

    def __post_init__(self) -> None:
        if not (self.scatter_ticks or self.chase_ticks):
            raise ValueError("scatter and chase cannot both be 0")


@dataclass(frozen=True)
class ClassicTuning:
    lives: int
    points: Points
    levels: tuple[ClassicLevel, ...]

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
