"""The garden's tiles: gates, logs, puddles, webs, seeds and brambles."""

from collections.abc import Sequence

from pacman.model.cell import Cell, Mover, Pickup, Terrain, Wall
from pacman.model.geometry import Direction, Tile

SLOW_PERCENT = 60
LOG_DIGITS = "56789"


class Gate(Terrain):
    """A terrain that can be crossed in one direction only."""

    kind = "gate"

    def __init__(self, way: Direction) -> None:
        self.way = way

    def allows(self, direction: Direction) -> bool:
        return direction is self.way


class Log(Terrain):
    """A hollow log leads from one end to the other. `check` refuses any other number of ends."""

    kind = "log"

    def landing(self, tile: Tile, alike: Sequence[Tile]) -> Tile:
        return alike[alike[0] == tile] if len(alike) == 2 else tile


class Slow(Terrain):
    """A terrain that slows one kind of mover, as a puddle does ghosts and a web players."""

    def __init__(self, kind: str, whom: Mover) -> None:
        self.kind, self._whom = kind, whom

    def speed_percent(self, mover: Mover) -> int:
        return SLOW_PERCENT if mover is self._whom else 100


GATES = {way: Cell(f"gate_{way}", Gate(way)) for way in Direction}
LOGS = tuple(Cell(f"log_{digit}", Log()) for digit in LOG_DIGITS)
PUDDLE = Cell("puddle", Slow("puddle", Mover.GHOST))
WEB = Cell("web", Slow("web", Mover.PLAYER))
SILK = Cell("silk", Slow("web", Mover.GHOST))
"""A web that slows the hunters instead. No map has one: rules lay it."""
SEED = Cell("seed", pickup=Pickup.SEED)
BRAMBLE = Cell("bramble", Wall())

GARDEN_CELLS = frozenset({*GATES.values(), *LOGS, PUDDLE, WEB, SEED, BRAMBLE})
TILE_KINDS = "gate", "log", "puddle", "web", "seed", "bramble"


def kind_of(cell: Cell) -> str:
    """Name a cell's kind, with one word for all gates and one for all logs."""
    return cell.terrain.kind or cell
