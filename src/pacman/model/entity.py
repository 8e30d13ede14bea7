"""What a world holds: actors, which move, and items, which lie still."""

from dataclasses import dataclass

from pacman.model.geometry import TILE, Direction, Tile
from pacman.model.stateful import Stateful


class Entity:
    """Anything that has a place in a world."""

    tile: Tile
    """The tile that holds the entity's centre."""

    @property
    def position(self) -> tuple[int, int]:
        """The entity's centre in units. Tile (0, 0) has its centre at (0, 0)."""
        return self.tile.x * TILE, self.tile.y * TILE

    def move(self) -> None:
        """Play one tick. An entity that lies still, or that a rule leads, does nothing."""


@dataclass(frozen=True)
class Item(Entity):
    """A thing that a rule has put on a tile, such as a fruit."""

    kind: str
    tile: Tile
    points: int
    sprite: str
    stays: bool = False
    """Whether the item stays where it is when a player flies over it."""


class Actor(Entity, Stateful):
    """An entity that moves and faces a way: a player or a ghost."""

    id: int
    """The actor's place in `world.players` or `world.ghosts`. Events name it by this."""
    name = "pacman"
    direction: Direction

    @property
    def node(self) -> Tile:
        """The tile where the actor counts as being on the maze's graph."""
        return self.tile

    @property
    def stride(self) -> int:
        """The units that the actor moves in a tick, or 0 if it steps from block to block."""
        return 0


class Hazard(Entity, Stateful):
    """A danger that is no hunter. It needs no path, and marks its tiles before it strikes them."""

    name: str
    marked: frozenset[Tile] = frozenset()
    striking: frozenset[Tile] = frozenset()
    """The marked tiles that catch a player in this tick."""

    @property
    def danger(self) -> range:
        """The ticks from now in which the marked tiles are struck."""
        raise NotImplementedError

    def stun(self, ticks: int) -> None:
        raise NotImplementedError
