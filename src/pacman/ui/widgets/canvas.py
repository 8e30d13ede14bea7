"""A page of 400 x 250 units, in the middle of a window of any size."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from pacman.model.geometry import Size
from pacman.ui.render import shapes, sprites
from pacman.ui.render.art import Art
from pacman.ui.theme.theme import Colour

WIDTH, HEIGHT = 400, 250
MIDDLE = WIDTH // 2
LINE = 11.5
"""The distance from one line of running text to the next."""
SMALL = 0.82
"""The `size` of notes and captions."""
_EM, _HEADING, _LARGEST_GROWN = 9.5, 1.8, 2.1
_GROWN_LINE = 0.85
"""Larger text is set closer."""
_GLASS = 0.6
_HINT_GAP, _SPRIG, _PAPER = 11, 34, 80

Align = Literal["left", "centre", "right"]
Box = tuple[float, float, float, float]


def unit_for(window: Size) -> float:
    """How many pixels one unit of layout is."""
    return max(min(window[0] / WIDTH, window[1] / HEIGHT), 0.25)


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
    """`colours` suit what was painted last: the night at first, and paper after a `card`."""

    def __init__(self, surface: Surface, art: Art) -> None:
        self.surface, self.art, self.colours = surface, art, art.night
        self.unit = unit_for(surface.get_size())
        self._left = (surface.get_width() - WIDTH * self.unit) / 2
        self.anchor(0.5)
        self.hotspots: list[Hotspot] = []
        self._sides: tuple[float, float] = 4, WIDTH - 4
        """Larger text keeps between these sides: the edges of the page, or of the last card."""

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
        return max(round(units * self.unit), 1)

    def width_of(self, text: str, size: float = 1) -> float:
        return self.art.font.width(text, self.pixels(_EM * size)) / self.unit

    def wrap(self, text: str, room: float, size: float = 1) -> list[str]:
        return self.art.font.wrap(text[:2000], self.pixels(room), self.pixels(_EM * size))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: Colour | None = None,
        align: Align = "centre",
        *,
        room: float = WIDTH - 16,
        size: float = 1,
        scale: float | None = None,
    ) -> Rect:
        """Write a line with its capitals' middle at `y`. What does not fit in `room` is cut.

        It grows by `scale`, or by the player's setting, as far as it fits.
        """
        (left, right), font = self._sides, self.art.font
        free = {"left": right - x, "centre": 2 * min(x - left, right - x), "right": x - left}[align]
        scale = min(scale or self.art.text_scale, max(_LARGEST_GROWN / size, 1))
        em = font.grown(text, self.pixels(min(room, free)), self.pixels(_EM * size), scale)
        text = font.shortened(text, self.pixels(room), em)
        picture = font.render(text, colour or self.colours.text, em)
        px, py = self.point(x, y)
        px -= {"left": 0, "centre": picture.get_width() // 2, "right": picture.get_width()}[align]
        return self.surface.blit(picture, (px, py - picture.get_height() // 2))

    def paragraph(
        self,
        text: str,
        y: float,
        colour: Colour | None = None,
        *,
        lines: int,
        room: float,
        x: float = MIDDLE,
        align: Align = "centre",
        size: float = 1,
    ) -> float:
        """Write a text as high as `lines` lines at most, and give the `y` of the next line."""
        wrapped, scale = self._set(text, lines, room, size)
        for line in wrapped:
            self.text(line, x, y, colour, align, room=room, size=size * scale, scale=1)
            y += LINE * size * max(scale * _GROWN_LINE, 1)
        return y

    def paragraph_height(self, text: str, lines: int, room: float) -> float:
        wrapped, scale = self._set(text, lines, room, 1)
        return len(wrapped) * LINE * max(scale * _GROWN_LINE, 1)

    def _set(self, text: str, lines: int, room: float, size: float) -> tuple[list[str], float]:
        """Give a paragraph's lines, and how far they can grow."""
        scale = self.art.text_scale
        wrapped = self.wrap(text, room, size * scale)
        while scale > 1 and len(wrapped) * scale * _GROWN_LINE > lines + 0.3:
            scale = max(scale - 0.1, 1)
            wrapped = self.wrap(text, room, size * scale)
        if len(wrapped) > lines:
            wrapped[lines - 1 :] = [" ".join(wrapped[lines - 1 :])]
        return wrapped, scale

    def heading(self, text: str, y: float, colour: Colour | None = None, x: float = MIDDLE) -> None:
        self.text(text, x, y, colour or self.colours.accent, size=_HEADING)

    def sprite(self, picture: Surface, x: float, y: float) -> None:
        self.surface.blit(*sprites.centred(picture, *self.point(x, y)))

    def icon(self, name: str, side: float, x: float, y: float) -> None:
        self.sprite(self.art.icon(name, self.pixels(side)), x, y)

    def portrait(self, name: str, pose: str, side: float, x: float, y: float) -> None:
        self.sprite(self.art.portrait(name, pose, self.pixels(side)), x, y)

    def disc(self, radius: float, colour: Colour, x: float, y: float) -> None:
        self.sprite(shapes.disc(self.pixels(radius), colour), x, y)

    def plate(self, box: Box, fill: Colour, border: Colour | None = None) -> None:
        rect, radius = self.rect(box), self.pixels(min(box[3] / 2, 5))
        if border:
            shapes.framed(self.surface, rect, fill, border, radius, self.pixels(0.7))
        else:
            shapes.plate(self.surface, rect, fill, radius)

    def glass(self, box: Box) -> None:
        """Draw a dark pane, through which the picture behind still shows."""
        self.colours, self._sides = self.art.night, (box[0] + 3, box[0] + box[2] - 3)
        pane, night = Surface(self.rect(box).size, pygame.SRCALPHA), self.art.night
        radius, stroke = self.pixels(5), self.pixels(0.6)
        shapes.framed(pane, pane.get_rect(), night.ground, night.frame, radius, stroke)
        self.surface.blit(sprites.faded(pane, _GLASS), self.rect(box))

    def card(self, box: Box, *, sprigs: bool = True) -> None:
        """Draw a sheet of the picture book's paper."""
        art, (x, y, width, height) = self.art, box
        self.colours = paper = art.paper
        self._sides = x + 7, x + width - 7
        self.plate((x - 0.7, y - 0.7, width + 1.4, height + 2.2), paper.shadow)
        self.plate(box, paper.ground)
        self.plate((x + 2, y + 2, width - 4, height - 4), paper.ground, paper.frame)
        if art.high_contrast:
            return
        grain = sprites.texture(art.theme.pictures["paper"], self.pixels(_PAPER))
        sprites.tile_over(self.surface, grain, self.rect((x + 4, y + 4, width - 8, height - 8)))
        if sprigs:
            sprig = sprites.fitted(art.theme.pictures["sprig"], (self.pixels(_SPRIG),) * 2)
            inset = _SPRIG / 2 - 5
            self.sprite(sprig, x + inset, y + inset)
            turned = pygame.transform.flip(sprig, True, True)
            self.sprite(turned, x + width - inset, y + height - inset)

    def leave_card(self) -> None:
        """What is drawn next lies on the night again."""
        self.colours, self._sides = self.art.night, (4, WIDTH - 4)

    def hotspot(
        self,
        box: Box,
        click: Callable[[], object] | None,
        hover: Callable[[], object] | None = None,
    ) -> None:
        """A later hotspot lies on top of an earlier one."""
        self.hotspots.append(Hotspot(self.rect(box), click, hover))

    def hints(self, hints: Sequence[Hint], y: float) -> None:
        plain = [self.width_of(f"{hint.key} {hint.meaning}", SMALL) + 1 for hint in hints]
        room = self._sides[1] - self._sides[0] - _HINT_GAP * (len(hints) - 1)
        scale = max(min(self.art.text_scale, room / (sum(plain) or 1)), 1)
        x = MIDDLE - (sum(plain) * scale + _HINT_GAP * (len(hints) - 1)) / 2
        write = partial(self.text, size=SMALL * scale, scale=1)
        for hint, width in zip(hints, (each * scale for each in plain), strict=True):
            write(hint.key, x, y, self.colours.accent, "left")
            write(hint.meaning, x + width, y, self.colours.dim, "right")
            self.hotspot((x - 3, y - 6, width + 6, 12), hint.click)
            x += width + _HINT_GAP

    def hints_below(self, hints: Sequence[Hint]) -> None:
        """Draw hints at the window's dark foot. What is drawn next goes there too."""
        self.anchor(1)
        self.leave_card()
        self.hints(hints, HEIGHT - 8)
