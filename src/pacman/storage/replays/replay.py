"""A recorded game: enough to play it again, and the result that it must come to."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pacman.engine.game import Game
from pacman.modes.mode import Plan
from pacman.storage.replays.inputs import InputLog, inputs_at


class Replay(NamedTuple):
    plan: Plan
    inputs: tuple[InputLog, ...]
    """One for each seat."""
    final_state: dict[str, Any]
    """The state line of its last tick."""

    @classmethod
    def of(cls, plan: Plan, inputs: Iterable[InputLog], game: Game) -> "Replay":
        """The game so far. Playing on does not change the replay."""
        return cls(plan, tuple(log.before(game.tick) for log in inputs), game.describe())

    @property
    def ticks(self) -> int:
        return int(self.final_state["tick"])

    def verify(self) -> bool:
        """Whether playing it again gives the recorded result."""
        return not self.differences()

    def differences(self) -> list[str]:
        """Play it again, and name the keys of the state line that come out otherwise."""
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
    """Equal, but for keys that the state line has gained since the recording."""
    if isinstance(recorded, dict) and isinstance(played, dict):
        return all(_agree(value, played.get(key)) for key, value in recorded.items())
    if isinstance(recorded, list) and isinstance(played, list):
        return len(recorded) == len(played) and all(map(_agree, recorded, played))
    return recorded == played
