"""Games as values: snapshots (the Memento pattern) and clones (the Prototype pattern)."""

from collections.abc import Iterable
from types import MethodType
from typing import Any, TypeVar, cast

_PARTS: set[type] = set()
_LINKS: set[type] = {tuple, dict, MethodType}
"""The types of the values that can lead to a part. A set is much quicker than `isinstance`."""


class Stateful:
    """A part of one game, which a snapshot can save and a clone can copy.

    A part replaces its attribute values and never changes one in place, so a shallow copy of its
    attributes is its whole state. It refers to other parts directly or by their bound methods,
    alone or in plain tuples and dicts, and never through a lambda. A clone shares all else.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        _PARTS.add(cls)
        _LINKS.add(cls)


class Snapshot:
    """The saved state of a game. Only the game that made it can look inside."""

    def __init__(self, parts: Iterable[Stateful]) -> None:
        self._states = {part: vars(part).copy() for part in parts}

    def restore(self, owner: Stateful) -> None:
        if owner not in self._states:
            raise ValueError("this snapshot was taken from another game")
        for part, state in self._states.items():
            part.__dict__ = state.copy()


Part = TypeVar("Part", bound=Stateful)


def clone(root: Part, moment: Snapshot | None = None) -> Part:
    """Copy every part that `root` leads to, as it is now or as it was at that `moment`."""
    saved = moment._states if moment else {}
    twins: dict[Stateful, Stateful] = {}

    def twin_of(part: Stateful) -> Stateful:
        twin = twins[part] = object.__new__(type(part))
        # A `__dict__` that is given whole is slower to read: a search would lose a tenth.
        for name, value in (saved.get(part) or vars(part)).items():
            setattr(twin, name, relinked(value) if type(value) in _LINKS else value)
        return twin

    def relinked(value: Any) -> Any:  # noqa: ANN401
        kind = type(value)
        if kind in _PARTS:
            return twins.get(value) or twin_of(value)
        if kind is MethodType and type(value.__self__) in _PARTS:
            return MethodType(value.__func__, relinked(value.__self__))
        if kind is tuple and not _LINKS.isdisjoint(map(type, value)):
            return tuple([relinked(each) for each in value])
        if kind is dict and value and not _LINKS.isdisjoint(map(type, (*value, *value.values()))):
            return {relinked(key): relinked(each) for key, each in value.items()}
        return value

    return cast(Part, twin_of(root))
