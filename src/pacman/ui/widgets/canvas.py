"""A page of 224 x 256 units, in the middle of a window of any size."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from pacman.ui.graphics.colours import ACCENT, DIM, FRAME, PANEL, TEXT, Colour
from pacman.ui.graphics.kit import Kit, centred

WIDTH, HEIGHT = 224, 256
MIDDLE = WIDTH // 2
LINE = 10
"""From one line of running text to the next."""
_LOOSEST = 1.3
"""Text keeps to whole pixels. The layout round it may be this much larger."""
_HINT_GAP = 9

Align = Literal["left", "centre", "right"]
Box = tuple[float, float, float, float]


class Hotspot(NamedTuple):
    rect: Rect
    click: Callable[[], object] | None
    hover: Callable[[], object] | None


class Hint(NamedTuple):
    """A key and what it does. A click on it does the same."""

    key: str
    meaning: str
    click: Callable[[], object] | None = None


class Canvas:
    def __init__(self, surface: Surface, kit: Kit) -> None:
        self.surface, self.kit = surface, kit
        width, height = surface.get_size()
        fitting = min(width / WIDTH, height / HEIGHT)
        self.scale = max(int(fitting), 1)
        self.unit = max(min(fitting, self.scale * _LOOSEST), 1)
        self._left = (width - WIDTH * self.unit) / 2
        self.anchor(0.5)
        self.hotspots: list[Hotspot] = []

    def anchor(self, share: float) -> None:
        """Draw from now on at the window's top (0), at its bottom (1), or in between."""
        self._top = (self.surface.get_height() - HEIGHT * self.unit) * share

    def point(self, x: float, y: float) -> tuple[int, int]:
        return round(self._left + x * self.unit), round(self._top + y * self.unit)

    def rect(self, box: Box) -> Rect:
        x, y, width, height = box
        (left, top), (right, bottom) = self.point(x, y), self.point(x + width, y + height)
        return Rect(left, top, right - left, bottom - top)

    def pixels(self, units: float) -> int:
        return round(units * self.unit)

    def width_of(self, text: str) -> float:
        return self.kit.font.width(text, self.scale) / self.unit

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: Colour = TEXT,
        align: Align = "centre",
        *,
        room: float = WIDTH - 8,
        size: int = 1,
    ) -> Rect:
        """`y` is the middle of its capitals. What does not fit in `room` is cut short."""
        font, scale = self.kit.font, self.scale * size
        picture = font.render(font.shortened(text, self.pixels(room), scale), colour, scale)
        px, py = self.point(x, y)
        px -= {"left": 0, "centre": picture.get_width() // 2, "right": picture.get_width()}[align]
        return self.surface.blit(picture, (px, py - scale * 13 // 2))

    def paragraph(
        self, text: str, y: float, colour: Colour = TEXT, *, lines: int, room: float = WIDTH - 16
    ) -> float:
        """Centred text of at most `lines` lines. Returns the `y` of the line after it."""
        wrapped = self.kit.font.wrap(text[:2000], self.pixels(room), self.scale)
        if len(wrapped) > lines:
            wrapped[lines - 1 :] = [" ".join(wrapped[lines - 1 :])]
        for line in wrapped:
            self.text(line, MIDDLE, y, colour, room=room)
            y += LINE
        return y

    def heading(self, text: str, y: float = 18, colour: Colour = ACCENT) -> None:
        self.text(text, MIDDLE, y, colour, size=2)

    def sprite(self, picture: Surface, x: float, y: float) -> None:
        self.surface.blit(*centred(picture, *self.point(x, y)))

    def plate(self, box: Box, fill: Colour = PANEL, border: Colour | None = FRAME) -> None:
        rect, radius = self.rect(box), self.pixels(min(box[3] / 2, 5))
        pygame.draw.rect(self.surface, fill, rect, border_radius=radius)
        if border:
            stroke = max(self.scale * 3 // 4, 1)
            pygame.draw.rect(self.surface, border, rect, stroke, border_radius=radius)

    def hotspot(
        self,
        box: Box,
        click: Callable[[], object] | None,
        hover: Callable[[], object] | None = None,
    ) -> None:
        """A later one lies on top of an earlier one."""
        self.hotspots.append(Hotspot(self.rect(box), click, hover))

    def hints(self, hints: Sequence[Hint], y: float = HEIGHT - 9) -> None:
        widths = [self.width_of(f"{hint.key} {hint.meaning}") for hint in hints]
        x = MIDDLE - (sum(widths) + _HINT_GAP * (len(hints) - 1)) / 2
        for hint, width in zip(hints, widths, strict=True):
            self.text(hint.key, x, y, TEXT, "left")
            self.text(hint.meaning, x + width, y, DIM, "right")
            self.hotspot((x - 3, y - 6, width + 6, 12), hint.click)
            x += width + _HINT_GAP
