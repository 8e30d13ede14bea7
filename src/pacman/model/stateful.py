"""Games as values: snapshots (the Memento pattern) and clones (the Prototype pattern)."""

from collections.abc import Iterable
from types import MethodType
from typing import Any, ClassVar, TypeVar, cast


class Stateful:
    """A part of one game.

    A part replaces its attribute values and never changes one in place, so a shallow copy of its
    attributes is its whole state. It refers to other parts directly or by their bound methods,
    alone or in plain tuples and dicts, and never through a lambda. A clone shares all else.
    """

    _links: ClassVar[set[type]] = {tuple, dict, MethodType}
    """The types of the values that can lead to a part."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._links.add(cls)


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
            part.__dict__ = state.copy()


Part = TypeVar("Part", bound=Stateful)


def clone(root: Part) -> Part:
    """A copy of every part that `root` leads to, linked up as the originals are."""
    links, twins = Stateful._links, dict[Stateful, Stateful]()

    def copy_part(part: Stateful) -> Stateful:
        twin = twins[part] = object.__new__(type(part))
        state = twin.__dict__ = part.__dict__.copy()
        for name, value in state.items():
            if type(value) in links and value:
                state[name] = copy(value)
        return twin

    def copy(value: Any) -> Any:  # noqa: ANN401
        kind = type(value)
        if kind is MethodType:
            owner = value.__self__
            if not isinstance(owner, Stateful):
                return value
            return MethodType(value.__func__, twins.get(owner) or copy_part(owner))
        if kind is tuple:
            return tuple([copy(each) if type(each) in links else each for each in value])
        if kind is dict:
            return dict(zip(copy(tuple(value)), copy(tuple(value.values())), strict=True))
        return twins.get(value) or copy_part(value)

    return cast(Part, copy_part(root))
