"""How well the autopilot plays, and the delay between what it sees and what it acts on."""

from collections import deque
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from pacman.engine.game import Game
from pacman.model.clock import ticks
from pacman.model.dice import Dice


class Skill(NamedTuple):
    name: str
    reaction_ticks: range
    """How old the pilot's picture of the ghosts is. Each decision draws one of these."""
    allowance_percents: range
    """How much of its delay the pilot makes up for, by guessing that the ghosts have moved on."""
    foresight: int
    """How many tiles ahead the pilot makes sure of a way out."""
    press_ticks: int
    """The time from one key to the next, where each step takes a key."""
    leaves_below: float = 1
    """The pilot takes an early way out of a stage while its reserve is below this share."""


EXPERT = Skill(
    "expert",
    reaction_ticks=range(1),
    allowance_percents=range(1),
    foresight=16,
    press_ticks=ticks(0.2),
)
HUMAN = Skill(
    "human",
    reaction_ticks=range(ticks(0.2), ticks(0.3) + 1),
    allowance_percents=range(101),
    foresight=5,
    press_ticks=ticks(0.3),
)
SKILLS = {skill.name: skill for skill in (HUMAN, EXPERT)}


Picture = TypeVar("Picture")


def pilot_dice(game: Game, seat: int = 0) -> Dice:
    """A pilot has new dice for each tick, so a rewind cannot upset them."""
    return Dice(Dice(~game.seed - seat).below(2**64) + game.tick)


class Reflexes(Generic[Picture]):
    def __init__(self, skill: Skill, look: Callable[[], Picture]) -> None:
        self._delays = skill.reaction_ticks
        self._look = look
        self._pictures: deque[Picture] = deque(maxlen=max(self._delays))
        self._next_tick: int | None = None

    def starts_afresh(self, tick: int) -> bool:
        """Begin a tick. At first, and after a pause or a rewind, forget all and say so."""
        is_break, self._next_tick = tick != self._next_tick, tick + 1
        if is_break:
            self._pictures.clear()
        return is_break

    def watch(self) -> None:
        """Remember this tick's picture, after any `recall` in it."""
        if self._pictures.maxlen:
            self._pictures.append(self._look())

    def recall(self, dice: Dice) -> tuple[Picture, int]:
        """Give the picture that has got through by now, and its age in ticks."""
        age = min(dice.pick(self._delays), len(self._pictures))
        return (self._pictures[-age] if age else self._look()), age
