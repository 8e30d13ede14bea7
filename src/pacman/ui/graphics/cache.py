"""Caches of pictures, which are emptied together when what is on the screen changes.

Each is bounded too, because dragging a window's corner asks for every size on the way.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_clearers: list[Callable[[], None]] = []
_tidiers: list[Callable[[], None]] = []
_agers: list[Callable[[], None]] = []


def cached(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keeps the last `most` results, until `clear`."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        remembered = lru_cache(most)(make)
        _clearers.append(remembered.cache_clear)
        return cast("Callable[P, T]", remembered)

    return decorate


def brief(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """The same until `tidy`, for what only a whole picture needs, or is quickly made again."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        remembered = cached(most)(make)
        _tidiers.append(_clearers[-1])
        return remembered

    return decorate


def generational(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keeps a result for as long as it is asked for between one `age` and the next."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        young: dict[object, T] = {}
        old: dict[object, T] = {}

        def grow_old() -> None:
            nonlocal young, old
            young, old = {}, young

        @wraps(make)
        def recall(*arguments: P.args, **named: P.kwargs) -> T:
            key = arguments, *named.items()
            if (result := young.get(key)) is None:
                if len(young) >= most:
                    grow_old()
                result = young[key] = old.pop(key, None) or make(*arguments, **named)
            return result

        _agers.append(grow_old)
        return recall

    return decorate


def tidy() -> None:
    for empty in _tidiers:
        empty()


def age() -> None:
    for grow_old in _agers:
        grow_old()


def forget_sizes() -> None:
    """Before sprites of another size are loaded, so that both are not held at once."""
    age()
    age()
    tidy()


def clear() -> None:
    forget_sizes()
    for empty in _clearers:
        empty()
