"""Three, two, one, over a game that stands in full view."""

import math
from collections.abc import Callable

BEATS = 3
_LONGEST_STEP = 0.25
"""Seconds. Finding the place in a saved game may have made a long frame."""


class Countdown:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound, self._beat, self._beats_left = sound, 1.0, 0.0

    @property
    def words(self) -> str:
        """Empty once it is over."""
        return str(math.ceil(self._beats_left)) if self._beats_left else ""

    def start(self, beat: float) -> None:
        """`beat` is in seconds."""
        self._beat, self._beats_left = beat, BEATS

    def stop(self) -> None:
        self._beats_left = 0

    def update(self, seconds: float) -> None:
        before = self.words
        self._beats_left = max(self._beats_left - min(seconds, _LONGEST_STEP) / self._beat, 0)
        if self.words not in (before, ""):
            self._sound("menu_move")
