"""Real time: when frames are drawn, and how many ticks each one plays."""

import math
import time

from pacman.model.clock import TICKS_PER_SECOND

MOST_TICKS_MADE_UP = 5


class FrameClock:
    """The application's one clock. pygame's own counts whole milliseconds, and runs fast."""

    def __init__(self, frames_per_second: float) -> None:
        self._period = 1 / frames_per_second
        self._last_due = time.perf_counter() - self._period  # The first frame is due now.

    def wait(self) -> float:
        """Sleep until the next frame is due, and say how many seconds it is after the last.

        That is a whole number of periods, so a late wake-up does not show as a jerk.
        """
        time.sleep(max(self._last_due + self._period - time.perf_counter(), 0))
        elapsed = max((time.perf_counter() - self._last_due) // self._period, 1) * self._period
        self._last_due += elapsed
        return elapsed


class Pacer:
    """The accumulator of the fixed time step."""

    def __init__(self) -> None:
        self.between = 0.5
        """Ticks owed. From a half, rounding never gives a 60 Hz frame no tick or two."""

    def ticks_due(self, seconds: float, speed: float = 1) -> int:
        due, self.between = divmod(self.between + seconds * TICKS_PER_SECOND * speed, 1)
        return min(int(due), MOST_TICKS_MADE_UP * math.ceil(speed))
