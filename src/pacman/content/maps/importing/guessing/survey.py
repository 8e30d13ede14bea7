"""What is known so far of a grid whose meanings are being worked out."""

from collections.abc import Iterable, Mapping

from pacman.content.maps.importing.guessing.field import Field
from pacman.content.maps.importing.guessing.walls import Ground
from pacman.content.maps.legends import ASCII
from pacman.content.names import name_of
from pacman.model.cell import Cell
from pacman.model.geometry import Tile

FEW = 8
"""Of power pellets, or of hunters with one symbol. More of a symbol are part of the ground."""
EMPTY_LOOKING = frozenset(
    {" ", "_", "-", "0", "00", "-1", "\N{BLACK LARGE SQUARE}", "empty", "floor"}
)
LOOKS_LIKE = {
    **{symbol: cell for symbol, cell in ASCII.meanings().items() if symbol.isalpha()},
    **dict.fromkeys("@<S", Cell.PACMAN),
    **dict.fromkeys("*\N{BLACK CIRCLE}", Cell.POWER),
    "\N{GHOST}": Cell.GHOST,
}
PLAYER, HUNTER, DEWDROP = map(name_of, (Cell.PACMAN, Cell.GHOST, Cell.PELLET))


class Survey:
    def __init__(
        self, field: Field, ground: Ground, given: Mapping[str, Cell], tiles: Mapping[Tile, Cell]
    ) -> None:
        self.field, self.ground, self.main = field, ground, set(ground.main)
        self.meanings = dict.fromkeys(field.places.keys() - ground.open, Cell.WALL) | dict(given)
        self.given, self.tiles = given, dict(tiles)
        self.house: list[int] = []
        self.notes: list[str] = []

    def left(self, least: int = 1, most: float = float("inf")) -> list[str]:
        """The symbols without a meaning yet that occur so often, the commonest first."""
        counts = self.field.counts.most_common()
        return [s for s, count in counts if s not in self.meanings and least <= count <= most]

    def has(self, cells: Iterable[Cell]) -> bool:
        return not {*self.meanings.values(), *self.tiles.values()}.isdisjoint(cells)

    def has_hunters(self) -> bool:
        return any(cell.is_ghost for cell in (*self.meanings.values(), *self.tiles.values()))

    def marks(self, most: int) -> list[str]:
        """The rare symbols that are left, but for one that looks like the map's only floor."""
        has_floor = bool(self.left(FEW + 1))
        return [s for s in self.left(1, most) if s != " " and (has_floor or s not in EMPTY_LOOKING)]

    def reached(self, symbol: str) -> int:
        return len(self.main.intersection(self.field.places[symbol]))
