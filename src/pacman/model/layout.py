"""A rectangle of cells, and the graphs that its terrain makes of it."""

from collections.abc import Callable, Collection, Iterable, Iterator
from copy import copy
from functools import cached_property
from itertools import compress, cycle
from typing import NamedTuple, Self

from pacman.model.cell import DEALT_GHOSTS, GROUND, Cell, Mover, Rows, Terrain
from pacman.model.garden import BRAMBLE, SEED
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import Exits, Graph
from pacman.model.pellets import Pellets


class GhostStart(NamedTuple):
    """Which ghost starts on which tile."""

    name: str
    tile: Tile


class Layout:
    """Any grid of cells, playable or not. It never changes. `Maze` is one that can be played.

    It takes a byte for each tile. All else, some 400 times as much, is worked out on demand.
    """

    def __init__(self, rows: Iterable[Iterable[Cell]], *, wraps: bool = True) -> None:
        self.rows = tuple(tuple(row) for row in rows)
        self.size = self.width, self.height = len(self.rows[0]), len(self.rows)
        self.wraps = wraps
        self.cells: frozenset[Cell] = frozenset().union(*self.rows)
        """The kinds of cell that the layout uses."""
        self._kinds = tuple(self.cells)
        letters = {cell: chr(number) for number, cell in enumerate(self._kinds)}
        self._lines = ["".join(map(letters.__getitem__, row)) for row in self.rows]

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __getstate__(self) -> dict[str, object]:
        """A copy or a pickle leaves out what can be worked out again."""
        return {name: value for name, value in vars(self).items() if not hasattr(type(self), name)}

    def bare(self) -> Self:
        """Copy the layout without its cached rows and graphs, which leaves a byte a tile."""
        return copy(self)

    @cached_property
    def rows(self) -> Rows:
        return tuple(tuple(self._kinds[ord(letter)] for letter in line) for line in self._lines)

    def spelled(self, word_for: Callable[[Cell], str]) -> list[str]:
        """Write each row as text."""
        words = [word_for(cell) for cell in self._kinds]
        return [line.translate(words) for line in self._lines]

    @property
    def signature(self) -> int:
        """A key for the layout's cells that does not keep the layout alive."""
        return hash((self._kinds, *self._lines))

    def at(self, tile: Tile) -> Cell:
        return self.rows[tile.y][tile.x]

    def terrain(self, tile: Tile) -> Terrain:
        return self.rows[tile.y][tile.x].terrain

    def find(self, cells: Collection[Cell]) -> Iterator[Tile]:
        """The tiles that hold any of `cells`, in reading order."""
        wanted = [cell in cells for cell in self._kinds]
        if any(wanted):
            marks = "".join(self._lines).translate(wanted).encode()
            for place in compress(range(len(marks)), marks):
                yield Tile(place % self.width, place // self.width)

    @cached_property
    def pellets(self) -> Pellets:
        return Pellets.of(self.rows)

    @cached_property
    def ghost_starts(self) -> tuple[GhostStart, ...]:
        """The ghosts' starts in reading order, with a name dealt to each plain ghost."""
        dealt = cycle(DEALT_GHOSTS)
        return tuple(
            GhostStart(next(dealt) if self.at(tile) is Cell.GHOST else str(self.at(tile)), tile)
            for tile in self.find({cell for cell in self.cells if cell.is_ghost})
        )

    @cached_property
    def walls(self) -> frozenset[Tile]:
        """The tiles that nobody may be on."""
        solid = {cell for cell in self.cells if not any(map(cell.terrain.admits, Mover))}
        return frozenset(self.find(solid))

    @cached_property
    def features(self) -> dict[Tile, Cell]:
        """The tiles that are neither plain wall nor open ground."""
        special = {cell for cell in self.cells if cell.terrain is not GROUND} - {Cell.WALL}
        return {tile: self.at(tile) for tile in self.find(special)}

    @cached_property
    def places(self) -> dict[Cell, list[Tile]]:
        """The tiles of each kind of feature."""
        places: dict[Cell, list[Tile]] = {}
        for tile, cell in self.features.items():
            places.setdefault(cell, []).append(tile)
        return places

    @property
    def opened(self) -> Self:
        """The layout as it is once the last seed has withered the brambles."""
        # Caching itself would make a cycle, and keep its graphs until a full collection.
        return self._withered if self.cells.issuperset({BRAMBLE, SEED}) else self

    @cached_property
    def _withered(self) -> Self:
        return self._with_rows(
            [Cell.FLOOR if cell is BRAMBLE else cell for cell in row] for row in self.rows
        )

    def _with_rows(self, rows: Iterable[Iterable[Cell]]) -> Self:
        return type(self)(rows, wraps=self.wraps)

    @cached_property
    def jumps(self) -> dict[Tile, Tile]:
        """The tiles that put an actor somewhere else, and where."""
        features, places = self.features.items(), self.places
        landings = {tile: cell.terrain.landing(tile, places[cell]) for tile, cell in features}
        return {tile: landing for tile, landing in landings.items() if landing != tile}

    @cached_property
    def slow_tiles(self) -> dict[Mover, dict[Tile, int]]:
        """The percentage of its speed that a mover keeps, where that is not all."""
        return {
            mover: {
                tile: percent
                for tile, cell in self.features.items()
                if (percent := cell.terrain.speed_percent(mover)) != 100
            }
            for mover in Mover
        }

    @cached_property
    def neighbours(self) -> Graph:
        """What lies beside each tile, plain walls apart, whoever may go there.

        Edges wrap around, except where a map of one row or column would lead a tile to itself.
        """
        width, height = self.size if self.wraps else (self.width + 1, self.height + 1)
        exits: dict[Tile, dict[Direction, Tile]] = {
            tile: {} for tile in self.find(self.cells - {Cell.WALL})
        }
        grid: list[list[Tile | None]] = [[None] * width for _ in range(height)]
        for tile in exits:
            grid[tile.y][tile.x] = tile
        for way in Direction:
            dx, dy = way.dx, way.dy
            for (x, y), ways in exits.items() if (width if dx else height) > 1 else ():
                if neighbour := grid[(y + dy) % height][(x + dx) % width]:
                    ways[way] = neighbour
        return Graph(exits)

    @cached_property
    def exits(self) -> Graph:
        """A player's graph."""
        return self.graph(Mover.PLAYER)

    @cached_property
    def ghost_exits(self) -> Graph:
        return self.graph(Mover.GHOST)

    @cached_property
    def passages(self) -> Graph:
        """The graph with the doors open."""
        return self.graph(Mover.COMMUTER)

    def graph(self, mover: Mover) -> Graph:
        """Ask the terrain of each feature what `mover` may do on and round it."""
        neighbours = self.neighbours
        closed = {tile for tile in self.features if not self.terrain(tile).admits(mover)}
        near = {to for tile in self.features for to in (tile, *neighbours[tile].values())}
        exits: dict[Tile, Exits] = dict(neighbours)
        irregular = []
        for tile in near - closed:
            beside = {way: to for way, to in neighbours[tile].items() if to not in closed}
            exits[tile] = {
                way: self.jumps.get(to, to)
                for way, to in beside.items()
                if self.terrain(tile).allows(way) and self.terrain(to).allows(way)
            }
            if exits[tile] != beside:
                irregular.append(tile)
        for tile in closed:
            del exits[tile]
        return Graph(exits, irregular) if closed or irregular else neighbours
