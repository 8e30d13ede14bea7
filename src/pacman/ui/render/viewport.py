"""The viewport says which part of a maze shows where in the window."""

from pygame import Rect

from pacman.model.cell import Cell
from pacman.model.geometry import HALF_TILE, TILE, Tile
from pacman.model.maze import Maze

Pixel = tuple[int, int]

SMALLEST_TILE = 8
LARGEST_TILE = 256


def drawn_tiles(maze: Maze) -> Rect:
    """A maze without the blank rows that some maps leave above and below it for a score."""

    def is_used(y: int) -> bool:
        row = enumerate(maze.rows[y])
        return any(cell is not Cell.FLOOR or (x, y) in maze.reachable for x, cell in row)

    rows = range(maze.height)
    top, bottom = next(filter(is_used, rows)), next(filter(is_used, reversed(rows)))
    return Rect(0, top, maze.width, bottom + 1 - top)


class Viewport:
    """A viewport shows all of `tiles` in `area`, at whole pixels each, if that can be read.

    Otherwise it is a camera, which shows the part round what it is told to follow.
    """

    def __init__(self, tiles: Rect, area: Rect, camera_tile: int) -> None:
        fitting = min(area.w // tiles.w, area.h // tiles.h, LARGEST_TILE)
        self.tile = fitting if fitting >= SMALLEST_TILE else max(camera_tile, SMALLEST_TILE)
        self.tiles = tiles
        width, height = tiles.w * self.tile, tiles.h * self.tile
        self.rect = Rect(0, 0, max(min(width, area.w), 1), max(min(height, area.h), 1))
        self.rect.center = area.center
        self.scrolls = fitting < SMALLEST_TILE
        self._slack = width - self.rect.w, height - self.rect.h
        self._scroll_to(0, 0)

    def follow(self, position: tuple[int, int]) -> bool:
        """Centre on a position in units, as far as the edges allow. Says whether it moved."""
        before = self.corner
        x, y = self.pixel(position)
        self.scroll_by(x - self.rect.centerx, y - self.rect.centery)
        return self.corner != before

    def scroll_by(self, dx: int, dy: int) -> None:
        self._scroll_to(self._scrolled[0] + dx, self._scrolled[1] + dy)

    def pixel(self, position: tuple[int, int]) -> Pixel:
        """Where a position in units is in the window."""
        (x, y), (left, top), tile = position, self.corner, self.tile
        return left + (x + HALF_TILE) * tile // TILE, top + (y + HALF_TILE) * tile // TILE

    def square(self, tile: tuple[int, int]) -> Rect:
        (x, y), (left, top) = tile, self.corner
        return Rect(left + x * self.tile, top + y * self.tile, self.tile, self.tile)

    def tile_at(self, pixel: tuple[int, int]) -> Tile:
        (x, y), (left, top) = pixel, self.corner
        return Tile((x - left) // self.tile, (y - top) // self.tile)

    def visible_tiles(self) -> Rect:
        left, top = self.tile_at(self.rect.topleft)
        right, bottom = self.tile_at((self.rect.right - 1, self.rect.bottom - 1))
        return Rect(left, top, right + 1 - left, bottom + 1 - top)

    def _scroll_to(self, x: int, y: int) -> None:
        x, y = self._scrolled = min(max(x, 0), self._slack[0]), min(max(y, 0), self._slack[1])
        left, top = self.rect.x - x, self.rect.y - y
        self.corner = left - self.tiles.x * self.tile, top - self.tiles.y * self.tile
        """Where tile (0, 0) begins in the window."""
