"""A pack's levels as the garden plays them."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING, Annotated, Literal

from pacman.engine.scoring import Points
from pacman.model.bounds import SOME, Count, Lives, Ticks
from pacman.model.clock import ticks
from pacman.modes.classic import ClassicLevel, ClassicTuning

if TYPE_CHECKING:  # A bot's process plays without pydantic.
    from pacman.content.config.loading import Config
    from pacman.content.config.models import LevelConfig

GoalName = Literal["clear", "catch", "rush"]
VisitorName = Literal["toad", "spider", "dragonfly", "owl"]


@dataclass(frozen=True)
class GardenLevel(ClassicLevel):
    name: str
    hint: str
    area: str
    dark: bool
    goal: GoalName
    count: Count
    """Of the hunters to catch."""
    rush_ticks: Ticks
    par: Ticks
    """Ticks, or points in a rush. With 0 there is no par, and no medal for it."""

    visitor: VisitorName | None = None

    def meets_par(self, ticks: int, score: int) -> bool:
        return self.par > 0 and (score >= self.par if self.goal == "rush" else ticks <= self.par)

    @classmethod
    def of(cls, figures: ClassicLevel, level: LevelConfig) -> GardenLevel:
        goal, par = level.goal, level.par or 0
        return cls(
            **vars(figures),
            name=level.name or "",
            hint=level.hint or "",
            area=level.area or "",
            dark=level.dark,
            goal=goal.type,
            count=goal.count or 0,
            rush_ticks=ticks(goal.seconds or 0),
            par=ceil(par) if goal.type == "rush" else ticks(par),
            visitor=level.visitor,
        )


@dataclass(frozen=True)
class GardenTuning:
    lives: Lives
    points: Points
    levels: Annotated[tuple[GardenLevel, ...], SOME]
    skipped: Count = 0
    """Levels before these, which a replay leaves out."""

    @classmethod
    def of(cls, config: Config) -> GardenTuning:
        classic = ClassicTuning.of(config)
        levels = tuple(map(GardenLevel.of, classic.levels, config.levels))
        return cls(classic.lives, classic.points, levels)

    def level(self, number: int) -> GardenLevel:
        return self.levels[max(number - 1 - self.skipped, 0)]
