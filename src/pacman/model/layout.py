"""A rectangle of cells and the ways between them."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import cycle
from typing import NamedTuple

from pacman.model.cell import DEALT_GHOSTS, GHOSTS, Cell, Rows
from pacman.model.geometry import Direction, Tile
from pacman.model.routes import Exits, Graph


class GhostStart(NamedTuple):
    name: str
    tile: Tile


class Layout:
    """Any grid of cells, playable or not. `Maze` is one that can be played."""

    def __init__(self, rows: Iterable[Iterable[Cell]]) -> None:
        self.rows: Rows = tuple(tuple(row) for row in rows)
        self.size = self.width, self.height = len(self.rows[0]), len(self.rows)

    def at(self, tile: Tile) -> Cell:
        return self.rows[tile.y][tile.x]

    def find(self, cells: Collection[Cell]) -> Iterator[Tile]:
        """The tiles that hold any of `cells`, in reading order."""
        for y, row in enumerate(self.rows):
            for x, cell in enumerate(row):
                if cell in cells:
                    yield Tile(x, y)

    @cached_property
    def ghost_starts(self) -> tuple[GhostStart, ...]:
        """In reading order, with a name dealt to each plain ghost."""
        dealt = cycle(DEALT_GHOSTS)
        return tuple(
            GhostStart(str(next(dealt) if self.at(tile) is Cell.GHOST else self.at(tile)), tile)
            for tile in self.find(GHOSTS)
        )

    @cached_property
    def passages(self) -> Graph:
        """The exits of every tile but the walls, with doors open.

        Edges wrap around, except where a map of one row or column would lead a tile to itself.
        """
        width, height = self.size
        tiles = {tile[:]: tile for tile in self.find(set(Cell) - {Cell.WALL})}
        steps = [(direction, direction.dx, direction.dy) for direction in Direction]
        return {
            tile: {
                direction: neighbour
                for direction, dx, dy in steps
                if (neighbour := tiles.get(((x + dx) % width, (y + dy) % height)))
                and neighbour is not tile
            }
            for (x, y), tile in tiles.items()
        }

    @cached_property
    def exits(self) -> Graph:
        """The same with doors shut, as Pac-Man and roaming ghosts find them."""
        doors = set(self.find({Cell.DOOR}))
        exits: dict[Tile, Exits] = dict(self.passages)
        for beside in {tile for door in doors for tile in exits[door].values()}:
            exits[beside] = {way: to for way, to in exits[beside].items() if to not in doors}
        for door in doors:
            del exits[door]
        return exits
