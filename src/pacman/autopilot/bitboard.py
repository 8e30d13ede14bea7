"""The maze around Pip as bitboards, on which every way is tried at once."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from pacman.model.cell import EDIBLE, Cell, Mover
from pacman.model.garden import SEED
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
    """On a bitboard, a step is a shift onto `floor`, except from the `irregular` tiles."""

    floor: Tiles
    irregular: Tiles
    steps: list[tuple[Tiles, Direction, Tiles]]
    """The exits of the irregular tiles."""


class _Truth(NamedTuple):
    """The truth is the maze as it is, seen or not."""

    player: _Moves
    ghost: _Moves
    logs: list[Tiles]
    sticky: Tiles
    wading: Tiles
    """The sticky tiles slow a player, and the wading ones slow a ghost."""
    power_spots: Tiles


class Bitboard:
    """A board's edges wrap like the maze's. A window's do so falsely, too far away to matter.

    A tile that slows a player takes two steps, and has a second bit, above all the first ones.
    In the dark, a tile that has not been seen counts as open ground.
    """

    def __init__(
        self, maze: Maze, corner: Tile, pellets: Pellets, sticky: Collection[Tile]
    ) -> None:
        self.maze, self.corner, self._sticky_seen = maze, corner, sticky
        width, height = self._width, self._height = [min(side, MAX_SIDE) for side in maze.size]
        self.is_whole = (width, height) == maze.size
        self.range = 2 * MAX_SIDE if self.is_whole else WINDOW_MARGIN
        """How many steps from Pip a search may go."""

        self._top = (1 << width) - 1
        self._left = sum(1 << y * width for y in range(height))
        self._right = self._left << width - 1
        self._across, self._down = width - 1, width * (height - 1)
        self._bottom = self._top << self._down

        cells = self._crop(maze.rows)
        self._count = width * height
        self._all = (1 << self._count) - 1
        self._truth = _Truth(
            self._moves(maze.exits, Mover.PLAYER, cells),
            self._moves(maze.passages, Mover.COMMUTER, cells),
            [self.all_of(ends) for ends in maze.jumps.items()],
            self.all_of(sticky),
            self.all_of(maze.slow_tiles[Mover.GHOST]),
            _tiles_with({Cell.POWER}, cells),
        )
        self.seed_spots = _tiles_with({SEED}, cells)
        self._lying = _tiles_with({*EDIBLE, SEED}, self._crop(pellets.rows))
        self._pellets_seen = pellets
        self.know(self._all)

    def know(self, known: Tiles) -> None:
        """Go by the `known` tiles alone from now on."""
        truth, self.known = self._truth, known
        unknown = self.unexplored = self._all & ~known
        self.rim = unknown | self._around(unknown)
        """The tiles whose exits are not certain."""
        self._logs = [ends for ends in truth.logs if not ends & unknown]
        self.unexplored |= sum({ends for ends in truth.logs if ends & unknown})
        self._player, self._ghost = self._believed(truth.player), self._believed(truth.ghost)
        self._sticky, self.wading = truth.sticky & known, truth.wading & known
        self.power_spots = truth.power_spots & known
        floor = self.floor = self._player.floor
        self.dead_ends = self._dead_ends(floor) & floor | self._ghost.irregular | sum({*self._logs})

    def update(self, pellets: Pellets, sticky: Collection[Tile]) -> None:
        if sticky is not self._sticky_seen:
            self._sticky_seen = sticky
            self._truth = self._truth._replace(sticky=self.all_of(sticky))
            self._sticky = self._truth.sticky & self.known
        if pellets is not self._pellets_seen:
            self._lying ^= self.all_of(pellets.differences(self._pellets_seen))
            self._pellets_seen = pellets

    @property
    def pellets(self) -> Tiles:
        """The pellets and seeds that are known to be left."""
        return self._lying & self.known

    @property
    def dew(self) -> Tiles:
        return self.pellets & ~self.seed_spots

    @property
    def flowers(self) -> Tiles:
        return self._lying & self.power_spots

    def each(self, tiles: Tiles) -> Iterator[Tiles]:
        while tiles:
            yield tiles & -tiles
            tiles &= tiles - 1

    def leaving(self, tile: Tile) -> Tiles:
        """Give the bit of a player on `tile` whose next step is off it."""
        bit = self.only(tile)
        return bit << self._count if bit & self._sticky else bit

    def arrival(self, node: Tile) -> Tiles:
        """Find where a step to `node` ends: at a log's near end, if its far end is not known."""
        return self.only(node) & self.known or self.only(self.maze.jumps.get(node, node))

    def with_far_ends(self, tiles: Tiles) -> Tiles:
        """The two ends of a log are one place."""
        for ends in self._logs:
            tiles |= ends if tiles & ends else 0
        return tiles

    def touching(self, tiles: Tiles) -> Tiles:
        """Give every bit at which a player would meet something on `tiles`."""
        return self.with_far_ends(tiles) | (tiles & self._sticky) << self._count

    def only(self, tile: Tile) -> Tiles:
        """Make the set of that one tile, which is empty if it is out of view."""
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
        """Find where a player can be one step after being on any of `tiles`."""
        floor, irregular, steps = self._player
        held = tiles & self._sticky
        if self._sticky:
            tiles = (tiles ^ held) & self._all | tiles >> self._count
        reached = self._around(tiles & ~irregular) & floor | held << self._count
        for start, _, end in steps:
            reached |= end if tiles & start else 0
        return reached

    def before(self, tiles: Tiles) -> Tiles:
        """Find where a player can be one step before being on any of `tiles`."""
        floor, irregular, steps = self._player
        left = self._around(tiles & self._all) & floor & ~irregular
        for start, _, end in steps:
            left |= start if tiles & end else 0
        if sticky := self._sticky:
            return left & ~sticky | (left & sticky) << self._count | tiles >> self._count
        return left

    def ghost_steps(self, up: Tiles, left: Tiles, down: Tiles, right: Tiles) -> list[Tiles]:
        """Find where ghosts get to that leave those tiles in those directions."""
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

    def _believed(self, moves: _Moves) -> _Moves:
        """A log whose far end is not seen, or out of view, is plain floor."""
        unknown = self._all & ~self.known
        shifts = dict(zip(_WAYS, (self.up, self.left, self.down, self.right), strict=True))
        steps = [
            (start, way, shifts[way](start) if not end & self.known else end)
            for start, way, end in moves.steps
            if not start & self.rim
        ]
        return _Moves(moves.floor | unknown, moves.irregular & ~self.rim, steps)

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
