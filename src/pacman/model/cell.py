"""What a tile of a map can mean: its terrain, the pickup that lies on it, and who starts there."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar, Self

from pacman.model.geometry import Direction, Tile


class Mover(Enum):
    """The kinds of body that a terrain can tell apart."""

    PLAYER = auto()
    GHOST = auto()
    COMMUTER = auto()
    """A ghost on its way into or out of its house."""


class Terrain:
    """Open ground. A subclass says how it differs, and movement and every search then know it."""

    kind = ""
    """The terrain's name in a `TileEntered` event. A terrain without one causes no event."""

    def admits(self, mover: Mover) -> bool:
        return True

    def allows(self, direction: Direction) -> bool:
        """Whether one may go that way onto it, across it and off it."""
        return True

    def speed_percent(self, mover: Mover) -> int:
        """How much of its speed a mover keeps here, which is at most 100."""
        return 100

    def landing(self, tile: Tile, alike: Sequence[Tile]) -> Tile:
        """Where reaching the centre of `tile` puts an actor. All tiles `alike` have its cell."""
        return tile


class Wall(Terrain):
    """A terrain that nobody may be on."""

    def admits(self, mover: Mover) -> bool:
        return False


class Door(Terrain):
    """A terrain that lets only ghosts through, on their way into or out of their house."""

    def admits(self, mover: Mover) -> bool:
        return mover is Mover.COMMUTER


GROUND = Terrain()


class Pickup(Enum):
    """The kinds of thing that lie on a tile to be eaten."""

    PELLET = auto()
    POWER = auto()
    SEED = auto()


_CELLS: dict[str, "Cell"] = {}


class Cell(str):
    """What one tile of a map holds. There is one cell for each name that `--legend` takes."""

    WALL: ClassVar["Cell"]
    FLOOR: ClassVar["Cell"]
    PELLET: ClassVar["Cell"]
    POWER: ClassVar["Cell"]
    PACMAN: ClassVar["Cell"]
    GHOST: ClassVar["Cell"]
    DOOR: ClassVar["Cell"]
    SPECIAL: ClassVar["Cell"]
    BONUS: ClassVar["Cell"]

    terrain: Terrain
    pickup: Pickup | None
    is_ghost: bool
    """Whether a ghost starts here."""

    def __new__(
        cls,
        name: str,
        terrain: Terrain = GROUND,
        pickup: Pickup | None = None,
        is_ghost: bool = False,
    ) -> "Cell":
        if name not in _CELLS:
            cell = _CELLS[name] = super().__new__(cls, name)
            cell.terrain, cell.pickup, cell.is_ghost = terrain, pickup, is_ghost
        return _CELLS[name]

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (str(self), self.terrain, self.pickup, self.is_ghost)

    @classmethod
    def of_ghost(cls, name: str) -> "Cell":
        """The start of the ghost with that name."""
        return cls(name, is_ghost=True)


Cell.WALL = Cell("wall", Wall())
Cell.FLOOR = Cell("floor")
Cell.PELLET = Cell("pellet", pickup=Pickup.PELLET)
Cell.POWER = Cell("power", pickup=Pickup.POWER)
Cell.PACMAN = Cell("pacman")
Cell.GHOST = Cell("ghost", is_ghost=True)
Cell.DOOR = Cell("door", Door())
Cell.SPECIAL = Cell("special", pickup=Pickup.PELLET)
Cell.BONUS = Cell("bonus")

DEALT_GHOSTS = ("blinky", "pinky", "inky", "clyde")
"""What the plain `ghost` cells become, in turn. It is part of the map format, and never grows."""
EDIBLE = frozenset(cell for cell in _CELLS.values() if cell.pickup)
"""The dew: what must go before a level is clear."""

Rows = tuple[tuple[Cell, ...], ...]
