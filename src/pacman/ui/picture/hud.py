"""The plates round the board: the facts of the game, and who and what is in it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from pacman.ui.render import shapes
from pacman.ui.render.art import FIREFLIES, Art
from pacman.ui.render.sprites import centred
from pacman.ui.theme.theme import Colour

# In layout units.
ROW_HEIGHT, FACT_HEIGHT = 25, 31
_PADDING, _GUIDE_ROW, _GUIDE_ICON = 5, 36, 19
_MOST_ICONS, _METER_STEPS = 5, 50
_FIGURES = "0123456789,:"


class Fact(NamedTuple):
    label: str
    value: str
    icon: str = ""
    """A clip that shows a small count in place of the number."""
    seat: int | None = None
    """The seat whose fact it is. It then has that player's badge and colour."""
    share: float | None = None
    """How full its meter is, if it has one."""


def meter(label: str, value: str, share: float) -> Fact:
    """A meter moves in steps, so that it is not drawn anew in every frame."""
    return Fact(label, value, share=math.ceil(min(share, 1) * _METER_STEPS) / _METER_STEPS)


class Hud:
    """Facts in a row or in a column. Each is drawn again only when it changes."""

    def __init__(self, art: Art, rect: Rect, unit: float, count: int, *, in_row: bool) -> None:
        self.rect, self._art, self._unit = rect, art, unit
        padding = round(_PADDING * unit)
        inner = rect.inflate(-2 * padding, -2 * (_stroke(unit) if in_row else padding))
        width, height = (inner.w // count, inner.h) if in_row else (inner.w, inner.h // count)
        self._slots = [
            Rect(inner.x + n * width * in_row, inner.y + n * height * (not in_row), width, height)
            for n in range(count)
        ]
        self._value_size = round(min(height * 0.44, 15 * unit))
        self._shown: Sequence[Fact] = ()

    def draw(self, surface: Surface, facts: Sequence[Fact], fresh: bool) -> list[Rect]:
        if fresh:
            _draw_plate(surface, self._art, self.rect, self._unit)
        elif facts == self._shown:
            return []
        shown, self._shown = self._shown, facts
        return [
            self._draw_fact(surface, fact, self._slots[place])
            for place, fact in enumerate(facts)
            if fresh or fact != shown[place]
        ]

    def _draw_fact(self, surface: Surface, fact: Fact, slot: Rect) -> Rect:
        art, night, font = self._art, self._art.night, self._art.font
        small, large = max(round(7 * self._unit), 10), self._value_size
        small = font.grown(fact.label, slot.w - small * 2, small, min(art.text_scale, 1.3))
        surface.set_clip(slot)
        surface.blit(shapes.solid(slot.size, night.ground), slot)
        mark = 0 if fact.seat is None else small * 3 // 2
        if font.width(fact.label, small) > slot.w - mark:
            small = max(small * 4 // 5, 9)
        label = font.render(font.shortened(fact.label, slot.w - mark, small), night.dim, small)
        drawn = surface.blit(
            *centred(label, slot.centerx + mark // 2, slot.centery - large * 5 // 8)
        )
        colour = night.text
        if fact.seat is not None:
            colour, picture = (
                art.cast_colour(FIREFLIES[fact.seat]),
                art.badge(fact.seat, small * 8 // 7),
            )
            surface.blit(picture, picture.get_rect(midleft=(drawn.left - mark, drawn.centery)))
        y = slot.centery + large * 3 // 10
        if fact.share is not None:
            self._draw_meter(surface, fact.share, slot, y + large * 9 // 16)
        if fact.icon and fact.value.isdecimal() and 0 < (count := int(fact.value)) <= _MOST_ICONS:
            icon, pitch = art.icon(fact.icon, large * 9 // 10), min(large, slot.w // count)
            for place in range(count):
                surface.blit(*centred(icon, slot.centerx + (2 * place + 1 - count) * pitch // 2, y))
        else:
            self._draw_value(surface, fact.value, colour, slot, y)
        surface.set_clip(None)
        return slot

    def _draw_meter(self, surface: Surface, share: float, slot: Rect, top: int) -> None:
        night, height = self._art.night, max(round(self._unit * 2), 3)
        bar = Rect(
            slot.x + slot.w // 8, min(top, slot.bottom - height * 3 // 2), slot.w * 3 // 4, height
        )
        shapes.plate(surface, bar, night.highlight, height)
        if share:
            bar.w = max(round(bar.w * share), height)
            shapes.plate(surface, bar, night.accent, height)

    def _draw_value(self, surface: Surface, value: str, colour: Colour, slot: Rect, y: int) -> None:
        """A number is put together from its figures, which is quicker than setting it anew."""
        font, size = self._art.font, self._value_size
        parts = [value] if value.strip(_FIGURES) else value
        pictures = [font.render(part, colour, size) for part in parts]
        if (width := sum(map(Surface.get_width, pictures))) > slot.w:
            pictures = [font.render(value, colour, size * slot.w // width)]
            width = pictures[0].get_width()
        x = slot.centerx - width // 2
        for picture in pictures:
            surface.blit(picture, (x, y - picture.get_height() // 2))
            x += picture.get_width()


class GuideEntry(NamedTuple):
    """A line of the legend: a cast member, or a thing to collect."""

    picture: Surface
    name: str
    note: str


def guide_icon_side(unit: float) -> int:
    return round(_GUIDE_ICON * unit)


def draw_guide(
    surface: Surface, art: Art, entries: Sequence[GuideEntry], wing: Rect, unit: float
) -> None:
    """Draw as many entries as fit, each with its note if there is room for that."""
    scale = art.text_scale
    row, padding, icon = (
        round(_GUIDE_ROW * unit * scale),
        round(_PADDING * unit),
        guide_icon_side(unit),
    )
    entries = entries[: (wing.h - 2 * padding) // row]
    if not entries:
        return
    plate = Rect(0, 0, wing.w, len(entries) * row + 2 * padding)
    plate.center = wing.center
    _draw_plate(surface, art, plate, unit)
    font, night = art.font, art.night
    large, small = round(9 * unit), round(max(6.6 * unit, 10) * (1 + scale) / 2)
    left = plate.x + icon + padding * 3 // 2
    room = plate.right - padding * 2 // 3 - left
    for place, entry in enumerate(entries):
        y = plate.y + padding + place * row + row // 2
        surface.blit(*centred(entry.picture, plate.x + padding * 3 // 4 + icon // 2, y))
        notes = font.wrap(entry.note, room, small)
        fitting = large * room // (font.width(entry.name, large) + large // 2)
        size = max(min(round(large * scale), fitting), small)
        lines = [font.render(font.shortened(entry.name, room, size), night.text, size)]
        lines += [font.render(note, night.dim, small) for note in notes if len(notes) <= 3 * scale]
        pitch = small * 9 // 8
        y -= (len(lines) - 1) * pitch // 2
        for number, line in enumerate(lines):
            surface.blit(
                line, line.get_rect(midleft=(left, y + number * pitch + (number > 0) * small // 4))
            )


def _draw_plate(surface: Surface, art: Art, rect: Rect, unit: float) -> None:
    night = art.night
    shapes.framed(surface, rect, night.ground, night.frame, round(_PADDING * unit), _stroke(unit))


def _stroke(unit: float) -> int:
    return max(round(unit / 2), 1)
