"""Paints the tiles of a maze: walls, doors, and the pellets that are left."""

from typing import NamedTuple

from pygame import Rect, Surface

from pacman.model.cell import Cell
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.model.pellets import Pellets
from pacman.ui.graphics.colours import BACKGROUND, DOOR, Colour
from pacman.ui.graphics.kit import Kit, centred
from pacman.ui.graphics.walls import INSET, Solids, WallPieces, line_width

_DIMMED_ALPHA = 150


class Snack(NamedTuple):
    sprite: str
    size: float
    """In tiles, and at most one."""
    multiple: int = 1
    """Applied after rounding to pixels, so that twice the size is exactly twice."""


class Snacks(NamedTuple):
    pellet: Snack = Snack("pellet", 0.33)
    power: Snack = Snack("pellet", 0.33, multiple=2)
    special: Snack = Snack("pellet", 0.33)


class TilePainter:
    """Every tile's picture is opaque and stays inside its square, so tiles repaint one by one."""

    def __init__(
        self, kit: Kit, layout: Layout, solids: Solids, tile: int, colour: Colour, snacks: Snacks
    ) -> None:
        self.layout = layout
        self.tile = tile
        self.pellets: Pellets | None = None
        """What is left to eat, or None for all that the layout has."""
        self.special: Tile | None = None
        self.power_dimmed = False
        self._kit, self._solids = kit, solids
        self._floor = self._floor_with(None)
        self._pellet, self._power, self._special = map(self._floor_with, snacks)
        self._dimmed_power = self._floor.copy()
        self._power.set_alpha(_DIMMED_ALPHA)
        self._dimmed_power.blit(self._power, (0, 0))
        self._power.set_alpha(None)
        self.set_colour(colour)

    def set_colour(self, colour: Colour) -> None:
        self.colour = colour
        self._walls = WallPieces(self.tile, colour)

    def paint(self, surface: Surface, tiles: Rect, corner: tuple[int, int]) -> None:
        """Paint a rectangle of tiles. `corner` is where tile (0, 0) would begin."""
        left, top = corner
        tiles = tiles.clip((0, 0, *self.layout.size))
        pictures = [
            (self._picture(x, y), (left + x * self.tile, top + y * self.tile))
            for y in range(tiles.top, tiles.bottom)
            for x in range(tiles.left, tiles.right)
        ]
        surface.blits(pictures, False)

    def _picture(self, x: int, y: int) -> Surface:
        if self._solids.at(x, y):
            return self._walls[self._solids.shape(x, y)]
        if self.layout.rows[y][x] is Cell.DOOR:
            return self._door(x, y)
        snack = (self.pellets or self.layout).rows[y][x]
        if snack is Cell.PELLET or snack is Cell.SPECIAL:
            return self._special if (x, y) == self.special else self._pellet
        if snack is Cell.POWER:
            return self._dimmed_power if self.power_dimmed else self._power
        return self._floor

    def _door(self, x: int, y: int) -> Surface:
        """A bar from wall to wall."""
        _, above, _, left, _, right, _, below, _ = self._solids.shape(x, y)
        thickness = line_width(self.tile) + int(self.tile * INSET) // 4
        bar = Rect(0, (self.tile - thickness) // 2, self.tile, thickness)
        upright = above + below > left + right
        picture = self._floor.copy()
        picture.fill(DOOR, Rect(bar.y, bar.x, bar.h, bar.w) if upright else bar)
        return picture

    def _floor_with(self, snack: Snack | None) -> Surface:
        picture = Surface((self.tile, self.tile))
        picture.fill(BACKGROUND)
        if snack:
            size = max(round(self.tile * snack.size), 1) * snack.multiple
            sprite = self._kit.sprites.frame(snack.sprite, min(size, self.tile))
            picture.blit(*centred(sprite, self.tile // 2, self.tile // 2))
        return picture
