"""Says when each frame is due."""

import time


class FrameClock:
    """The application has this one clock. pygame's counts whole milliseconds, and runs fast."""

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
