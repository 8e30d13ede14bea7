"""The cache of pictures, which holds the ones that were used last, up to a budget in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from pygame import Surface

from pacman.model.geometry import Size
from pacman.system.reading import MEGABYTE

P = ParamSpec("P")
T = TypeVar("T")

_LEAST_BUDGET = 16 * MEGABYTE
_WINDOWS_OF_BUDGET = 2
"""Pictures grow with the window, so the budget does too."""
_ENTRY_BYTES = 1000


class PictureCache:
    """What it gives out is shared: copy a picture to change it. Only the main thread uses it."""

    def __init__(self) -> None:
        self._held: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self.bytes, self.budget, self._tile = 0, _LEAST_BUDGET, 0

    def fit_budget_to(self, window: Size) -> None:
        self.budget = _LEAST_BUDGET + _WINDOWS_OF_BUDGET * 4 * window[0] * window[1]

    def make_room_for(self, tile: int) -> None:
        """Nearly all pictures are sized by the tile, so another tile has no use for them."""
        if tile != self._tile:
            self._held.clear()
            self.bytes, self._tile = 0, tile

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """`make` gives a picture, or lists and tuples of them."""
        if held := self._held.get(key):
            self._held.move_to_end(key)
            return cast(T, held[0])
        value = make()
        self._held[key] = value, (size := _ENTRY_BYTES + _bytes_of(value))
        self.bytes += size
        while self.bytes > self.budget and len(self._held) > 1:
            self.bytes -= self._held.popitem(last=False)[1][1]
        return value


PICTURES = PictureCache()


def cached(make: Callable[P, T]) -> Callable[P, T]:
    """Keep a function's pictures in `PICTURES`, by its arguments."""

    @wraps(make)
    def recall(*arguments: P.args, **named: P.kwargs) -> T:
        return PICTURES.get((make, arguments, *named.items()), lambda: make(*arguments, **named))

    return recall


def _bytes_of(value: object) -> int:
    if isinstance(value, Surface):
        return value.get_width() * value.get_height() * value.get_bytesize()
    return sum(map(_bytes_of, value)) if isinstance(value, list | tuple) else 0
