"""What a config may hold. The JSON Schema and the error messages are both made from this."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator
from pydantic.alias_generators import to_camel

from pacman.files.legends import parse_legend
from pacman.files.names import area_names
from pacman.model.bounds import MAX_LEVELS, MAX_LIVES, MAX_NUMBER

VERSION = 1
GOAL_FIGURES = {"catch": "count", "rush": "seconds"}
"""The key that each goal needs."""
MAX_PIXEL_SPEED = 16
"""For seconds, points and level numbers: far past any use, yet safe to count with."""


def _whole(number: object) -> object:
    """JSON has one kind of number, so 3.0 is as good as 3."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


_WHOLE = BeforeValidator(_whole)
Speed = Annotated[float, Field(strict=True, gt=0, le=MAX_PIXEL_SPEED, allow_inf_nan=False)]
Seconds = Annotated[float, Field(strict=True, ge=0, le=MAX_NUMBER, allow_inf_nan=False)]
Count = Annotated[int, Field(strict=True, ge=0, le=MAX_NUMBER), _WHOLE]
Lives = Annotated[int, Field(strict=True, ge=1, le=MAX_LIVES), _WHOLE]
Version = Annotated[int, Field(strict=True, ge=1, le=VERSION), _WHOLE]
Positive = Annotated[float, Field(strict=True, gt=0, le=MAX_NUMBER, allow_inf_nan=False)]
Several = Annotated[int, Field(strict=True, ge=1, le=MAX_NUMBER), _WHOLE]
Text = Annotated[str, Field(strict=True)]


class Section(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, defer_build=True)  # For a quicker start.


class GhostSpeed(Section):
    """The hunters' speed in each mode, in pixels per 1/30 s. A tile is 16 pixels."""

    chase: Speed
    scatter: Speed
    frightened: Speed = Field(
        default_factory=float, description="Two thirds of scatter's if left out."
    )

    @model_validator(mode="after")
    def _fill_in_frightened(self) -> Self:
        if "frightened" not in self.model_fields_set:
            self.frightened = self.scatter * 2 / 3
        return self


class ModeLengths(Section):
    """How long each of the hunters' modes lasts, in seconds. 0 skips a mode."""

    chase: Seconds
    scatter: Seconds
    frightened: Seconds = 10.0

    @model_validator(mode="after")
    def _needs_a_mode(self) -> Self:
        if self.chase == self.scatter == 0:
            raise ValueError("scatter and chase cannot both be 0")
        return self


class Goal(Section):
    """What wins a level in garden mode."""

    type: Literal["clear", "catch", "rush"]
    count: Several | None = Field(None, description="For catch: the hunters to bowl over.")
    seconds: Positive | None = Field(None, description="For rush: how long it lasts.")

    @model_validator(mode="after")
    def _has_its_own_figure(self) -> Self:
        for kind, key in GOAL_FIGURES.items():
            if self.type == kind and getattr(self, key) is None:
                raise ValueError(f'a {kind} goal needs "{key}"')
            if self.type != kind and getattr(self, key) is not None:
                raise ValueError(f'"{key}" is for a {kind} goal, and this is a {self.type} goal')
        return self


class Level(Section):
    """One level: its speeds and times, and what makes it a level of a pack."""

    level_no: Count = Field(description="Levels are played in the order of these numbers.")
    pacman_speed: Speed = Field(description="Pip's, in pixels per 1/30 s. A tile is 16 pixels.")
    ghost_speed: GhostSpeed
    mode_lengths: ModeLengths
    map: Text | None = Field(None, description="Its own map, in place of the config's.")
    name: Text | None = None
    hint: Text | None = Field(None, description="A sentence that is shown before it is played.")
    area: Text | None = Field(None, description="A palette of the theme, such as lawn or pond.")
    dark: bool = Field(False, strict=True, description="For garden mode: Pip sees only so far.")
    goal: Goal = Field(default_factory=lambda: Goal(type="clear", count=None, seconds=None))
    par: Positive | None = Field(None, description="For a medal: seconds, or points in a rush.")

    @field_validator("area")
    @classmethod
    def _spelled_as_in_the_theme(cls, area: str | None) -> str | None:
        return area and (known_area(area) or area)


def known_area(area: str) -> str | None:
    return next((name for name in area_names() if name == area.strip().lower()), None)


class PelletPoints(Section):
    """What a dewdrop and a moonflower score."""

    pellet: Count = 10
    power_pellet: Count = 50


class ConfigFile(Section):
    """The maps, lives and levels of Glowhedge's classic and garden modes."""

    schema_path: Text | None = Field(None, alias="$schema", description="For editors only.")
    version: Version = Field(VERSION, description="The version of this format.")
    name: Text | None = Field(None, description="What the pack is called.")
    author: Text | None = None
    map: Text | None = Field(None, description="The map's path, from this file's folder.")
    legend: Text | None = Field(
        None, description='The map\'s legend: "digits", "ascii", or entries such as "W=wall".'
    )
    num_lives: Lives = Field(description="The lives that a game starts with.")
    points: PelletPoints = Field(default_factory=PelletPoints)
    levels: list[Level] = Field(
        min_length=1, max_length=MAX_LEVELS, description="Clearing the last one wins the game."
    )

    @field_validator("legend")
    @classmethod
    def _is_a_legend(cls, legend: str | None) -> str | None:
        parse_legend(legend)
        return legend

    @field_validator("levels")
    @classmethod
    def _in_order(cls, levels: Sequence[Level]) -> list[Level]:
        return sorted(levels, key=lambda level: level.level_no)
