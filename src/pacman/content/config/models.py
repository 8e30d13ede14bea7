"""What a config may hold. The JSON Schema and the error messages are both made from this."""

from operator import attrgetter
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StrictStr,
    model_validator,
)
from pydantic.alias_generators import to_camel

from pacman.content.maps.legends import parse_legend
from pacman.content.names import area_names
from pacman.model.bounds import MAX_LEVELS, MAX_LIVES, MAX_NUMBER

VERSION = 1
GOAL_FIGURES = {"catch": "count", "rush": "seconds"}
"""The key that each goal needs."""
MAX_PIXEL_SPEED = 16


def known_area(area: str) -> str | None:
    return next((name for name in area_names() if name == area.strip().lower()), None)


def _legend(legend: str) -> str:
    parse_legend(legend)
    return legend


def _whole(number: object) -> object:
    """JSON has one kind of number, so 3.0 is as good as 3."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


def _optional(description: str) -> Any:  # noqa: ANN401
    return Field(default=None, description=description)


_WHOLE = BeforeValidator(_whole)
Speed = Annotated[float, Field(strict=True, gt=0, le=MAX_PIXEL_SPEED, allow_inf_nan=False)]
Seconds = Annotated[float, Field(strict=True, ge=0, le=MAX_NUMBER, allow_inf_nan=False)]
Positive = Annotated[float, Field(strict=True, gt=0, le=MAX_NUMBER, allow_inf_nan=False)]
Count = Annotated[int, Field(strict=True, ge=0, le=MAX_NUMBER), _WHOLE]
Several = Annotated[int, Field(strict=True, ge=1, le=MAX_NUMBER), _WHOLE]
Lives = Annotated[int, Field(strict=True, ge=1, le=MAX_LIVES), _WHOLE]
Version = Annotated[int, Field(strict=True, ge=1, le=VERSION), _WHOLE]
Area = Annotated[StrictStr, AfterValidator(lambda area: known_area(area) or area)]
Legend = Annotated[StrictStr, AfterValidator(_legend)]


class Section(BaseModel):
    """An object in a config. Its keys are in camelCase."""

    model_config = ConfigDict(alias_generator=to_camel, defer_build=True)


class GhostSpeed(Section):
    """The hunters' speed in each mode, in pixels per 1/30 s. A tile is 16 pixels."""

    chase: Speed
    scatter: Speed
    frightened: Speed = Field(
        default_factory=lambda: 0.0, description="Two thirds of scatter's if left out."
    )

    @model_validator(mode="after")
    def _fill_in_frightened(self) -> Self:
        self.frightened = self.frightened or self.scatter * 2 / 3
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


class GoalConfig(Section):
    """What wins a level in garden mode."""

    type: Literal["clear", "catch", "rush"]
    count: Several | None = _optional("For catch: the hunters to bowl over.")
    seconds: Positive | None = _optional("For rush: how long it lasts.")

    @model_validator(mode="after")
    def _needs_its_own_figure(self) -> Self:
        for kind, key in GOAL_FIGURES.items():
            if self.type == kind and getattr(self, key) is None:
                raise ValueError(f'a {kind} goal needs "{key}"')
            if self.type != kind and getattr(self, key) is not None:
                raise ValueError(f'"{key}" is for a {kind} goal, and this is a {self.type} goal')
        return self


class LevelConfig(Section):
    """One level: its speeds and times, and what makes it a level of a pack."""

    level_no: Count = Field(description="Levels are played in the order of these numbers.")
    pacman_speed: Speed = Field(description="Pip's, in pixels per 1/30 s. A tile is 16 pixels.")
    ghost_speed: GhostSpeed
    mode_lengths: ModeLengths
    map: StrictStr | None = _optional("Its own map, in place of the config's.")
    name: StrictStr | None = None
    hint: StrictStr | None = _optional("A sentence that is shown before it is played.")
    area: Area | None = _optional("A palette of the theme, such as lawn or pond.")
    dark: StrictBool = Field(default=False, description="For garden mode: Pip sees only so far.")
    goal: GoalConfig = Field(default_factory=lambda: GoalConfig(type="clear"))
    par: Positive | None = _optional("For a medal: seconds, or points in a rush.")
    visitor: Literal["toad", "spider", "dragonfly", "owl"] | None = _optional(
        "For garden mode: a large creature that marks tiles and strikes."
    )
    medals_needed: Several | None = _optional(
        "It opens with so many of the pack's medals, and in no other way."
    )


class PelletPoints(Section):
    """What a dewdrop and a moonflower score."""

    pellet: Count = 10
    power_pellet: Count = 50


class ConfigFile(Section):
    """The maps, lives and levels of Glowhedge's classic and garden modes."""

    schema_path: StrictStr | None = Field(
        default=None, alias="$schema", description="For editors only."
    )
    version: Version = Field(default=VERSION, description="The version of this format.")
    name: StrictStr | None = _optional("What the pack is called.")
    author: StrictStr | None = None
    map: StrictStr | None = _optional("The map's path, from this file's folder.")
    legend: Legend | None = _optional(
        'The map\'s legend: "digits", "ascii", or entries such as "W=wall".'
    )
    num_lives: Lives = Field(description="The lives that a game starts with.")
    points: PelletPoints = Field(default_factory=PelletPoints)
    levels: list[LevelConfig] = Field(
        min_length=1, max_length=MAX_LEVELS, description="Clearing the last one wins the game."
    )

    @model_validator(mode="after")
    def _put_levels_in_order(self) -> Self:
        self.levels.sort(key=attrgetter("level_no"))
        return self
