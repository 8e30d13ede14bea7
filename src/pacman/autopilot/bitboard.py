"""The maze around Pac-Man as bitboards, on which every way is tried at once."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, TypeVar

from pacman.model.cell import EDIBLE, Cell, Mover
from pacman.model.geometry import Direction, Tile
from pacman.model.graph import Graph
from pacman.model.maze import Maze
from pacman.model.pellets import Pellets

T = TypeVar("T")
Tiles = int
"""A set of tiles with one bit for each, in reading order: `|` unites and `&` intersects."""

MAX_SIDE = 56
"""A larger maze is seen through a window, so that the work does not grow with it."""
WINDOW_STEP = 8
WINDOW_MARGIN = (MAX_SIDE - WINDOW_STEP) // 2
_WAYS = tuple(Direction)
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


def corner_of_window(maze: Maze, pacman: Tile) -> Tile:
    x, y = (
        0 if side <= MAX_SIDE else (at - at % WINDOW_STEP - WINDOW_MARGIN) % side
        for at, side in zip(pacman, maze.size, strict=True)
    )
    return Tile(x, y)


class _Moves(NamedTuple):
    """A graph on the bitboard. A step is a shift onto `floor`, except from `irregular` tiles."""

    floor: Tiles
    irregular: Tiles
    steps: list[tuple[Tiles, Direction, Tiles]]
    """The exits of those."""


class Bitboard:
    """Its edges wrap like the maze's. A window's do so falsely, but too far away to matter."""

    def __init__(self, maze: Maze, corner: Tile, pellets: Pellets) -> None:
        self.maze, self.corner = maze, corner
        width, height = self._width, self._height = [min(side, MAX_SIDE) for side in maze.size]
        self.range = 2 * MAX_SIDE if (width, height) == maze.size else WINDOW_MARGIN
        """How many steps from Pac-Man a search may go."""

        self._top = (1 << width) - 1
        self._left = sum(1 << y * width for y in range(height))
        self._right = self._left << width - 1
        self._across, self._down = width - 1, width * (height - 1)
        self._bottom = self._top << self._down

        cells = self._crop(maze.rows)
        self._player = self._moves(maze.exits, Mover.PLAYER, cells)
        self._ghost = self._moves(maze.passages, Mover.COMMUTER, cells)
        self.floor = self._player.floor
        self.dead_ends = self._dead_ends(self.floor) & self.floor | self._ghost.irregular
        self.power_spots = _tiles_with({Cell.POWER}, cells)
        self.pellets = _tiles_with(EDIBLE, self._crop(pellets.rows))
        self._pellets_seen = pellets

    def update(self, pellets: Pellets) -> None:
        if pellets is not self._pellets_seen:
            self.pellets ^= self.all_of(pellets.differences(self._pellets_seen))
            self._pellets_seen = pellets

    def only(self, tile: Tile) -> Tiles:
        """The set of that one tile, which is empty if it is out of view."""
        x = (tile.x - self.corner.x) % self.maze.width
        y = (tile.y - self.corner.y) % self.maze.height
        return 1 << y * self._width + x if x < self._width and y < self._height else 0

    def all_of(self, tiles: Iterable[Tile]) -> Tiles:
        return sum({self.only(tile) for tile in tiles})

    def up(self, tiles: Tiles) -> Tiles:
        return tiles >> self._width | (tiles & self._top) << self._down

    def down(self, tiles: Tiles) -> Tiles:
        edge = tiles & self._bottom
        return (tiles ^ edge) << self._width | edge >> self._down

    def left(self, tiles: Tiles) -> Tiles:
        edge = tiles & self._left
        return (tiles ^ edge) >> 1 | edge << self._across

    def right(self, tiles: Tiles) -> Tiles:
        edge = tiles & self._right
        return (tiles ^ edge) << 1 | edge >> self._across

    def after(self, tiles: Tiles) -> Tiles:
        """Where a player can be one step after being on any of `tiles`."""
        floor, irregular, steps = self._player
        reached = self._around(tiles & ~irregular) & floor
        for start, _, end in steps:
            reached |= end if tiles & start else 0
        return reached

    def before(self, tiles: Tiles) -> Tiles:
        """Where a player can be one step before being on any of `tiles`."""
        floor, irregular, steps = self._player
        left = self._around(tiles) & floor & ~irregular
        for start, _, end in steps:
            left |= start if tiles & end else 0
        return left

    def ghost_steps(self, up: Tiles, left: Tiles, down: Tiles, right: Tiles) -> list[Tiles]:
        """Where ghosts get to that leave those tiles in those directions."""
        floor, irregular, steps = self._ghost
        regular = ~irregular
        reached = [
            self.up(up & regular) & floor,
            self.left(left & regular) & floor,
            self.down(down & regular) & floor,
            self.right(right & regular) & floor,
        ]
        for start, direction, end in steps:
            way = _WAYS.index(direction)
            reached[way] |= end if (up, left, down, right)[way] & start else 0
        return reached

    def _around(self, tiles: Tiles) -> Tiles:
        return self.up(tiles) | self.left(tiles) | self.down(tiles) | self.right(tiles)

    def _moves(self, graph: Graph, mover: Mover, cells: Sequence[Cell]) -> _Moves:
        floor = _tiles_with({cell for cell in self.maze.cells if cell.terrain.admits(mover)}, cells)
        irregular = [tile for tile in graph.irregular if self.only(tile)]
        steps = [
            (self.only(tile), direction, self.only(to))
            for tile in irregular
            for direction, to in graph[tile].items()
        ]
        return _Moves(floor, self.all_of(irregular), steps)

    def _dead_ends(self, floor: Tiles) -> Tiles:
        one_exit = two_exits = 0
        for shift in self.up, self.left, self.down, self.right:
            two_exits |= one_exit & shift(floor)
            one_exit |= shift(floor)
        return one_exit & ~two_exits

    def _crop(self, rows: Sequence[tuple[T, ...]]) -> list[T]:
        x, y = self.corner
        cropped: list[T] = []
        for line in range(y, y + self._height):
            cropped += (rows[line % len(rows)] * 2)[x : x + self._width]
        return cropped


def _tiles_with(wanted: Collection[Cell], cells: Sequence[Cell | None]) -> Tiles:
    flags = bytes(map(wanted.__contains__, reversed(cells)))
    return int(flags.translate(_AS_DIGITS), 2)
