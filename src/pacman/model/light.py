"""Which paths are lit."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pacman.model.geometry import Tile


class Light(NamedTuple):
    """The set of lit tiles. It never changes: lighting a tile or putting one out makes another."""

    width: int
    bits: int = 0
    """Each tile has one bit, in reading order."""

    def at(self, tile: tuple[int, int]) -> bool:
        return bool(self.bits & self._bit(tile))

    def with_lit(self, tile: Tile) -> "Light":
        return Light(self.width, self.bits | self._bit(tile))

    def without(self, tiles: Iterable[Tile]) -> "Light":
        return Light(self.width, self.bits & ~sum(set(map(self._bit, tiles))))

    def differences(self, other: "Light") -> Iterator[Tile]:
        return Light(self.width, self.bits ^ other.bits).tiles()

    def tiles(self) -> Iterator[Tile]:
        digits, place = f"{self.bits:b}"[::-1], -1
        while (place := digits.find("1", place + 1)) >= 0:
            yield Tile(place % self.width, place // self.width)

    def _bit(self, tile: tuple[int, int]) -> int:
        return 1 << tile[1] * self.width + tile[0]
