"""Fills the picture cache between frames, so that no frame waits long for a picture."""

from collections import deque
from collections.abc import Callable, Iterator
from time import perf_counter

Loads = Iterator[Callable[[], object] | None]
"""Short steps, which may be left undone. A step can hand over a function to call."""

_SECONDS_A_FRAME = 0.002


class Preloader:
    def __init__(self) -> None:
        self._waiting: deque[Loads] = deque()

    def add(self, loads: Loads) -> None:
        self._waiting.append(loads)

    def drop(self) -> None:
        self._waiting.clear()

    def work(self) -> None:
        """For each frame."""
        time_up = perf_counter() + _SECONDS_A_FRAME
        while self._waiting and perf_counter() < time_up:
            try:
                if load := next(self._waiting[0]):
                    load()
            except StopIteration:
                self._waiting.popleft()
