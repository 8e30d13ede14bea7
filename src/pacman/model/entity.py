"""What a world holds: actors, which move, and items, which lie still."""

from dataclasses import dataclass

from pacman.model.geometry import TILE, Direction, Tile
from pacman.model.stateful import Stateful


class Entity:
    """Anything that has a place in a world."""

    tile: Tile
    """The tile that holds its centre."""

    @property
    def position(self) -> tuple[int, int]:
        """Its centre in units. Tile (0, 0) has its centre at (0, 0)."""
        return self.tile.x * TILE, self.tile.y * TILE

    def move(self) -> None:
        """Play one tick. An entity that lies still, or that a rule leads, does nothing."""


@dataclass(frozen=True)
class Item(Entity):
    kind: str
    tile: Tile
    points: int
    sprite: str
    stays: bool = False
    """Whether flying over it leaves it there."""


class Actor(Entity, Stateful):
    id: int
    """Its place in `world.players` or `world.ghosts`. Events name it by this."""
    direction: Direction

    @property
    def node(self) -> Tile:
        """Where it counts as being on the maze's graph."""
        return self.tile

    @property
    def stride(self) -> int:
        """The units that it moves in a tick. One that steps from block to block has none."""
        return 0


class Hazard(Entity, Stateful):
    """A danger that is no hunter. It needs no path, and marks its tiles before it strikes them."""

    name: str
    marked: frozenset[Tile] = frozenset()
    striking: frozenset[Tile] = frozenset()
    """Those that catch a player in this tick."""

    @property
    def danger(self) -> range:
        """The ticks from now in which the marked tiles are struck."""
        raise NotImplementedError

    def stun(self, ticks: int) -> None:
        raise NotImplementedError
