"""The strip under a game that names its extra keys."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from pacman.ui.game_view.hud import WIDTH
from pacman.ui.graphics.colours import ACCENT, DIM, FAINT, PANEL, TEXT
from pacman.ui.graphics.font import Font
from pacman.ui.widgets.canvas import Hint

_LINE, _PADDING, _BAR, _GAP = 11, 2, 7, 9


class Footer(NamedTuple):
    lines: Sequence[Sequence[Hint]] = ()
    progress: float | None = None
    """From 0 to 1, for a bar above the lines."""

    def height(self, scale: int) -> int:
        if not self.lines:
            return 0
        return (len(self.lines) * _LINE + 2 * _PADDING + _BAR * (self.progress is not None)) * scale

    def bar(self, rect: Rect, scale: int) -> Rect:
        width = min(rect.w, WIDTH * scale) - 8 * scale
        return Rect(rect.centerx - width // 2, rect.top + 4 * scale, width, 3 * scale)

    def draw(self, surface: Surface, rect: Rect, font: Font, scale: int) -> None:
        surface.fill(PANEL, rect)
        if self.progress is not None:
            bar = self.bar(rect, scale)
            surface.fill(FAINT, bar)
            surface.fill(ACCENT, (bar.x, bar.y, round(bar.w * self.progress), bar.h))
        top = rect.bottom - (len(self.lines) * _LINE + _PADDING + 1) * scale
        for line in self.lines:
            widths = [font.width(f"{hint.key} {hint.meaning}", scale) for hint in line]
            x = rect.centerx - (sum(widths) + (len(line) - 1) * _GAP * scale) // 2
            for hint, width in zip(line, widths, strict=True):
                meaning = font.render(hint.meaning, DIM, scale)
                surface.blit(font.render(hint.key, TEXT, scale), (x, top))
                surface.blit(meaning, (x + width - meaning.get_width(), top))
                x += width + _GAP * scale
            top += _LINE * scale
