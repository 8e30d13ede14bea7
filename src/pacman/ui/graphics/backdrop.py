"""The still part of the picture, painted once and kept."""

from pygame import Rect, Surface

from pacman.ui.graphics.easel import Easel
from pacman.ui.graphics.tiles import TilePainter
from pacman.ui.graphics.viewport import Viewport


class Backdrop:
    """Holds only the tiles in view, so a huge maze costs no more memory than a small one."""

    def __init__(self, painter: TilePainter, viewport: Viewport, easel: Easel) -> None:
        self._painter, self._viewport = painter, viewport
        self._tile = viewport.tile
        columns, rows = (side // self._tile + 2 * viewport.scrolls for side in viewport.rect.size)
        self._held = Rect(viewport.visible_tiles().topleft, (columns, rows))
        self._picture = easel.take((columns * self._tile, rows * self._tile))
        self.repaint_all()

    def repaint_all(self) -> None:
        self._paint(self._held)

    def repaint(self, tile: tuple[int, int]) -> Rect:
        """Paint one tile anew, and say where it is in the window."""
        self._paint(Rect(tile, (1, 1)))
        return self._viewport.square(tile)

    def scroll(self) -> None:
        """Catch up with the camera, and paint only the tiles that have come into view."""
        old = self._held
        new = self._held = Rect(self._viewport.visible_tiles().topleft, old.size)
        dx, dy = new.x - old.x, new.y - old.y
        self._picture.scroll(-dx * self._tile, -dy * self._tile)
        self._paint(Rect(old.right if dx > 0 else new.x, new.y, abs(dx), new.h))
        self._paint(Rect(new.x, old.bottom if dy > 0 else new.y, new.w, abs(dy)))

    def restore(self, surface: Surface, rects: list[Rect]) -> None:
        """Show the bare maze in these parts of the window."""
        left, top = self._viewport.square(self._held.topleft).topleft
        surface.blits([(self._picture, rect, rect.move(-left, -top)) for rect in rects], False)

    def _paint(self, tiles: Rect) -> None:
        corner = -self._held.x * self._tile, -self._held.y * self._tile
        self._painter.paint(self._picture, tiles.clip(self._held), corner)
