"""What a config may hold. The JSON Schema and the error messages are both made from this."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import Annotated, Literal

from pacman.files.legends import parse_legend
from pacman.files.names import area_names
from pacman.files.sections import Checked, Limits, Section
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


def _about(description: str) -> dict[str, str]:
    return {"description": description}


Speed = Annotated[float, Limits(gt=0, le=MAX_PIXEL_SPEED)]
Seconds = Annotated[float, Limits(ge=0, le=MAX_NUMBER)]
Count = Annotated[int, Limits(ge=0, le=MAX_NUMBER)]
Lives = Annotated[int, Limits(ge=1, le=MAX_LIVES)]
Version = Annotated[int, Limits(ge=1, le=VERSION)]
Positive = Annotated[float, Limits(gt=0, le=MAX_NUMBER)]
Several = Annotated[int, Limits(ge=1, le=MAX_NUMBER)]
Flag = Annotated[bool, Limits()]
Text = Annotated[str, Limits()]
Area = Annotated[Text, Checked(lambda area: known_area(area) or area)]
Legend = Annotated[Text, Checked(_legend)]


@dataclass(kw_only=True)
class GhostSpeed(Section):
    """The hunters' speed in each mode, in pixels per 1/30 s. A tile is 16 pixels."""

    chase: Speed
    scatter: Speed
    frightened: Speed = field(
        default_factory=float, metadata=_about("Two thirds of scatter's if left out.")
    )

    def __post_init__(self) -> None:
        self.frightened = self.frightened or self.scatter * 2 / 3


@dataclass(kw_only=True)
class ModeLengths(Section):
    """How long each of the hunters' modes lasts, in seconds. 0 skips a mode."""

    chase: Seconds
    scatter: Seconds
    frightened: Seconds = 10.0

    def __post_init__(self) -> None:
        if self.chase == self.scatter == 0:
            raise ValueError("scatter and chase cannot both be 0")


@dataclass(kw_only=True)
class Goal(Section):
    """What wins a level in garden mode."""

    type: Literal["clear", "catch", "rush"]
    count: Several | None = field(
        default=None, metadata=_about("For catch: the hunters to bowl over.")
    )
    seconds: Positive | None = field(default=None, metadata=_about("For rush: how long it lasts."))

    def __post_init__(self) -> None:
        for kind, key in GOAL_FIGURES.items():
            if self.type == kind and getattr(self, key) is None:
                raise ValueError(f'a {kind} goal needs "{key}"')
            if self.type != kind and getattr(self, key) is not None:
                raise ValueError(f'"{key}" is for a {kind} goal, and this is a {self.type} goal')


@dataclass(kw_only=True)
class Level(Section):
    """One level: its speeds and times, and what makes it a level of a pack."""

    level_no: Count = field(metadata=_about("Levels are played in the order of these numbers."))
    pacman_speed: Speed = field(
        metadata=_about("Pip's, in pixels per 1/30 s. A tile is 16 pixels.")
    )
    ghost_speed: GhostSpeed
    mode_lengths: ModeLengths
    map: Text | None = field(
        default=None, metadata=_about("Its own map, in place of the config's.")
    )
    name: Text | None = None
    hint: Text | None = field(
        default=None, metadata=_about("A sentence that is shown before it is played.")
    )
    area: Area | None = field(
        default=None, metadata=_about("A palette of the theme, such as lawn or pond.")
    )
    dark: Flag = field(default=False, metadata=_about("For garden mode: Pip sees only so far."))
    goal: Goal = field(default_factory=lambda: Goal(type="clear"))
    par: Positive | None = field(
        default=None, metadata=_about("For a medal: seconds, or points in a rush.")
    )


@dataclass(kw_only=True)
class PelletPoints(Section):
    """What a dewdrop and a moonflower score."""

    pellet: Count = 10
    power_pellet: Count = 50


@dataclass(kw_only=True)
class ConfigFile(Section):
    """The maps, lives and levels of Glowhedge's classic and garden modes."""

    schema_path: Text | None = field(
        default=None, metadata={"alias": "$schema", **_about("For editors only.")}
    )
    version: Version = field(default=VERSION, metadata=_about("The version of this format."))
    name: Text | None = field(default=None, metadata=_about("What the pack is called."))
    author: Text | None = None
    map: Text | None = field(
        default=None, metadata=_about("The map's path, from this file's folder.")
    )
    legend: Legend | None = field(
        default=None,
        metadata=_about('The map\'s legend: "digits", "ascii", or entries such as "W=wall".'),
    )
    num_lives: Lives = field(metadata=_about("The lives that a game starts with."))
    points: PelletPoints = field(default_factory=PelletPoints)
    levels: Annotated[list[Level], Limits(min_length=1, max_length=MAX_LEVELS)] = field(
        metadata=_about("Clearing the last one wins the game.")
    )

    def __post_init__(self) -> None:
        self.levels = sorted(self.levels, key=attrgetter("level_no"))
