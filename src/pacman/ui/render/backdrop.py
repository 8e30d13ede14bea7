"""The still part of a maze's picture, painted once and kept."""

from pygame import Rect, Surface

from pacman.ui.render import shapes
from pacman.ui.render.garden import REACH, GardenPainter
from pacman.ui.render.viewport import Viewport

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
        # SDL copies rows of an even width past the processor's cache, which slows the next blit.
        size = columns * self._tile | 1, rows * self._tile
        self._picture = self._shown = Surface(size, depth=32)
        shapes.fill(self._picture, self._picture.get_rect(), painter.palette.hedge[0])
        self._unswept: Rect | None = None
        self._line_up()

    def repaint_all(self) -> None:
        self._unswept = None
        self.repaint(self._held)

    def start_sweep(self, tiles: Rect | None = None) -> None:
        """Repaint these tiles, or all, from the top down, a little with each `sweep`."""
        tiles = tiles or Rect((0, 0), self.painter.layout.size)
        self._unswept = tiles.union(self._unswept or tiles)

    def sweep(self) -> list[Rect]:
        """Says where the window has changed."""
        if not self._unswept:
            return []
        left, held = self._unswept.clip(self._held), self._held
        rows = max(min(-(-held.h // _SWEEP_FRAMES), _MOST_SWEPT_TILES // max(held.w, 1)), 1)
        self._unswept = Rect(left.x, left.y + rows, left.w, max(left.h - rows, 0))
        return [self.repaint(Rect(left.topleft, (left.w, min(rows, left.h))))]

    def repaint_round(self, tile: tuple[int, int]) -> Rect:
        """Paint anew all that a change on one tile can touch, and say where that is."""
        return self.repaint(round_about(tile, REACH))

    def scroll(self) -> None:
        """Catch up with the camera, and paint only the tiles that have come into view."""
        old = self._held
        new = self._held = Rect(self._viewport.visible_tiles().topleft, old.size)
        self._line_up()
        dx, dy = new.x - old.x, new.y - old.y
        if dx or dy:
            self._shift(-dx * self._tile, -dy * self._tile)
            self.repaint(Rect(old.right if dx > 0 else new.x, new.y, abs(dx), new.h))
            self.repaint(Rect(new.x, old.bottom if dy > 0 else new.y, new.w, abs(dy)))

    def restore(self, surface: Surface, rects: list[Rect]) -> None:
        """Show the bare maze in these parts of the window."""
        shown, offset = self._shown, self._offset
        surface.blits([(shown, rect, rect.move(offset)) for rect in rects], False)

    def _line_up(self) -> None:
        (left, top), (x, y) = self._viewport.corner, self._corner()
        self._offset = x - left, y - top
        """From a place in the window to the same in the picture."""

    def _paint(self, tiles: Rect) -> None:
        self.painter.paint(self._picture, tiles, self._corner())

    def _corner(self) -> tuple[int, int]:
        """Where tile (0, 0) would begin in the picture."""
        return -self._held.x * self._tile, -self._held.y * self._tile

    def _shift(self, dx: int, dy: int) -> None:
        self._picture.scroll(dx, dy)

    def repaint(self, tiles: Rect) -> Rect:
        """Says where they are in the window."""
        tiles = tiles.clip(self._held)
        for top in range(tiles.top, tiles.bottom, _ROWS_AT_ONCE):
            self._paint(Rect(tiles.x, top, tiles.w, _ROWS_AT_ONCE).clip(tiles))
        return self._area(tiles, self._viewport.corner)

    def _area(self, tiles: Rect, corner: tuple[int, int]) -> Rect:
        (x, y, width, height), side = tiles, self._tile
        return Rect(corner[0] + x * side, corner[1] + y * side, width * side, height * side)


def round_about(tile: tuple[int, int], reach: int) -> Rect:
    return Rect(tile, (1, 1)).inflate(2 * reach, 2 * reach)
