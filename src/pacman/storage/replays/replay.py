"""A recorded game: its plan, what a player gave to each step, and the result that it comes to."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from pacman.content.wording import quoted
from pacman.engine.game import Game
from pacman.model.geometry import Direction
from pacman.modes.mode import Plan

Move = tuple[int, Direction | None]
"""A tick, and what is given to the step that leaves it."""

_NO_DIRECTION = "none"
_DIRECTIONS = {**{str(way): way for way in Direction}, _NO_DIRECTION: None}
_MOST_TICK_DIGITS = 18


class InputLog:
    """A log of one seat's inputs keeps only the changes: a direction holds until the next."""

    def __init__(self, moves: Iterable[Move] = ()) -> None:
        self._changes: list[Move] = []
        for tick, direction in moves:
            self.note(tick, direction)

    def note(self, tick: int, direction: Direction | None) -> None:
        """Record the input of the step that leaves `tick`, and forget any from there on."""
        changes = self._changes
        while changes and changes[-1][0] >= tick:
            changes.pop()
        if direction != (changes[-1][1] if changes else None):
            changes.append((tick, direction))

    def at(self, tick: int) -> Direction | None:
        count = bisect_right(self._changes, tick, key=itemgetter(0))
        return self._changes[count - 1][1] if count else None

    def next_change(self, tick: int) -> int | None:
        count = bisect_right(self._changes, tick, key=itemgetter(0))
        return self._changes[count][0] if count < len(self._changes) else None

    def before(self, tick: int) -> "InputLog":
        """Copy only the steps that lead up to `tick`."""
        copy = InputLog()
        copy._changes = self._changes[: bisect_right(self._changes, tick - 1, key=itemgetter(0))]
        return copy

    def __iter__(self) -> Iterator[Move]:
        return iter(self._changes)


def inputs_at(logs: Iterable[InputLog], tick: int) -> list[Direction | None]:
    return [log.at(tick) for log in logs]


def format_moves(moves: Iterable[Move]) -> str:
    """Spell moves as text, as in `0:left,130:up`."""
    return ",".join(f"{tick}:{direction or _NO_DIRECTION}" for tick, direction in moves)


def parse_moves(text: str) -> list[Move]:
    """Read moves from text. A `ValueError` names the first bad entry."""
    moves: list[Move] = []
    for entry in filter(None, map(str.strip, text.split(","))):
        tick, direction = _parse_move(entry)
        if moves and tick <= moves[-1][0]:
            raise ValueError(f"the ticks must rise, but {quoted([entry])} follows {moves[-1][0]}")
        moves.append((tick, direction))
    return moves


def _parse_move(entry: str) -> Move:
    tick, _, word = (part.strip() for part in entry.lower().partition(":"))
    if not (tick.isdecimal() and len(tick) <= _MOST_TICK_DIGITS and word in _DIRECTIONS):
        raise ValueError(
            f"{quoted([entry])} is not a tick and a direction ({', '.join(_DIRECTIONS)}), "
            "as in 130:up"
        )
    return int(tick), _DIRECTIONS[word]


class Replay(NamedTuple):
    plan: Plan
    inputs: tuple[InputLog, ...]
    """Each seat has one log."""
    final_state: dict[str, Any]
    """The state line of the replay's last tick."""

    @classmethod
    def of(cls, plan: Plan, inputs: Iterable[InputLog], game: Game) -> "Replay":
        """Record the game so far. Playing on does not change the replay."""
        return cls(plan, tuple(log.before(game.tick) for log in inputs), game.describe())

    @property
    def ticks(self) -> int:
        return int(self.final_state["tick"])

    def differences(self) -> list[str]:
        """Play the replay again, and name the keys of the state line that come out otherwise."""
        game = self.plan.start()
        self.play(game, until=self.ticks)
        return self.differences_from(game)

    def play(self, game: Game, until: int) -> None:
        """Give a game of this plan its inputs, up to that tick or to the replay's end."""
        until = min(until, self.ticks)
        while game.tick < until and not game.over:
            directions = inputs_at(self.inputs, game.tick)
            changes = (log.next_change(game.tick) or until for log in self.inputs)
            for _ in range(game.tick, min(until, *changes)):
                game.step_all(directions)

    def differences_from(self, game: Game) -> list[str]:
        state = game.describe()
        return [key for key, value in self.final_state.items() if not _agree(value, state.get(key))]


def _agree(recorded: object, played: object) -> bool:
    """Say whether two values are equal, but for keys that the state line has gained since."""
    if isinstance(recorded, dict) and isinstance(played, dict):
        return all(_agree(value, played.get(key)) for key, value in recorded.items())
    if isinstance(recorded, list) and isinstance(played, list):
        return len(recorded) == len(played) and all(map(_agree, recorded, played))
    return recorded == played
