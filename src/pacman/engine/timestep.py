"""The fixed timestep: turns real time into whole ticks."""

import math

from pacman.model.clock import TICKS_PER_SECOND

MOST_TICKS_MADE_UP = 5


class Pacer:
    """The accumulator of the fixed time step."""

    def __init__(self) -> None:
        self.between = 0.5
        """Ticks owed. From a half, rounding never gives a 60 Hz frame no tick or two."""

    def ticks_due(self, seconds: float, speed: float = 1) -> int:
        due, self.between = divmod(self.between + seconds * TICKS_PER_SECOND * speed, 1)
        return min(int(due), MOST_TICKS_MADE_UP * math.ceil(speed))
