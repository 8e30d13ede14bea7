"""A pack's levels as they are played one at a time: each with a goal, a par and medals."""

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

MEDALS = "finished", "unharmed", "par"
GoalName = Literal["clear", "catch", "rush"]
VisitorName = Literal["toad", "spider", "dragonfly", "owl"]


@dataclass(frozen=True)
class PackLevel(ClassicLevel):
    name: str
    hint: str
    area: str
    dark: bool
    goal: GoalName
    count: Count
    """How many hunters must be caught."""
    rush_ticks: Ticks
    par: Ticks
    """The par is in ticks, or in points in a rush. A level whose par is 0 has no medal for it."""

    visitor: VisitorName | None = None

    @property
    def by_points(self) -> bool:
        """Whether the better run is the one with more points, and not the quicker one."""
        return self.goal == "rush"

    def meets_par(self, ticks: int, score: int) -> bool:
        return self.par > 0 and (score >= self.par if self.by_points else ticks <= self.par)

    @classmethod
    def of(cls, figures: ClassicLevel, level: LevelConfig) -> PackLevel:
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
class PackTuning:
    lives: Lives
    points: Points
    levels: Annotated[tuple[PackLevel, ...], SOME]
    skipped: Count = 0
    """How many levels come before these. A replay leaves them out."""

    @classmethod
    def of(cls, config: Config) -> PackTuning:
        classic = ClassicTuning.of(config)
        levels = tuple(map(PackLevel.of, classic.levels, config.levels))
        return cls(classic.lives, classic.points, levels)

    def level(self, number: int) -> PackLevel:
        return self.levels[max(number - 1 - self.skipped, 0)]
