"""Text at any size. What the font file lacks is drawn with a system font that has it."""

import io
import logging
import math
import re
import unicodedata
import warnings
from bisect import bisect_right
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
from pygame import Surface
from pygame.font import Font

from pacman.system.reading import MemoryFile
from pacman.ui.render.cache import cached
from pacman.ui.render.sprites import blank
from pacman.ui.theme.theme import Colour, File

_Run = tuple[File, str, str]  # a font file, a script's tag, and text from left to right

_UNKNOWN = "\N{REPLACEMENT CHARACTER}"
_ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"
# A line is cut off, and a size held, at these limits. All are far beyond any screen.
_LONGEST = 1000
_WIDEST = 16384
_LARGEST = 2048
_MOST_MARKS = 3
_MARGIN = 0.31  # of the em, over and under the capitals, for accents and tails

# Tried first, in this order: the broad plain faces of Linux, Windows and macOS.
_PREFERRED = (
    *("dejavusans", "notosans", "notosanscjksc", "notosanscjkjp", "notosansarabic"),
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("arialunicodems", "arialunicode", "pingfang", "hiraginosansgb", "applesdgothicneo"),
)
# Scripts whose letters join or change places, by the first word of their Unicode names.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
_OUTLINE_TABLES = "glyf", "CFF ", "CFF2"

logging.getLogger("fontTools").setLevel(logging.CRITICAL)  # It remarks on every odd system font.


class Typeface:
    """`size` is the em in pixels. Pictures are shared between callers: copy one to change it."""

    def __init__(self, file: File, sure: str = "") -> None:
        """Text of only the `sure` characters is drawn with no look into the font's tables."""
        self._file, self._sure = file, frozenset(sure)
        self._characters_in = cache(characters_in)
        self._open = lru_cache(maxsize=12)(_open)
        self._source = lru_cache(maxsize=2048)(self._find_source)
        self._runs = lru_cache(maxsize=256)(self._split)
        self._width = lru_cache(maxsize=512)(self._measure)
        self._capitals = lru_cache(maxsize=32)(self._measure_capitals)

    def width(self, text: str, size: int) -> int:
        return self._width(text[:_LONGEST], size)

    def grown(self, text: str, width: int, size: int, scale: float) -> int:
        """`size` times `scale`, or as near to that as the text still fits."""
        if scale == 1:
            return size
        fitting = width * size // (self.width(text, size) + len(text) + 1)
        return max(min(round(size * scale), fitting), size)

    def shortened(self, text: str, width: int, size: int) -> str:
        """The text, or as much of it as fits with an ellipsis."""
        if len(text) <= _LONGEST and self.width(text, size) <= width:
            return text
        short = text[: self._fitting(text, width, size, _ELLIPSIS)].rstrip() + _ELLIPSIS
        return short if self.width(short, size) <= width else ""

    def wrap(self, text: str, width: int, size: int) -> list[str]:
        """Lines that end at newlines and spaces, and inside a word only if it is too wide."""
        lines = []
        for rest in unicodedata.normalize("NFC", text).splitlines():
            while (end := max(self._fitting(rest, width, size), 1)) < len(rest):
                space = rest.rfind(" ", 1, end + 1)
                end = space if space > 0 else end
                lines.append(rest[:end])
                if not (rest := rest[end:].lstrip(" ")):
                    break
            else:
                lines.append(rest)
        return lines

    @cached
    def render(self, text: str, colour: Colour, size: int) -> Surface:
        """One line, with the middle of the capitals at the middle of the picture."""
        return self._drawn(text, colour, size)

    @lru_cache(maxsize=24)  # noqa: B019
    def outlined(self, text: str, colour: Colour, size: int, outline: Colour) -> Surface:
        """Text that can be read over anything. Scores would push sprites out of `PICTURES`."""
        reach = max(1, round(min(size, _LARGEST) / 14))
        shadow = self._drawn(text, outline, size)
        picture = blank((shadow.get_width() + 2 * reach, shadow.get_height()), outline)
        steps = 8 if reach < 3 else 16
        for angle in (math.tau * step / steps for step in range(steps)):
            x, y = round(reach * math.cos(angle)), round(reach * math.sin(angle))
            picture.blit(shadow, (reach + x, y), None, pygame.BLEND_RGBA_MAX)
        picture.blit(self._drawn(text, colour, size), (reach, 0))
        return picture

    def _drawn(self, text: str, colour: Colour, size: int) -> Surface:
        size = min(size, _LARGEST)
        fits = self.width(text, size) <= _WIDEST
        text = text[: _LONGEST if fits else self._fitting(text, _WIDEST, size)]
        capitals = self._capitals(size)
        margin = math.ceil(_MARGIN * size)
        picture = blank((self.width(text, size), capitals + 2 * margin), colour)
        x = 0
        runs = self._runs(text)
        for file, script, run in runs:
            font = self._font(file, script, size)
            # SDL moves the baseline down when a glyph rises above the font's ascent.
            baseline = max(font.get_ascent(), _rise(font, run))
            with suppress(pygame.error):  # a run of no width, or a damaged glyph
                picture.blit(font.render(run, True, colour), (x, margin + capitals - baseline))
            x += _advance(font, run) if len(runs) > 1 else 0
        return picture

    def _measure(self, text: str, size: int) -> int:
        runs = self._runs(text)
        return sum(_advance(self._font(file, script, size), run) for file, script, run in runs)

    def _measure_capitals(self, size: int) -> int:
        return _rise(self._font(self._file, "Latn", size), "H") or round(0.7 * size)

    def _fitting(self, text: str, width: int, size: int, ending: str = "") -> int:
        """How many characters fit. The search widens from the start, so long text costs no more."""

        def measure(count: int) -> int:
            return self.width(text[:count] + ending, size)

        most, bound = min(len(text), _LONGEST - len(ending)), 32
        while bound < most and measure(bound) <= width:
            bound *= 4
        most = min(bound, most)
        fits = measure(most) <= width
        return most if fits else bisect_right(range(1, most), width, key=measure)

    def _font(self, file: File, script: str, size: int) -> Font:
        if not pygame.font.get_init():
            self._open.cache_clear()
            pygame.font.init()
        return self._open(file, script, max(1, min(size, _LARGEST)))

    def _split(self, text: str) -> list[_Run]:
        if self._sure.issuperset(text) or (text.isprintable() and self._plain.issuperset(text)):
            return [(self._file, "Latn", text)]
        letters = [self._source(char) for cluster in _left_to_right(text) for char in cluster]
        return [
            (file, script, "".join(letter[2] for letter in run))
            for (file, script), run in groupby(letters, key=lambda letter: letter[:2])
        ]

    @cached_property
    def _plain(self) -> frozenset[str]:
        """The font's own characters from before the first accent that stands alone."""
        own = self._characters_in(self._file)
        return frozenset(it for it in own if it < "\N{COMBINING GRAVE ACCENT}")

    def _find_source(self, char: str) -> _Run:
        script = _SHAPED.get(unicodedata.name(char, "").partition(" ")[0], "Latn")
        if char in self._characters_in(self._file):
            return self._file, script, char
        if unicodedata.category(char) != "Co":  # a private character differs from font to font
            for file in self._system_files:
                if char in self._characters_in(file) and self._opens(file):
                    return file, script, char
        return (self._file, "Latn", "?") if char == _UNKNOWN else self._source(_UNKNOWN)

    def _opens(self, file: File) -> bool:
        with suppress(OSError, pygame.error):
            return self._font(file, "Latn", 16).get_height() > 0
        return False

    @cached_property
    def _system_files(self) -> list[Path]:
        with warnings.catch_warnings(action="ignore"):  # pygame warns where there is no fc-list
            installed = {name for name in pygame.font.get_fonts() if name}
            names = [name for name in _PREFERRED if name in installed]
            names += sorted(installed - set(names), key=lambda name: ("sans" not in name, name))
            # Last Resort claims every character, and draws a box for each.
            files = [pygame.font.match_font(name) for name in names if "lastresort" not in name]
        return [Path(file) for file in dict.fromkeys(files) if file]


def characters_in(file: File) -> str:
    """What a font can draw. pygame.font cannot tell: it draws a box for any other character."""
    from fontTools.ttLib import TTFont  # It is slow to load, and the start does without it.

    try:
        with io.BytesIO(file.data) if isinstance(file, MemoryFile) else Path(file).open("rb") as it:
            font = TTFont(it, fontNumber=0, lazy=True)
            if "sbix" in font or not any(table in font for table in _OUTLINE_TABLES):
                return ""
            font.setGlyphOrder([".notdef"])  # Or it reads every glyph's name, which is slow.
            return "".join(map(chr, font.getBestCmap() or ()))
    except Exception:  # fontTools has no one kind of error for a damaged file.
        return ""


def _clusters(text: str) -> list[str]:
    """Split a text into its visible characters, each with its marks."""
    clusters: list[str] = []
    for char in unicodedata.normalize("NFC", text):
        kind = unicodedata.category(char)
        if char.isspace():
            clusters.append(" ")
        elif kind in ("Cc", "Cs"):
            clusters.append(_UNKNOWN)
        elif kind == "Cf" or "\ufe00" <= char <= "\ufe0f":
            continue
        elif not kind.startswith("M") or not clusters:
            clusters.append(char)
        elif len(clusters[-1]) <= _MOST_MARKS:
            clusters[-1] += char
    return clusters


def _left_to_right(text: str) -> list[str]:
    """Turns round each phrase of Arabic or Hebrew, since SDL draws from left to right."""
    clusters = _clusters(text)
    ways = "".join(_way(cluster[0]) for cluster in clusters)
    for phrase in re.finditer("R([R ]*R)?", ways):
        clusters[phrase.start() : phrase.end()] = clusters[phrase.start() : phrase.end()][::-1]
    return clusters


def _way(char: str) -> str:
    if unicodedata.bidirectional(char) in ("R", "AL"):
        return "R"
    return "L" if char.isalnum() else " "


def _open(file: File, script: str, size: int) -> Font:
    font = Font(io.BytesIO(file.data) if isinstance(file, MemoryFile) else file, size)
    with suppress(pygame.error):  # an SDL_ttf that cannot shape still draws the letters
        font.set_script(script)
    return font


def _advance(font: Font, text: str) -> int:
    with suppress(pygame.error):
        return font.size(text)[0]
    return 0


def _rise(font: Font, text: str) -> int:
    with suppress(pygame.error):
        return max((glyph[3] for glyph in font.metrics(text) if glyph), default=0)
    return 0
