"""Game time, counted in ticks, and the timers that run on it."""

import sys
from collections.abc import Callable, Mapping

from pacman.model.stateful import Stateful

TICKS_PER_SECOND = 60
_NEVER = sys.maxsize


def ticks(seconds: float) -> int:
    """The nearest whole number of ticks, but never 0 for a time above 0."""
    return max(round(seconds * TICKS_PER_SECOND), 1) if seconds > 0 else 0


def clock_face(tick: int) -> str:
    """Write a tick as minutes and seconds, as in 1:05."""
    return "{}:{:02}".format(*divmod(tick // TICKS_PER_SECOND, 60))


class Clock(Stateful):
    """The clock counts the ticks of play. Timers due together ring in the order they started."""

    def __init__(self) -> None:
        self.now = 0
        self.stop_all()

    def stop_all(self) -> None:
        self.frozen_ticks = 0
        """Play stands still for this many ticks, and the clock with it."""
        self.due: Mapping[Timer, int] = {}
        self._next_due = _NEVER

    def tick(self) -> None:
        self.now += 1
        while self.now >= self._next_due:
            timer = min(self.due, key=self.due.__getitem__)
            self.schedule(timer, None)
            timer.ring()

    def schedule(self, timer: "Timer", delay: int | None) -> None:
        due = dict(self.due)
        due.pop(timer, None)
        if delay is not None:
            due[timer] = self.now + max(delay, 1)
        self.due, self._next_due = due, min(due.values(), default=_NEVER)


class Timer(Stateful):
    """A timer calls `ring` once, some ticks after it is started. Its state lives in the clock."""

    def __init__(self, clock: Clock, ring: Callable[[], None]) -> None:
        self._clock = clock
        self.ring = ring

    def start(self, delay: int | None) -> None:
        """Start afresh. A delay of None never rings."""
        self._clock.schedule(self, delay)

    def stop(self) -> None:
        self.start(None)

    @property
    def left(self) -> int | None:
        """The ticks until the timer rings, or None while it is stopped."""
        due = self._clock.due.get(self)
        return None if due is None else due - self._clock.now
