"""Shows a long list a page at a time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pacman.ui.widgets.canvas import SMALL, Canvas
from pacman.ui.widgets.menu import LEFT_ARROW, RIGHT_ARROW


class Pager(NamedTuple):
    """The page on show is the one that holds `place`."""

    place: int
    total: int
    per_page: int

    @property
    def shown(self) -> range:
        first = min(self.place, self.total - 1) // self.per_page * self.per_page
        return range(first, min(first + self.per_page, self.total))

    @property
    def pages(self) -> int:
        return -(-self.total // self.per_page)

    def turned(self, step: int) -> int:
        """The same place on the next page or the one before. The last leads round to the first."""
        return min(
            (self.place + step * self.per_page) % (self.pages * self.per_page), self.total - 1
        )

    def draw(self, canvas: Canvas, x: float, y: float, go_to: Callable[[int], object]) -> None:
        if self.pages > 1:
            text = f"{self.shown.start // self.per_page + 1} / {self.pages}"
            canvas.text(text, x, y, canvas.colours.dim, size=SMALL)
            draw_arrows(canvas, x, y, 24, lambda step: go_to(self.turned(step)))


def draw_arrows(
    canvas: Canvas, x: float, y: float, reach: float, turn: Callable[[int], object]
) -> None:
    """One on each side of `x`, to click on."""
    for arrow, step in (LEFT_ARROW, -1), (RIGHT_ARROW, +1):
        canvas.text(arrow, x + step * reach, y, canvas.colours.accent)
        canvas.hotspot((x + step * reach - 10, y - 8, 20, 16), partial(turn, step))
