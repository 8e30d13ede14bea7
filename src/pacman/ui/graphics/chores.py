"""Work that fills the caches between frames, so that no frame waits long for a picture."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Thread

import pygame

from pacman.ui import heap

Load = Callable[[], object]
Chore = Iterator[Load | None]
"""It goes one short step with each frame, and may be left undone. A step can hand over a load."""

_PATIENCE = 0.002
"""Seconds of each frame that go to a load. So it gets on even where no time is left over."""


def aside(load: Load) -> Thread:
    """SDL needs no Python to decode and scale a picture, so another core can do that."""

    def work() -> None:
        with suppress(pygame.error, OSError):  # Whoever needs the picture will hear of it.
            load()
        heap.trim()

    helper = Thread(target=work)
    helper.start()
    return helper


class Chores:
    def __init__(self) -> None:
        self._waiting: deque[Chore] = deque()
        self._helper: Thread | None = None

    def add(self, chore: Chore) -> None:
        self._waiting.append(chore)

    def drop(self) -> None:
        self._waiting.clear()
        if self._helper:
            self._helper.join()

    def step(self) -> None:
        if self._waiting and not self._helper:
            try:
                if load := next(self._waiting[0]):
                    self._helper = aside(load)
            except StopIteration:
                self._waiting.popleft()
        if self._helper:
            self._helper.join(_PATIENCE)
            if not self._helper.is_alive():
                self._helper = None
