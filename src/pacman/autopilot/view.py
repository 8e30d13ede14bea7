"""The maze around Pac-Man as bitboards, on which every way is tried at once."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from pacman.model.cell import EDIBLE, Cell
from pacman.model.geometry import Tile
from pacman.model.maze import Maze
from pacman.model.pellets import Pellets

T = TypeVar("T")
Tiles = int
"""A set of tiles with one bit for each, in reading order: `|` unites and `&` intersects."""

MAX_SIDE = 56
"""A larger maze is seen through a window, so that the work does not grow with it."""
WINDOW_STEP = 8
WINDOW_MARGIN = (MAX_SIDE - WINDOW_STEP) // 2
_NOT_WALL = frozenset(Cell) - {Cell.WALL}
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")


def corner_of_view(maze: Maze, pacman: Tile) -> Tile:
    x, y = (
        0 if side <= MAX_SIDE else (at - at % WINDOW_STEP - WINDOW_MARGIN) % side
        for at, side in zip(pacman, maze.size, strict=True)
    )
    return Tile(x, y)


class View:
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
        self.ghost_floor = _tiles_with(_NOT_WALL, cells)
        self.floor = self.ghost_floor & ~_tiles_with({Cell.DOOR}, cells)
        self.dead_ends = self._dead_ends(self.floor) & self.floor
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

    def beside(self, tiles: Tiles) -> Tiles:
        """Where Pac-Man can be one step after being on any of `tiles`."""
        around = self.up(tiles) | self.left(tiles) | self.down(tiles) | self.right(tiles)
        return around & self.floor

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
