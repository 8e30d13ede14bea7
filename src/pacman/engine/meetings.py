"""Who touches a player."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from pacman.model.body import Body
from pacman.model.geometry import HALF_TILE, TILE, Size, Tile

Other = TypeVar("Other", bound=Body)
_NEAR_TILES = 2
"""Bodies that touch are heading for tiles at most this far apart on each axis."""
_SLACK = TILE * 5 // 4
"""The margin of the quick test before the exact one. It allows for diagonals and cut corners."""


class Meetings:
    """Two bodies meet when their centres are half a tile apart or less, also across an edge.

    The two ends of a log count as one place, so that nobody slips past inside it.
    """

    def __init__(self, size: Size) -> None:
        self._span_x, self._span_y = (tiles * TILE for tiles in size)
        # Indexed by a difference of columns or rows. A negative index wraps, just as the map does.
        self._gaps_x, self._gaps_y = (
            [min(gap, tiles - gap) for gap in range(tiles)] for tiles in size
        )

    def touching(self, player: Body, others: Sequence[Other]) -> list[Other]:
        x, gaps_x = player.heading.x, self._gaps_x
        met = []
        for other in others:
            if (across := gaps_x[other.heading.x - x]) <= _NEAR_TILES:
                apart = across + self._gaps_y[other.heading.y - player.heading.y]
                may_touch = apart * TILE <= player.ahead + other.ahead + _SLACK
                if may_touch and self._touch(player, other):
                    met.append(other)
        if player.can_jump and (far_end := player.maze.jumps.get(player.tile)):
            reach = HALF_TILE - self._off_centre(player, player.tile)
            return [
                each for each in others if each in met or self._off_centre(each, far_end) <= reach
            ]
        return met

    def _touch(self, one: Body, other: Body) -> bool:
        (x, y), (other_x, other_y) = one.position, other.position
        dx, dy = abs(x - other_x), abs(y - other_y)
        dx, dy = min(dx, self._span_x - dx), min(dy, self._span_y - dy)
        return dx * dx + dy * dy <= HALF_TILE * HALF_TILE

    def _off_centre(self, body: Body, tile: Tile) -> int:
        x, y = body.position
        dx, dy = abs(x - tile.x * TILE), abs(y - tile.y * TILE)
        return min(dx, self._span_x - dx) + min(dy, self._span_y - dy)


meetings_on = lru_cache(maxsize=16)(Meetings)
