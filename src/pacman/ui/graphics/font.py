"""The pixel font. It takes any text: what it has no glyph for is drawn as a box."""

import json
import unicodedata
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from pacman.files.catalogue import RESOURCES
from pacman.ui.graphics.colours import BACKGROUND, Colour

HEIGHT = 12
"""Pixels at scale 1, with room for accents and tails. Capitals fill rows 3 to 9."""
_SPACING = 1
_UNKNOWN = "\N{REPLACEMENT CHARACTER}"
_ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"


class Font:
    def __init__(self) -> None:
        self._sheet = pygame.image.load(RESOURCES / "font.png")
        glyphs = json.loads((RESOURCES / "font.json").read_bytes())["glyphs"]
        self._glyphs = {char: Rect(x, 0, width, HEIGHT) for char, (x, width) in glyphs.items()}
        self.render = lru_cache(maxsize=96)(self._render)
        self.outlined = lru_cache(maxsize=32)(self._outlined)

    def width(self, text: str, scale: int = 1) -> int:
        return max(sum(glyph.w + _SPACING for glyph in self._spell(text)) - _SPACING, 0) * scale

    def shortened(self, text: str, width: int, scale: int = 1) -> str:
        """The text, or as much of it as fits with an ellipsis."""
        if self.width(text, scale) <= width:
            return text
        return text[: self._fitting(text, width // scale - self.width(_ELLIPSIS) - 1)] + _ELLIPSIS

    def wrap(self, text: str, width: int, scale: int = 1) -> list[str]:
        lines = []
        while (end := max(self._fitting(text, width // scale), 1)) < len(text):
            space = text.rfind(" ", 1, end + 1)
            end = space if space > 0 else end
            lines.append(text[:end])
            text = text[end:].lstrip(" ")
        return [*lines, text] if text else lines

    def _render(self, text: str, colour: Colour, scale: int) -> Surface:
        picture = Surface((self.width(text), HEIGHT), pygame.SRCALPHA)
        x = 0
        for glyph in self._spell(text):
            picture.blit(self._sheet, (x, 0), glyph)
            x += glyph.w + _SPACING
        picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
        return _enlarged(picture, scale)

    def _outlined(self, text: str, colour: Colour, scale: int) -> Surface:
        """Text that can be read over anything."""
        picture = Surface((self.width(text) + 2, HEIGHT + 2), pygame.SRCALPHA)
        dark = self._render(text, BACKGROUND, 1)
        picture.blits([(dark, (x, y)) for x in range(3) for y in range(3)], False)
        picture.blit(self._render(text, colour, 1), (1, 1))
        return _enlarged(picture, scale)

    def _fitting(self, text: str, width: int) -> int:
        """How many characters fit in `width`."""
        for count, char in enumerate(text):
            width -= self.width(char) + _SPACING
            if width < -_SPACING:
                return count
        return len(text)

    def _spell(self, text: str) -> list[Rect]:
        unknown = self._glyphs[_UNKNOWN]
        return [self._glyphs.get(char, unknown) for char in unicodedata.normalize("NFC", text)]


def _enlarged(picture: Surface, scale: int) -> Surface:
    width, height = picture.get_size()
    return pygame.transform.scale(picture, (width * scale, height * scale))
