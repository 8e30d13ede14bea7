"""The delay between what is on the board and what a player acts on."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from pacman.autopilot.skill import Skill
from pacman.engine.game import Game
from pacman.model.dice import Dice

Picture = TypeVar("Picture")


def pilot_dice(game: Game, seat: int = 0) -> Dice:
    """The pilot's own dice for this tick. They keep no state, so a rewind cannot upset them."""
    return Dice(Dice(~game.seed - seat).below(2**64) + game.tick)


class Reflexes(Generic[Picture]):
    def __init__(self, skill: Skill, look: Callable[[], Picture]) -> None:
        self._delays = skill.reaction_ticks
        self._look = look
        self._pictures: deque[Picture] = deque(maxlen=max(self._delays))

    def watch(self) -> None:
        """Remember this tick's picture, after any `recall` in it."""
        if self._pictures.maxlen:
            self._pictures.append(self._look())

    def recall(self, dice: Dice) -> tuple[Picture, int]:
        """The picture that has got through by now, and its age in ticks."""
        age = min(dice.pick(self._delays), len(self._pictures))
        return (self._pictures[-age] if age else self._look()), age

    def forget(self) -> None:
        self._pictures.clear()
