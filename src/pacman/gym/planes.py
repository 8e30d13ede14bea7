"""What an agent observes: a game as planes of numbers."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pacman.engine.darkness import hidden_ghosts, seen_in
from pacman.engine.game import Game
from pacman.model.cell import Cell, Pickup
from pacman.model.garden import BRAMBLE, GATES, LOGS, PUDDLE, WEB
from pacman.model.geometry import Direction, Size, Tile
from pacman.model.layout import Layout
from pacman.model.pellets import Pellets
from pacman.state.ghost import StateName

Pixels = NDArray[np.uint8]

ACTIONS: Sequence[Direction | None] = (None, *Direction)
PLANES = (
    "walls",
    "features",
    "pellets",
    "power_pellets",
    "seeds",
    "items",
    "pacman",
    "dangerous_ghosts",
    "edible_ghosts",
    "harmless_ghosts",
)
WALLS, FEATURES, PELLETS, POWER, SEEDS, ITEMS, PACMAN, DANGEROUS, EDIBLE, HARMLESS = range(10)
_FACING = {direction: number for number, direction in enumerate(ACTIONS)}
_MARKED = len(ACTIONS)
"""A tile that a visitor has marked has this number, and one more while it is struck."""
FEATURE_NUMBERS = {
    cell: number
    for number, cell in enumerate((*GATES.values(), Cell.DOOR, PUDDLE, WEB, BRAMBLE, *LOGS), 1)
}
_PLANE_OF_PICKUP = {Pickup.PELLET: PELLETS, Pickup.POWER: POWER, Pickup.SEED: SEEDS}
_PLANE_OF_STATE = {
    StateName.SCATTER: DANGEROUS,
    StateName.CHASE: DANGEROUS,
    StateName.SETUP: DANGEROUS,
    StateName.FRIGHTENED: EDIBLE,
}


class Planes:
    """A game becomes an array of `PLANES`, rows and columns. Smaller maps are padded with wall."""

    def __init__(self, size: Size) -> None:
        self.size, self.shape = size, (len(PLANES), size[1], size[0])
        self._layout: Layout | None = None

    def of(self, game: Game) -> Pixels:
        world = game.world
        if world.maze is not self._layout:
            self._layout, self._pellets = world.maze, world.maze.pellets
            self._board = self._board_of(world.maze)
        if world.pellets is not self._pellets:
            self._mark_changes(world.pellets)
        planes = self._board.copy()
        for (x, y), cell in world.laid.items():
            planes[FEATURES, y, x] = FEATURE_NUMBERS[WEB if cell is WEB else PUDDLE]
        for item in world.items:
            planes[ITEMS, item.tile.y, item.tile.x] = game.item_numbers.get(item.kind, 1)
        hidden = hidden_ghosts(world) if world.dark else ()
        if world.dark:
            planes *= self._mask(seen_in(world))
        for visitor in world.hazards:
            for x, y in visitor.marked:
                planes[DANGEROUS, y, x] = _MARKED + (0 in visitor.danger)
        player = world.pacman
        x, y = player.tile
        planes[PACMAN, y, x] = _FACING[player.direction]
        for ghost in world.ghosts:
            x, y = ghost.tile
            plane = EDIBLE if player.invincible else _PLANE_OF_STATE.get(ghost.state, HARMLESS)
            planes[DANGEROUS if ghost in hidden else plane, y, x] = _FACING[ghost.direction]
        return planes

    def _mask(self, tiles: frozenset[Tile]) -> Pixels:
        mask = np.zeros(self.shape[1:], np.uint8)
        columns, rows = zip(*tiles, strict=True)
        mask[rows, columns] = 1
        return mask

    def _board_of(self, layout: Layout) -> Pixels:
        board = np.zeros(self.shape, np.uint8)
        board[WALLS, layout.height :] = board[WALLS, :, layout.width :] = 1
        for x, y in layout.walls:
            board[WALLS, y, x] = 1
        for (x, y), cell in layout.features.items():
            board[FEATURES, y, x] = FEATURE_NUMBERS[cell]
        for pickup, tiles in layout.pellets.by_pickup.items():
            for x, y in tiles:
                board[_PLANE_OF_PICKUP[pickup], y, x] = 1
        return board

    def _mark_changes(self, pellets: Pellets) -> None:
        for tile in pellets.differences(self._pellets):
            pickup = cell.pickup if (cell := pellets.at(tile)) else None
            for kind, plane in _PLANE_OF_PICKUP.items():
                self._board[plane, tile.y, tile.x] = pickup is kind
        self._pellets = pellets
