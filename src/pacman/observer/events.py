"""Things that happen in a game. `type` is an event's name in a state line."""

from dataclasses import dataclass, field, fields
from typing import ClassVar, Protocol, Self

from pacman.model.geometry import Tile


@dataclass(frozen=True, kw_only=True)
class Event:
    type: ClassVar[str]
    points: int = 0
    tile: Tile | None = field(default=None, compare=False)
    """Where it happened, if anywhere."""
    player_id: int | None = field(default=None, compare=False)
    """The place in `world.players` of the player who did it, or to whom it was done."""

    def describe(self) -> dict[str, object]:
        details = {each.name: getattr(self, each.name) for each in fields(self) if each.compare}
        points = details.pop("points")
        return {"type": self.type, **details, "points": points}


class PelletEaten(Event):
    type = "pellet_eaten"


class PowerPelletEaten(Event):
    type = "power_pellet_eaten"


class FrightEnded(Event):
    type = "fright_ended"


class _Actor(Protocol):
    id: int


class _Ghost(_Actor, Protocol):
    name: str


@dataclass(frozen=True, kw_only=True)
class _GhostEvent(Event):
    ghost: str
    """Its name, which several may share."""
    ghost_id: int | None = field(default=None, compare=False)
    """Its place in `world.ghosts`."""

    @classmethod
    def between(cls, player: _Actor, ghost: _Ghost, tile: Tile, points: int = 0) -> Self:
        return cls(
            ghost=ghost.name, ghost_id=ghost.id, player_id=player.id, tile=tile, points=points
        )


class GhostEaten(_GhostEvent):
    type = "ghost_eaten"


class GhostBanished(_GhostEvent):
    """A visitor takes a ghost, or grid mode catches one again. That scores nothing."""

    type = "ghost_banished"


class GhostReleased(_GhostEvent):
    """A ghost in arcade mode stops waiting in the house."""

    type = "ghost_released"


class LifeLost(_GhostEvent):
    """To a hazard, `ghost` is that one's name and there is no `ghost_id`."""

    type = "life_lost"


@dataclass(frozen=True, kw_only=True)
class Revived(Event):
    """A player who was down flies again: where she fell if `rescued`, or else from the start."""

    type = "revived"
    rescued: bool


@dataclass(frozen=True, kw_only=True)
class _ItemEvent(Event):
    kind: str


class ItemAppeared(_ItemEvent):
    type = "item_appeared"


class ItemEaten(_ItemEvent):
    type = "item_eaten"


class SeedTaken(Event):
    type = "seed_taken"


class BramblesWithered(Event):
    type = "brambles_withered"


class TileEntered(_ItemEvent):
    """A player comes onto a gate, a puddle or a web from another kind of tile, or out of a log."""

    type = "tile_entered"


class Regrown(_ItemEvent):
    """A garden level's goal has grown pellets, or a power pellet, again."""

    type = "regrown"


class LifeGained(Event):
    type = "life_gained"


class StageEnded(Event):
    """A goal is reached. Each kind of goal says which of these events that is."""


class LevelCleared(StageEnded):
    type = "level_cleared"


@dataclass(frozen=True, kw_only=True)
class CharmTaken(StageEnded):
    type = "charm_taken"
    kind: str


class CharmWorked(_ItemEvent):
    type = "charm_worked"


class LanternFilled(Event):
    type = "lantern_filled"


class Flashed(Event):
    type = "flashed"


class WayOpened(Event):
    type = "way_opened"


class HuntersQuickened(Event):
    type = "hunters_quickened"


class VisitorWarned(_ItemEvent):
    type = "visitor_warned"


class VisitorStruck(_ItemEvent):
    type = "visitor_struck"


DOT_EVENTS = (PelletEaten, PowerPelletEaten)
"""Both kinds of pellet, for the rules that count them alike."""
