"""What all modes share: the step, the score, the lives, the state line and snapshots."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Any

from pacman.engine.board import Board, describe_board
from pacman.engine.scoring import Points, Scoreboard
from pacman.model.clock import ticks
from pacman.model.dice import Dice
from pacman.model.geometry import Direction
from pacman.model.stateful import Snapshot, Stateful
from pacman.observer.bus import EventBus
from pacman.observer.events import Event, LifeGained, LifeLost


class Phase(StrEnum):
    READY = auto()
    PLAYING = auto()
    DYING = auto()
    CLEARED = auto()
    WON = auto()
    GAME_OVER = auto()


_ENDINGS = frozenset({Phase.WON, Phase.GAME_OVER})


class Game(Stateful, ABC):
    """A pure function of its mode, maps, tuning, seed and inputs. `step` is a Template Method."""

    world: Board

    def __init__(self, mode: str, *, points: Points, lives: int, level: int, seed: int) -> None:
        self.mode = mode
        self.seed = seed
        self.lives = lives
        self.level = level
        self.tick = 0
        self.events: tuple[Event, ...] = ()
        """What happened in the last step."""
        self.bus = EventBus()
        self.bus.subscribe(Event, self._note)
        self.bus.subscribe(LifeLost, lambda _: self._add_lives(-1))
        self.bus.subscribe(LifeGained, lambda _: self._add_lives(+1))
        self._dice = Dice(seed)
        self._scoreboard = Scoreboard(points, self.bus)
        self._enter(Phase.PLAYING)

    @property
    def score(self) -> int:
        return self._scoreboard.score

    @property
    def phase_age(self) -> int:
        """Ticks since the present phase began."""
        return self.tick - self._phase_began

    @property
    @abstractmethod
    def map_name(self) -> str: ...

    def step(self, direction: Direction | None = None) -> list[Event]:
        """Play one tick with `direction` held. After the end of the game nothing changes."""
        if self.over:
            return []
        if direction is not None and type(direction) is not Direction:
            direction = Direction(direction)
        self.tick += 1
        self.events = ()
        self._advance(direction)
        return list(self.events)

    def run(self, direction: Direction | None, seconds: float) -> list[Event]:
        """Hold `direction` for a time, and return all that happened."""
        return [event for _ in range(ticks(seconds)) for event in self.step(direction)]

    def describe(self) -> dict[str, Any]:
        """The state line."""
        return {
            "tick": self.tick,
            "mode": self.mode,
            "map": self.map_name,
            "seed": self.seed,
            "phase": str(self.phase),
            "level": self.level,
            "score": self.score,
            "lives": self.lives,
            **describe_board(self.world),
            "events": [event.describe() for event in self.events],
        }

    def refund_lost_lives(self) -> None:
        """From now on a death costs no life."""
        self.bus.subscribe(LifeLost, lambda _: self._add_lives(+1))

    def snapshot(self) -> Snapshot:
        return Snapshot((self, self._dice, self._scoreboard, *self._parts()))

    def restore(self, snapshot: Snapshot) -> None:
        snapshot.restore(self)

    @abstractmethod
    def _advance(self, direction: Direction | None) -> None: ...

    @abstractmethod
    def _parts(self) -> Iterable[Stateful]:
        """Everything else that changes during play."""

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.over = phase in _ENDINGS
        self._phase_began = self.tick

    def _note(self, event: Event) -> None:
        self.events += (event,)

    def _add_lives(self, change: int) -> None:
        self.lives += change
