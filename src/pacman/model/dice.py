"""The one source of chance."""

from collections.abc import Sequence
from typing import TypeVar

from pacman.model.stateful import Stateful

T = TypeVar("T")
_MASK = 2**64 - 1


class Dice(Stateful):
    """A game's random numbers, drawn from its seed by the SplitMix64 algorithm.

    `random.Random` would not do: its state is too big to save each tick, and its draws may
    change between Python versions, which would break replays.
    """

    def __init__(self, seed: int) -> None:
        self.reseed(seed)

    def reseed(self, seed: int) -> None:
        self._state = seed & _MASK

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent
