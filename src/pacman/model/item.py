"""Things that lie on the board beside the pellets."""

from typing import NamedTuple

from pacman.model.geometry import Tile


class Item(NamedTuple):
    kind: str
    tile: Tile
    points: int
    sprite: str
