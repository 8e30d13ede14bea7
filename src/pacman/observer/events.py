"""Things that happen in a game."""

import re
from dataclasses import dataclass, field, fields
from typing import ClassVar, Self

from pacman.model.entity import Actor
from pacman.model.geometry import Tile


@dataclass(frozen=True, kw_only=True)
class Event:
    """Something that has happened in a game, with the points that it scores."""

    type: ClassVar[str]
    """The event's name in a state line: `pellet_eaten` for `PelletEaten`."""
    points: int = 0
    tile: Tile | None = field(default=None, compare=False)
    """The tile where the event happened, if it has one."""
    player_id: int | None = field(default=None, compare=False)
    """The player who caused or suffered the event, by her place in `world.players`."""

    def __init_subclass__(cls) -> None:
        cls.type = "_".join(re.findall("[A-Z][a-z]*", cls.__name__)).lower()

    def describe(self) -> dict[str, object]:
        details = {each.name: getattr(self, each.name) for each in fields(self) if each.compare}
        points = details.pop("points")
        return {"type": self.type, **details, "points": points}


class PelletEaten(Event):
    """A player has drunk a dewdrop."""


class PowerPelletEaten(Event):
    """A player has taken a moonflower. The `Fright` rule listens for this."""


class FrightEnded(Event):
    """A moonflower's time is up."""


@dataclass(frozen=True, kw_only=True)
class _GhostEvent(Event):
    """An event that concerns one ghost."""

    ghost: str
    """The ghost's name, which several may share."""
    ghost_id: int | None = field(default=None, compare=False)
    """The ghost's place in `world.ghosts`."""

    @classmethod
    def between(cls, player: Actor, ghost: Actor, tile: Tile, points: int = 0) -> Self:
        return cls(
            ghost=ghost.name, ghost_id=ghost.id, player_id=player.id, tile=tile, points=points
        )


class GhostEaten(_GhostEvent):
    """A player has bowled a ghost over."""


class GhostBanished(_GhostEvent):
    """A ghost is sent away for no points: a visitor takes it, or it is caught a second time."""


class GhostReleased(_GhostEvent):
    """A ghost stops waiting in the house."""


class LifeLost(_GhostEvent):
    """A player is caught. If a hazard did it, `ghost` is its name and there is no `ghost_id`."""


@dataclass(frozen=True, kw_only=True)
class Revived(Event):
    """A player who was down flies again: where she fell if `rescued`, or else from the start."""

    rescued: bool


@dataclass(frozen=True, kw_only=True)
class _KindEvent(Event):
    """An event that says which `kind` of thing it concerns."""

    kind: str


class ItemAppeared(_KindEvent):
    """A rule has put an item in the maze."""


class ItemEaten(_KindEvent):
    """A player has taken an item."""


class SeedTaken(Event):
    """A player has taken a seed."""


class BramblesWithered(Event):
    """The last seed is taken, and the ways through the brambles are open."""


class TileEntered(_KindEvent):
    """A player comes onto a gate, a puddle or a web from another kind of tile, or out of a log."""


class Regrown(_KindEvent):
    """A level's goal has grown pellets, or a power pellet, again."""


class LifeGained(Event):
    """The players have one more life."""


class LifeSpent(Event):
    """The players have paid for something with a life."""


class StageEnded(Event):
    """The base of the events that end a stage. `Goal.ending` picks which."""


class LevelCleared(StageEnded):
    """A level is won."""


class CharmTaken(_KindEvent, StageEnded):
    """A player has chosen a charm, which ends the stage that offered it."""


class CharmWorked(_KindEvent):
    """A charm has just had its effect."""


class BonusWorked(_KindEvent):
    """The bonus of a family of charms has just had its effect."""


class LanternFilled(Event):
    """The lantern holds enough dew for one more flash."""


class Flashed(Event):
    """The lantern has flashed, and dazzled the ghosts nearby."""


class WayOpened(Event):
    """A way out of the maze has opened."""


class HuntersQuickened(Event):
    """The ghosts have become faster, because a player has stayed on."""


class VisitorWarned(_KindEvent):
    """A visitor has marked the tiles that it is about to strike."""


class VisitorStruck(_KindEvent):
    """A visitor strikes the tiles that it has marked."""


DOT_EVENTS = (PelletEaten, PowerPelletEaten)
"""These are both kinds of pellet, for the rules that count them alike."""
