"""How a game stands, as the HUD, a result and the state line tell it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from pacman.engine.any_world import AnyWorld, GhostActor, PlayerActor, Positioned
from pacman.engine.scoring import Points, Scoreboard, ScoreEntry
from pacman.model.entity import Actor
from pacman.model.geometry import TILE
from pacman.model.stateful import Snapshot, Stateful
from pacman.observer.bus import EventBus
from pacman.observer.events import Event, LifeGained, LifeLost, LifeSpent


class Standing(Stateful, ABC):
    """The base of `Game`, with what onlookers read: the score, the lives and the last events.

    It keeps those up to date by listening to the bus. `Game` adds how a tick is played.
    """

    world: AnyWorld
    phase: str
    is_playing: bool
    over: bool
    _phase_began: int
    stage = 0
    """How many stages have begun."""

    def __init__(
        self, mode: str, points: Points, lives: int, level: int, seed: int, seats: int
    ) -> None:
        self.mode, self.seed, self.lives = mode, seed, lives
        self.level = self._first_level = level
        self.seats = seats
        """How many inputs a tick takes."""
        self.tick = 0
        self.events: tuple[Event, ...] = ()
        """What happened in the last step."""
        self.last_loss: LifeLost | None = None
        self.bus = EventBus()
        self.bus.subscribe(Event, self._note)
        self.bus.subscribe(LifeLost, self._lose_life)
        self.bus.subscribe(LifeGained, self._gain_life)
        self.bus.subscribe(LifeSpent, self._spend_life)
        self._scoreboard = Scoreboard(points, self.bus, seats)

    @abstractmethod
    def snapshot(self) -> Snapshot: ...

    @abstractmethod
    def forget_secrets(self, seed: int) -> None: ...

    @property
    @abstractmethod
    def map_name(self) -> str: ...

    @property
    @abstractmethod
    def actors(self) -> Sequence[Actor]:
        """The actor that each seat steers."""

    @property
    @abstractmethod
    def progress(self) -> tuple[int, int]:
        """How much of the level is done, and of how much."""

    @property
    def score(self) -> int:
        return self._scoreboard.score

    @property
    def scores(self) -> tuple[int, ...]:
        """What each seat has scored."""
        return self._scoreboard.by_player

    @property
    def score_entry(self) -> ScoreEntry:
        return ScoreEntry(self.score, self.level)

    @property
    def catches_in_a_row(self) -> int:
        return self._scoreboard.ghosts_in_a_row

    @property
    def item_numbers(self) -> Mapping[str, int]:
        """The numbers by which an agent tells kinds of item apart. Any other kind has 1."""
        return {}

    @property
    def phase_age(self) -> int:
        """The ticks since the present phase began."""
        return self.tick - self._phase_began

    @property
    def level_ticks(self) -> int:
        """The ticks of play in this level, without the pauses."""
        return self.tick

    @property
    def ticks_left(self) -> int | None:
        """The ticks until the level ends, or None if it ends at no set time."""
        return None

    @property
    def is_down_to_last_drops(self) -> bool:
        return False

    @property
    def winner(self) -> int | None:
        """The seat that has beaten the other, if they play against each other."""
        return None

    @property
    def medals(self) -> tuple[str, ...]:
        return ()

    @property
    def diary_entry(self) -> dict[str, Any]:
        """What this game adds to the player's diary."""
        return {}

    @property
    def extras(self) -> dict[str, Any]:
        """What the mode adds to the state line, to a view and to Gymnasium's `info`."""
        return {}

    def describe(self) -> dict[str, Any]:
        """Make the state line."""
        line: dict[str, Any] = {
            "tick": self.tick,
            "mode": self.mode,
            "map": self.map_name,
            "seed": self.seed,
            "phase": str(self.phase),
            "level": self.level,
            "score": self.score,
            "lives": self.lives,
            **_describe_world(self.world),
            "events": [event.describe() for event in self.events],
            **self.extras,
        }
        if self.seats > 1:  # One player's line stays as the first release printed it.
            scored = zip(self.world.players, self._scoreboard.by_player, strict=False)
            line["players"] = [
                {**_describe_player(it), "down": it.down, "score": score} for it, score in scored
            ]
            for described, event in zip(line["events"], self.events, strict=True):
                described["player"] = event.player_id
        return line

    def refund_lost_lives(self) -> None:
        """From now on a death costs no life."""
        self.bus.subscribe(LifeLost, self._gain_life)

    def _note(self, event: Event) -> None:
        self.events += (event,)

    def _lose_life(self, event: LifeLost) -> None:
        self.last_loss = event
        self.lives = max(self.lives - 1, 0)

    def _gain_life(self, _: Event) -> None:
        self.lives += 1

    def _spend_life(self, _: Event) -> None:
        self.lives -= 1


def _describe_world(world: AnyWorld) -> dict[str, object]:
    visitors = [
        {"name": it.name, "tile": list(it.tile), "marked": sorted(map(list, it.marked))}
        for it in world.hazards
    ]
    return {
        "pellets": world.pellets_left,
        "pacman": _describe_player(world.pacman),
        "ghosts": [_describe_ghost(ghost) for ghost in world.ghosts],
        "items": [{"kind": item.kind, "tile": list(item.tile)} for item in world.items],
        **({"visitors": visitors} if visitors else {}),
    }


def _describe_player(player: PlayerActor) -> dict[str, object]:
    return {**_describe_actor(player), "invincible": player.invincible}


def _describe_actor(actor: Positioned) -> dict[str, object]:
    return {
        "tile": list(actor.tile),
        "pos": [units / TILE for units in actor.position],
        "direction": str(actor.direction),
    }


def _describe_ghost(ghost: GhostActor) -> dict[str, object]:
    target = ghost.target
    return {
        "name": ghost.name,
        **_describe_actor(ghost),
        "state": str(ghost.state),
        "target": list(target) if target else None,
    }
