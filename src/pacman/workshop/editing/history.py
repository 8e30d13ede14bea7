"""Undo and redo, for anything whose whole state is one value."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

State = TypeVar("State")

UNDO_STEPS = 200


class History(Generic[State]):
    """If `restore` raises, the history stays as it was."""

    def __init__(self) -> None:
        self._past: deque[State] = deque(maxlen=UNDO_STEPS)
        self._future: deque[State] = deque()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def remember(self, before: State) -> None:
        self._past.append(before)
        self._future.clear()

    def undo(self, present: State, restore: Callable[[State], object]) -> None:
        if self._past:
            restore(self._past[-1])
            self._past.pop()
            self._future.append(present)

    def redo(self, present: State, restore: Callable[[State], object]) -> None:
        if self._future:
            restore(self._future[-1])
            self._future.pop()
            self._past.append(present)
