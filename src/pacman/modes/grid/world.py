"""The grid's board and the pieces on it."""

from pacman.model.cell import DEALT_GHOSTS
from pacman.model.dice import Dice
from pacman.model.geometry import TILE, Direction, Tile
from pacman.model.item import Item
from pacman.model.stateful import Stateful
from pacman.state.base import StateName

BLOCKS = 10
PACMAN_START = Tile(0, 0)
GHOST_STARTS = (Tile(4, 5), Tile(5, 5), Tile(6, 5), Tile(7, 5))
BOTTOM_RIGHT = Tile(BLOCKS - 1, BLOCKS - 1)
SUPER_PELLET = "super_pellet"


class Piece(Stateful):
    def __init__(self, tile: Tile) -> None:
        self.tile = tile
        self.direction = Direction.RIGHT

    @property
    def position(self) -> tuple[int, int]:
        return self.tile.x * TILE, self.tile.y * TILE

    def step(self, direction: Direction) -> bool:
        """Move one block, and say whether it did: nothing leaves the board."""
        to = Tile(self.tile.x + direction.dx, self.tile.y + direction.dy)
        if to != to.clamped((BLOCKS, BLOCKS)):
            return False
        self.tile, self.direction = to, direction
        return True


class GridPacMan(Piece):
    def __init__(self, tile: Tile) -> None:
        super().__init__(tile)
        self.invincible = False


class GridGhost(Piece):
    state = StateName.CHASE

    def __init__(self, name: str, tile: Tile, pacman: Piece) -> None:
        super().__init__(tile)
        self.name = name
        self.direction = Direction.LEFT
        self.caught = False
        self._pacman = pacman

    @property
    def target(self) -> Tile:
        return self._pacman.tile

    def step_toward_pacman(self) -> bool:
        """Along the axis with the larger gap, and sideways on a tie."""
        dx, dy = self.target.x - self.tile.x, self.target.y - self.tile.y
        if abs(dy) > abs(dx):
            return self.step(Direction.DOWN if dy > 0 else Direction.UP)
        return dx != 0 and self.step(Direction.RIGHT if dx > 0 else Direction.LEFT)


class GridWorld(Stateful):
    pellets_left = 0

    def __init__(self, dice: Dice) -> None:
        self.pacman = GridPacMan(PACMAN_START)
        self.ghosts = tuple(
            GridGhost(str(name), tile, self.pacman)
            for name, tile in zip(DEALT_GHOSTS, GHOST_STARTS, strict=True)
        )
        blocks = [Tile(x, y) for y in range(BLOCKS) for x in range(BLOCKS)]
        blocks.remove(PACMAN_START)
        self.items: tuple[Item, ...] = (Item(SUPER_PELLET, dice.pick(blocks), 0, SUPER_PELLET),)
