"""Snapshots of a game (the Memento pattern)."""

from collections.abc import Iterable


class Stateful:
    """A part of a game that changes during play.

    A part replaces its attribute values and never changes one in place. A shallow copy of its
    attributes is therefore its whole state, and no field can be forgotten.
    """


class Snapshot:
    """The saved state of a game. Only the game that made it can look inside."""

    __slots__ = ("_parts", "_states")

    def __init__(self, parts: Iterable[Stateful]) -> None:
        self._parts = tuple(parts)
        self._states = [part.__dict__.copy() for part in self._parts]

    def restore(self, owner: Stateful) -> None:
        if owner not in self._parts:
            raise ValueError("this snapshot was taken from another game")
        for part, state in zip(self._parts, self._states, strict=True):
            part.__dict__.update(state)
