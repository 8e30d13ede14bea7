"""The strip under a game that names its extra keys."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from pacman.ui.render import shapes
from pacman.ui.render.art import Art
from pacman.ui.widgets.canvas import HEIGHT, Canvas, Hint

# In layout units.
_LINE, _BAR = 13, 6


class Footer(NamedTuple):
    hints: Sequence[Hint] = ()
    progress: float | None = None
    """A share from 0 to 1 puts a bar above the hints."""

    def height(self, unit: float) -> int:
        return round((_LINE + _BAR * (self.progress is not None)) * unit) if self.hints else 0

    def bar(self, rect: Rect) -> Rect:
        step = max(rect.h // _BAR, 1)
        return Rect(rect.x + 4 * step, rect.y + step, rect.w - 8 * step, step)

    def draw(self, surface: Surface, rect: Rect, art: Art) -> None:
        night = art.night
        surface.set_clip(rect)
        surface.fill(night.ground)
        if self.progress is not None:
            bar = self.bar(rect)
            shapes.plate(surface, bar, night.faint, bar.h)
            bar.w = round(bar.w * self.progress)
            shapes.plate(surface, bar, night.accent, bar.h)
        canvas = Canvas(surface, art)
        canvas.anchor(1)
        canvas.hints(self.hints, HEIGHT - _LINE / 2)
        surface.set_clip(None)
