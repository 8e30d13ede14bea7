"""Games as values: snapshots (the Memento pattern) and clones (the Prototype pattern)."""

from collections.abc import Iterable
from types import MethodType
from typing import Any, ClassVar, TypeVar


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

    def copy(value: Any) -> Any:  # noqa: ANN401
        kind = type(value)
        if kind is tuple:
            return tuple([copy(each) if type(each) in links else each for each in value])
        if kind is MethodType:
            owner = value.__self__
            return MethodType(value.__func__, copy(owner)) if type(owner) in links else value
        if kind is dict:
            return dict(copy(tuple(value.items())))
        twin = twins.get(value)
        if twin is None:
            twin = twins[value] = object.__new__(kind)
            state = twin.__dict__ = value.__dict__.copy()
            for name, each in state.items():
                if type(each) in links:
                    state[name] = copy(each)
        return twin

    return copy(root)  # type: ignore[no-any-return]
