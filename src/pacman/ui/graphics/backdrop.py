"""The still part of a maze's picture, painted once and kept."""

from pygame import Rect, Surface

from pacman.ui.graphics.garden import REACH, GardenPainter
from pacman.ui.graphics.viewport import Viewport

_SWEEP_FRAMES = 24
_MOST_SWEPT_TILES = 400
"""In one frame."""
_ROWS_AT_ONCE = 5
"""Lighting needs scratch pictures as large as what is painted."""


class Backdrop:
    """Holds only the tiles in view, so a huge maze costs no more memory than a small one."""

    def __init__(self, painter: GardenPainter, viewport: Viewport) -> None:
        self.painter, self._viewport = painter, viewport
        self._tile = viewport.tile
        columns, rows = (side // self._tile + 2 * viewport.scrolls for side in viewport.rect.size)
        self._held = Rect(viewport.visible_tiles().topleft, (columns, rows))
        self._picture = self._shown = Surface((columns * self._tile, rows * self._tile), depth=32)
        self._picture.fill(painter.palette.hedge[0])
        self._swept_to: int | None = None

    def repaint_all(self) -> None:
        self._swept_to = None
        self.repaint(self._held)

    def start_sweep(self) -> None:
        """Repaint all of it from the top down, a little with each `sweep`."""
        self._swept_to = self._held.top

    def sweep(self) -> list[Rect]:
        """Says where the window has changed."""
        if self._swept_to is None:
            return []
        held, top = self._held, max(self._swept_to, self._held.top)
        rows = max(min(-(-held.h // _SWEEP_FRAMES), _MOST_SWEPT_TILES // max(held.w, 1)), 1)
        self._swept_to = top + rows if top + rows < held.bottom else None
        return [self.repaint(Rect(held.x, top, held.w, rows))]

    def repaint_round(self, tile: tuple[int, int]) -> Rect:
        """Paint anew all that a change on one tile can touch, and say where that is."""
        return self.repaint(Rect(tile, (1, 1)).inflate(2 * REACH, 2 * REACH))

    def scroll(self) -> None:
        """Catch up with the camera, and paint only the tiles that have come into view."""
        old = self._held
        new = self._held = Rect(self._viewport.visible_tiles().topleft, old.size)
        dx, dy = new.x - old.x, new.y - old.y
        if dx or dy:
            self._shift(-dx * self._tile, -dy * self._tile)
            self.repaint(Rect(old.right if dx > 0 else new.x, new.y, abs(dx), new.h))
            self.repaint(Rect(new.x, old.bottom if dy > 0 else new.y, new.w, abs(dy)))

    def restore(self, surface: Surface, rects: list[Rect]) -> None:
        """Show the bare maze in these parts of the window."""
        shown, offset = self._shown, self._offset()
        surface.blits([(shown, rect, rect.move(offset)) for rect in rects], False)

    def _offset(self) -> tuple[int, int]:
        """From a place in the window to the same in the picture."""
        (left, top), held, side = self._viewport.corner, self._held, self._tile
        return -left - held.x * side, -top - held.y * side

    def _paint(self, tiles: Rect, area: Rect) -> None:
        """`area` is their place in the picture."""
        corner = area.x - tiles.x * self._tile, area.y - tiles.y * self._tile
        self.painter.paint(self._picture, tiles, corner)

    def _shift(self, dx: int, dy: int) -> None:
        self._picture.scroll(dx, dy)

    def repaint(self, tiles: Rect) -> Rect:
        """Says where they are in the window."""
        tiles, side = tiles.clip(self._held), self._tile
        for top in range(tiles.top, tiles.bottom, _ROWS_AT_ONCE):
            strip = Rect(tiles.x, top, tiles.w, _ROWS_AT_ONCE).clip(tiles)
            area = Rect([side * n for n in strip.move(-self._held.x, -self._held.y)])
            self._paint(strip, area)
        return Rect(self._viewport.square(tiles.topleft).topleft, (tiles.w * side, tiles.h * side))
