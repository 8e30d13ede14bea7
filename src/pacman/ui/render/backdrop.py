"""The still part of a maze's picture, painted once and kept."""

import pygame
from pygame import Rect, Surface

from pacman.ui.render.garden import GardenPainter
from pacman.ui.render.viewport import Viewport

_ROWS_AT_ONCE = 5
"""Lighting needs scratch pictures as large as what is painted."""


class Backdrop:
    """A picture of the tiles in view. So a huge maze costs no more memory than a small one."""

    def __init__(
        self, painter: GardenPainter, viewport: Viewport, part: Rect | None = None
    ) -> None:
        """With a `part` of the window, it holds only that, and `scroll` says where it goes."""
        self.painter, self._viewport = painter, viewport
        self._tile, spare = viewport.tile, 2 if part or viewport.scrolls else 0
        part = part or viewport.rect
        columns, rows = (side // self._tile + spare for side in part.size)
        self._held = Rect(viewport.tile_at(part.topleft), (columns, rows))
        # SDL copies rows of an even width past the processor's cache, which slows the next blit.
        size = columns * self._tile | 1, rows * self._tile
        self._picture = Surface(size, depth=32)
        self.repaint_all()

    def repaint_all(self) -> None:
        self.repaint(self._held)

    def scroll(self, part: Rect) -> None:
        """Hold what is in that part of the window now, and paint only the tiles that are new."""
        old = self._held
        new = self._held = Rect(self._viewport.tile_at(part.topleft), old.size)
        dx, dy = new.x - old.x, new.y - old.y
        if dx or dy:
            self._picture.scroll(-dx * self._tile, -dy * self._tile)
            self.repaint(Rect(old.right if dx > 0 else new.x, new.y, abs(dx), new.h))
            self.repaint(Rect(new.x, old.bottom if dy > 0 else new.y, new.w, abs(dy)))

    def restore(self, surface: Surface, *rects: Rect) -> None:
        """Show the bare maze in those parts of the window."""
        picture, offset = self._picture, self._offset()
        surface.blits([(picture, rect, rect.move(offset)) for rect in rects], False)

    def seen_through(self, beam: Surface, rect: Rect) -> Surface:
        """What lies in that part of the window, as opaque as a white `beam` is."""
        seen = beam.copy()
        seen.blit(self._picture, (0, 0), rect.move(self._offset()), pygame.BLEND_RGB_MULT)
        return seen

    def repaint(self, tiles: Rect, painter: GardenPainter | None = None) -> Rect:
        """Paint those tiles again, and say where they are in the window."""
        tiles, corner = tiles.clip(self._held), self._corner()
        for top in range(tiles.top, tiles.bottom, _ROWS_AT_ONCE):
            rows = Rect(tiles.x, top, tiles.w, _ROWS_AT_ONCE).clip(tiles)
            (painter or self.painter).paint(self._picture, rows, corner)
        return Rect([each * self._tile for each in tiles]).move(self._viewport.corner)

    def _offset(self) -> tuple[int, int]:
        """The offset leads from a place in the window to the same place in the picture."""
        (left, top), (x, y) = self._viewport.corner, self._corner()
        return x - left, y - top

    def _corner(self) -> tuple[int, int]:
        """Where tile (0, 0) would begin in the picture."""
        return -self._held.x * self._tile, -self._held.y * self._tile
