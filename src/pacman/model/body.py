"""Something that moves from tile centre to tile centre."""

from pacman.model.geometry import HALF_TILE, TILE, Direction, Tile
from pacman.model.maze import Maze
from pacman.model.stateful import Stateful

# The line between two tiles belongs to the one right of or below it.
_BOUNDARY = {way: HALF_TILE + (way.dx + way.dy > 0) for way in Direction}


class Body(Stateful):
    """On its way from `origin` to the neighbouring tile `heading`, with `ahead` units to go.

    Because both ends are open tiles, a body cannot be in a wall.
    """

    def __init__(self, maze: Maze, start: Tile) -> None:
        self.maze = maze
        self.start = start
        self.speed = 0
        self.return_to_start()

    def return_to_start(self) -> None:
        self.origin = self.heading = self.start
        self.ahead = 0
        self.direction = Direction.LEFT

    @property
    def tile(self) -> Tile:
        """The tile that holds its centre."""
        return self.heading if self.ahead < _BOUNDARY[self.direction] else self.origin

    @property
    def position(self) -> tuple[int, int]:
        """Its centre in units. Tile (0, 0) has its centre at (0, 0)."""
        direction, ahead = self.direction, self.ahead
        if ahead < _BOUNDARY[direction]:
            x, y = self.heading
        else:  # Measured from the origin, so that crossing an edge stays on the map.
            x, y = self.origin
            ahead -= TILE
        return x * TILE - direction.dx * ahead, y * TILE - direction.dy * ahead

    def depart(self, direction: Direction, to: Tile) -> None:
        """Leave the centre of `heading` for its neighbour `to`."""
        self.origin, self.heading = self.heading, to
        self.direction = direction
        self.ahead = TILE

    def turn_round(self) -> None:
        self.origin, self.heading = self.heading, self.origin
        self.direction = self.direction.opposite
        self.ahead = TILE - self.ahead
