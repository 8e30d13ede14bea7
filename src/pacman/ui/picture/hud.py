"""The HUD, which tells how a game stands in pictures and a few words, on the dusk round a maze."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from pygame import BLEND_RGBA_MAX, SRCALPHA, Rect, Surface

from pacman.model.geometry import Size
from pacman.ui.render import shapes, sprites
from pacman.ui.render.art import FIREFLIES, Art
from pacman.ui.render.cache import cached
from pacman.ui.theme.theme import Colour

Rows = list[list[Surface]]
"""Rows of pictures, from the top down. Each row is centred."""

NOTE = 0.58
"""The size of a note's letters, against that of a fact's figures."""
_MOST_LIVES_SHOWN, _LEAST_EM = 5, 7


@dataclass(frozen=True)
class Fact(ABC):
    """One thing that the HUD shows. It is drawn again only when it differs from the last."""

    width: ClassVar[float] = 1
    """The fact's share of the HUD's row, against the others'."""

    @abstractmethod
    def rows(self, art: Art, em: int, room: Size) -> Rows:
        """Make the fact's pictures. `em` is the size of a figure in pixels."""

    def draw(self, surface: Surface, art: Art, em: int, place: Rect) -> None:
        picture = stacked(self.rows(art, em, place.size))
        if not place.contains(picture.get_rect(center=place.center)):
            picture = sprites.scaled(picture, picture.get_rect().fit(place).size)
        if picture.get_height() > 1:  # A shadow keeps the land from crowding the words.
            surface.blit(_shadow(place.size, art.night.shadow), place)
        surface.blit(picture, picture.get_rect(center=place.center))


@dataclass(frozen=True)
class Count(Fact):
    """A figure, with a picture before it and a note under it if it needs them."""

    value: str
    note: str = ""
    icon: str = ""
    seat: int | None = None
    """The seat whose figure it is. It then has that player's badge and colour."""

    def rows(self, art: Art, em: int, room: Size) -> Rows:
        colour, before = art.night.text, [art.icon(self.icon, em)] if self.icon else []
        if self.seat is not None:
            colour = art.cast_colour(FIREFLIES[self.seat])
            before = [art.badge(self.seat, em * 2 // 3)]
        figure = lettering(art, self.value, em, colour)
        line = [*before, gap(em // 5 * len(before)), figure]
        return [line, *note_rows(art, self.note, em, room)]


@dataclass(frozen=True)
class Lives(Fact):
    """A small firefly for each life. With None the lives are endless."""

    count: int | None
    width = 0.9

    def rows(self, art: Art, em: int, room: Size) -> Rows:
        life = art.icon("life", em * 5 // 4)
        if self.count and self.count <= _MOST_LIVES_SHOWN:
            return [[life] * self.count]
        words = "\N{INFINITY}" if self.count is None else str(self.count)
        return [[life, lettering(art, words, em)]]


@dataclass(frozen=True)
class Way(Fact):
    """The way to a goal, as a path that lights up from one picture to another."""

    share: float
    note: str
    icon: str
    goal: str = ""
    width = 1.7

    def rows(self, art: Art, em: int, room: Size) -> Rows:
        ends = [art.icon(name, em) for name in (self.icon, self.goal) if name]
        size = max(min(room[0] - em * len(ends) - em // 2, em * 7), em), em * 3 // 4
        path = _path(size, art.night.faint, 0.1).copy()
        lit = round(size[0] * min(self.share, 1))
        path.blit(_path(size, art.night.accent, 1), (0, 0), (0, 0, lit, size[1]))
        if 0 < lit < size[0]:
            spark = shapes.glow(size[1], art.night.text, 1.4)
            path.blit(spark, spark.get_rect(centerx=lit).clamp(path.get_rect()))
        return [[ends[0], path, *ends[1:]], *note_rows(art, self.note, em, room)]


@cached
def _path(size: Size, colour: Colour, brightness: float) -> Surface:
    picture, (width, height) = sprites.blank(size, colour), size
    haze = shapes.glow(height * 3 // 4, colour, brightness / 12)
    for stamp in haze, shapes.disc(height // 16 + 1, colour):
        for x in range(height // 3, width - height // 3):
            y = height * (0.5 + 0.13 * math.sin(x / height * 2.2))
            picture.blit(*sprites.centred(stamp, x, round(y)))
    return picture


@dataclass(frozen=True)
class Caption(Fact):
    """What there is to say just now. It stands beside the maze or under it, never over it."""

    words: str = ""
    hint: str = ""

    def rows(self, art: Art, em: int, room: Size) -> Rows:
        width, height = room
        size, accent = round(em * art.text_scale * 0.62), art.night.accent
        if width < 6 * height:
            title = fitted_lines(art, self.words, em, (width, height // 2), accent)
            rest = height - len(title) * em * 5 // 4
            return title + fitted_lines(art, self.hint, size, (width, rest))
        title = fitted_lines(art, self.words, em, (width // (1 + bool(self.hint)), height), accent)
        before = [stacked(title), gap(em * bool(self.hint))] if title else []
        lines = fitted_lines(art, self.hint, size, (width - _width(before), height))
        return [[*before, stacked(lines)]]


@dataclass(frozen=True)
class Legend(Fact):
    """Some hunters or things: each with its picture, its name and a note."""

    notes: tuple[tuple[str, str], ...] = ()
    """Each one's identifier, and what is said of it."""

    def rows(self, art: Art, em: int, room: Size) -> Rows:
        (width, height), side, rows = room, em * 3 // 2, []
        shown = self.notes[: height // (em * 2)] if width > 3 * em > 3 else ()
        for name, note in shown:
            box, is_thing = width - side, name in art.theme.clips
            words = Surface((box, min(height // len(shown), em * 7 // 2)), SRCALPHA)
            colour = art.night.accent if is_thing else art.cast_colour(name)
            lines = fitted_lines(art, art.theme.title(name), em * 2 // 3, (box, em), colour)
            size, rest = round(em * NOTE * art.text_scale), words.get_height() - em
            block = stacked(lines + fitted_lines(art, note, size, (box, rest)), 0)
            words.blit(block, block.get_rect(midleft=words.get_rect().midleft))
            small = side * 7 // 8
            picture = art.icon(name, small) if is_thing else art.portrait(name, "walk", small)
            rows.append([picture, gap(side // 8), words])
        return rows


@cached
def _shadow(size: Size, colour: Colour) -> Surface:
    return sprites.scaled(shapes.glow(min(size), colour, 0.7), size)


def stacked(rows: Rows, align: float = 0.5) -> Surface:
    """Join rows into one picture. `align` is 0 to set them at the left, and 0.5 to centre them."""
    heights = [max(map(Surface.get_height, row), default=0) for row in rows]
    width = max(map(_width, rows), default=0)
    picture, top = Surface((max(width, 1), max(sum(heights), 1)), SRCALPHA), 0
    for row, height in zip(rows, heights, strict=True):
        left = round((width - _width(row)) * align)
        for part in row:
            picture.blit(
                part, (left, top + (height - part.get_height()) // 2), None, BLEND_RGBA_MAX
            )
            left += part.get_width()
        top += height
    return picture


def lettering(art: Art, text: str, em: int, colour: Colour | None = None) -> Surface:
    """A line of text that can be read on any ground."""
    return art.font.outlined(text, colour or art.night.text, em, art.night.shadow)


def fitted_lines(art: Art, text: str, em: int, room: Size, colour: Colour | None = None) -> Rows:
    """A text in lines, with letters as near to `em` as lets all of it fit the room."""
    font, (width, height) = art.font, room

    def fits(size: int) -> bool:
        longest = max((font.width(word, size) for word in text.split()), default=0)
        lines = font.wrap(text, width - size // 4, size)
        return longest <= width - size // 4 and len(lines) * size * 4 // 3 <= height

    size = next(filter(fits, range(em, _LEAST_EM, -max(em // 16, 1))), _LEAST_EM)
    return [[lettering(art, it, size, colour)] for it in font.wrap(text, width - size // 4, size)]


def note_rows(art: Art, note: str, em: int, room: Size) -> Rows:
    size = round(em * NOTE * art.text_scale)
    box = room[0], max(room[1] - em * 4 // 3, size * 4 // 3)
    return fitted_lines(art, note, size, box)


def gap(width: int) -> Surface:
    return Surface((width, 1), SRCALPHA)


def _width(row: Sequence[Surface]) -> int:
    return sum(map(Surface.get_width, row))
