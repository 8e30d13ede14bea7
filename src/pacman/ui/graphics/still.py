"""A map as it stands before play: for thumbnails, the editor and picture files."""

from pygame import Rect, Surface

from pacman.model.cell import Cell
from pacman.model.geometry import Direction
from pacman.model.layout import Layout
from pacman.ui.graphics.colours import LEVEL_WALLS, Colour, ghost_colour
from pacman.ui.graphics.kit import Kit, Placed, centred
from pacman.ui.graphics.tiles import Snack, Snacks, TilePainter
from pacman.ui.graphics.walls import Solids

ACTOR_SIZE = 1.45
"""In tiles."""
HALF_OPEN = 2
"""The frame of Pac-Man's mouth that shows while he stands."""
_SNACKS = Snacks(special=Snack("special_coin", 1))


def actor_size(tile: int) -> int:
    """Even or odd as the tile is, so that an actor stands exactly in its middle."""
    size = round(tile * ACTOR_SIZE)
    return size - (size - tile) % 2


class Still:
    def __init__(
        self,
        kit: Kit,
        layout: Layout,
        tile: int,
        colour: Colour = LEVEL_WALLS[0],
        *,
        fill_hollows: bool = True,
    ) -> None:
        self._kit, self._layout, self._tile = kit, layout, tile
        solids = Solids(layout, fill_hollows=fill_hollows)
        self._painter = TilePainter(kit, layout, solids, tile, colour, _SNACKS)
        self._painter.special = next(layout.find({Cell.SPECIAL}), None)

    def picture(self) -> Surface:
        surface = Surface((self._layout.width * self._tile, self._layout.height * self._tile))
        self.paint(surface, Rect(0, 0, *self._layout.size), (0, 0))
        return surface

    def paint(self, surface: Surface, tiles: Rect, corner: tuple[int, int]) -> None:
        self._painter.paint(surface, tiles, corner)
        surface.blits(self._figures(corner), False)

    def _figures(self, corner: tuple[int, int]) -> list[Placed]:
        layout, sprites, size = self._layout, self._kit.sprites, actor_size(self._tile)
        figures = [(tile, sprites.frame("cherry", size)) for tile in layout.find({Cell.BONUS})]
        pacman = sprites.pacman(size, Direction.LEFT, HALF_OPEN)
        figures += [(tile, pacman) for tile in layout.find({Cell.PACMAN})]
        figures += [
            (tile, sprites.ghost(size, ghost_colour(name), Direction.LEFT))
            for name, tile in layout.ghost_starts
        ]
        left, top = (edge + self._tile // 2 for edge in corner)
        return [
            centred(sprite, left + x * self._tile, top + y * self._tile)
            for (x, y), sprite in figures
        ]
