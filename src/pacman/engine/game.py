"""What all modes share: the step, the score, the lives, the state line and copies."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from operator import call
from typing import Any, NamedTuple, Self
from weakref import ref

from pacman.engine.any_world import AnyWorld
from pacman.engine.lookahead import Moment
from pacman.engine.scoring import Points, Scoreboard
from pacman.engine.state_line import describe_players, describe_world
from pacman.engine.view import View
from pacman.model.clock import ticks
from pacman.model.dice import Dice
from pacman.model.entity import Actor
from pacman.model.geometry import Direction
from pacman.model.stateful import Snapshot, Stateful, clone
from pacman.observer.bus import EventBus
from pacman.observer.events import Event, LifeGained, LifeLost


class Phase(StrEnum):
    READY = auto()
    PLAYING = auto()
    DYING = auto()
    CLEARED = auto()
    WON = auto()
    GAME_OVER = auto()


PLAYING = Phase.PLAYING  # Looking up an enum member is slow, and this one is needed every tick.
_LONGEST_ADVANCE = ticks(20)
"""A ring of path has no junction."""
_ENDINGS = frozenset({Phase.WON, Phase.GAME_OVER})


class ScoreEntry(NamedTuple):
    """What goes into a score table."""

    score: int
    level: int


class Game(Stateful, ABC):
    """A pure function of its mode, maps, tuning, seed and inputs. `step` is a Template Method."""

    world: AnyWorld
    stage = 0
    """How many stages have begun."""
    round = 1
    """A rule can have the whole game played again, as in versus."""

    def __init__(
        self, mode: str, *, points: Points, lives: int, level: int, seed: int, seats: int = 1
    ) -> None:
        self.mode = mode
        self.seed = seed
        self.lives = lives
        self.level = self._first_level = level
        self.seats = seats
        """How many inputs a tick takes."""
        self.tick = 0
        self.events: tuple[Event, ...] = ()
        """What happened in the last step."""
        self.last_loss: LifeLost | None = None
        self._viewed: tuple[ref[Moment], ...] = ()
        """This moment, once for each view of it that is still held."""
        self.bus = EventBus()
        self.bus.subscribe(Event, self._note)
        self.bus.subscribe(LifeLost, self._lose_life)
        self.bus.subscribe(LifeGained, self._gain_life)
        self._dice = Dice(seed)
        self._scoreboard = Scoreboard(points, self.bus, seats)
        self._enter(Phase.PLAYING)

    @property
    def score(self) -> int:
        return self._scoreboard.score

    @property
    def scores(self) -> tuple[int, ...]:
        """What each seat has scored."""
        return self._scoreboard.by_player

    @property
    def catches_in_a_row(self) -> int:
        return self._scoreboard.ghosts_in_a_row

    @property
    def winner(self) -> int | None:
        """The seat that has beaten the other, if they play against each other."""
        return None

    @property
    def progress(self) -> tuple[int, int]:
        """How much of the level is done, and of how much."""
        return 0, 0

    @property
    def ticks_left(self) -> int | None:
        """None unless the level ends at a set time."""
        return None

    @property
    def is_down_to_last_drops(self) -> bool:
        return False

    @property
    def extras(self) -> dict[str, Any]:
        """What its mode adds to the state line, and to Gymnasium's `info`."""
        return {}

    @property
    def score_entry(self) -> ScoreEntry:
        return ScoreEntry(self.score, self.level)

    @property
    @abstractmethod
    def actors(self) -> Sequence[Actor]:
        """Whom each seat steers."""

    @property
    def phase_age(self) -> int:
        """Ticks since the present phase began."""
        return self.tick - self._phase_began

    @property
    @abstractmethod
    def map_name(self) -> str: ...

    def step(self, direction: Direction | None = None) -> list[Event]:
        """Play one tick with `direction` held in the first seat. After the end nothing changes."""
        return self.step_all((direction,) if self.seats == 1 else (direction, None))

    def step_all(self, directions: Sequence[Direction | None]) -> list[Event]:
        """Play one tick with a direction or None for each seat."""
        if len(directions) != self.seats:
            raise ValueError(
                f"step_all takes one input for each seat: {self.seats}, not {len(directions)}"
            )
        if self.over:
            return []
        for direction in directions:
            if direction is not None and type(direction) is not Direction:
                return self.step_all([None if it is None else Direction(it) for it in directions])
        if self._viewed:
            self._leave_moment()
        self.tick += 1
        self.events = ()
        self._play_tick(directions)
        return [*self.events]

    def run(self, direction: Direction | None, seconds: float) -> list[Event]:
        """Hold `direction` for a time, and return all that happened."""
        return [event for _ in range(ticks(seconds)) for event in self.step(direction)]

    def advance(self, direction: Direction | None) -> list[Event]:
        """Fly that way, and round any corners, until Pip has a choice to make or play pauses.

        A pause at the start is played through. Returns all that happened.
        """
        events: list[Event] = []
        while self.phase is not PLAYING and not self.over:
            events += self.step(None)
        world, pip = self.world, self.world.pacman
        held = [None if direction is None else Direction(direction), *[None] * (self.seats - 1)]
        tile, end = pip.node, self.tick + _LONGEST_ADVANCE
        is_open = held[0] in world.maze.exits[tile]
        while self.phase is PLAYING and self.tick < end and not pip.down:
            place = None if is_open else pip.position
            events += self.step_all(held)
            if pip.node != tile:
                tile, is_open = pip.node, True
                onward = world.maze.exits[tile].keys() - {pip.direction.opposite}
                if len(onward) != 1 or tile in world.maze.jumps:
                    break
                [held[0]] = onward
            elif place and pip.position == place:  # She has run into the hedge.
                break
        return events

    def describe(self) -> dict[str, Any]:
        """The state line."""
        line: dict[str, Any] = {
            "tick": self.tick,
            "mode": self.mode,
            "map": self.map_name,
            "seed": self.seed,
            "phase": str(self.phase),
            "level": self.level,
            "score": self.score,
            "lives": self.lives,
            **describe_world(self.world),
            "events": [event.describe() for event in self.events],
            **self.extras,
        }
        if self.seats > 1:  # One player's line stays as the first release printed it.
            line["players"] = describe_players(self.world, self._scoreboard.by_player)
            for described, event in zip(line["events"], self.events, strict=True):
                described["player"] = event.player_id
        return line

    def view(self, seat: int = 0) -> View:
        """What the player in that seat can see."""
        moment = Moment(self)
        self._viewed = *filter(call, self._viewed), ref(moment)
        return View(moment, seat)

    def forget_secrets(self, seed: int) -> None:
        """Become a game that tells a bot nothing that a player could not know."""
        self.seed = seed
        self._dice.reseed(seed)

    def refund_lost_lives(self) -> None:
        """From now on a death costs no life."""
        self.bus.subscribe(LifeLost, self._gain_life)

    def clone(self) -> Self:
        """An independent game that plays on as this one would. Nobody watches it."""
        twin = clone(self)
        twin.bus.dismiss_audience()
        return twin

    __copy__ = clone

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_viewed": ()}

    def snapshot(self) -> Snapshot:
        return Snapshot((self, self._dice, self._scoreboard, *self._parts()))

    def restore(self, snapshot: Snapshot) -> None:
        self._leave_moment()
        snapshot.restore(self)

    @abstractmethod
    def _play_tick(self, inputs: Sequence[Direction | None]) -> None: ...

    @abstractmethod
    def _parts(self) -> Iterable[Stateful]:
        """Everything else that changes during play."""

    def _leave_moment(self) -> None:
        for viewed in self._viewed:
            if moment := viewed():
                moment.keep(self)
        self._viewed = ()

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.over = phase in _ENDINGS
        self._phase_began = self.tick

    def _note(self, event: Event) -> None:
        self.events += (event,)

    def _lose_life(self, event: LifeLost) -> None:
        self.last_loss = event
        self.lives = max(self.lives - 1, 0)

    def _gain_life(self, _: Event) -> None:
        self.lives += 1
