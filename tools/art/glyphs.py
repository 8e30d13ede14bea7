"""Reads the font's text art and composes the accented letters from it."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

DRAWINGS_FILE = Path(__file__).with_name("glyphs.txt")
HEIGHT = 12
CAPITAL_TOP = 3
LETTERS_TO_COMPOSE = [chr(code) for code in range(0xC0, 0x180) if chr(code).isalpha()]

CEDILLA = "\N{COMBINING CEDILLA}"
COMMA_BELOW = "\N{COMBINING COMMA BELOW}"
OGONEK = "\N{COMBINING OGONEK}"
RING = "\N{COMBINING RING ABOVE}"
DOTLESS = {"i": "\N{LATIN SMALL LETTER DOTLESS I}", "j": "\N{LATIN SMALL LETTER DOTLESS J}"}
ALIASES = {"Ð": "Đ", "\N{NO-BREAK SPACE}": " "}
PAIRS = {"Ĳ": "IJ", "ĳ": "ij", "ŉ": "'n"}


class Glyph(NamedTuple):
    width: int
    pixels: frozenset[tuple[int, int]]


def _read_block(header: str, lines: list[str]) -> dict[str, Glyph]:
    _, first_row, *labels = header.split()
    drawings = zip(*(line.split() for line in lines), strict=True)
    glyphs = {}
    for label, rows in zip(labels, drawings, strict=True):
        if len({len(row) for row in rows}) != 1:
            raise ValueError(f"The rows of {label} differ in width")
        name = re.sub(r"U\+(\w{4})", lambda match: chr(int(match[1], 16)), label)
        pixels = frozenset(
            (x, y)
            for y, row in enumerate(rows, start=int(first_row.rstrip(":")))
            for x, cell in enumerate(row)
            if cell == "#"
        )
        glyphs[name] = Glyph(len(rows[0]), pixels)
    return glyphs


def _read_drawings() -> dict[str, Glyph]:
    drawings = {}
    for block in DRAWINGS_FILE.read_text(encoding="utf-8").split("\n\n"):
        lines = [line for line in block.splitlines() if not line.startswith(";")]
        if lines:
            drawings |= _read_block(lines[0], lines[1:])
    return drawings


def _overlaid(base: Glyph, other: Glyph, right: int, down: int = 0) -> Glyph:
    """Both glyphs in one, widened to whichever side `other` sticks out."""
    indent = max(0, -right)
    pixels = {(x + indent, y) for x, y in base.pixels}
    pixels |= {(x + right + indent, y + down) for x, y in other.pixels}
    return Glyph(max(base.width, right + other.width) + indent, frozenset(pixels))


def _base_and_mark(letter: str) -> tuple[str, str]:
    base, mark = unicodedata.normalize("NFD", letter)
    # Unicode calls the Latvian comma a cedilla; on g it moves up, clear of the descender.
    if mark == CEDILLA and base in "GKLNRgklnr":
        mark = "\N{COMBINING TURNED COMMA ABOVE}" if base == "g" else COMMA_BELOW
    return base, mark


def _accented(letter: str, drawings: dict[str, Glyph]) -> Glyph:
    base_name, mark_name = _base_and_mark(letter)
    is_above = mark_name not in (CEDILLA, COMMA_BELOW, OGONEK)
    base = drawings[DOTLESS.get(base_name, base_name) if is_above else base_name]
    mark = drawings[mark_name]
    if base.width % 2 == 0:
        mark = drawings.get(f"even:{mark_name}", mark)
    spare = base.width - mark.width
    down = min(y for _, y in base.pixels) - CAPITAL_TOP if is_above else 0
    if mark_name == RING and down:
        down -= 1  # Small letters have room to keep the tall ring from touching them.
    return _overlaid(base, mark, spare if mark_name == OGONEK else spare // 2, down)


def all_glyphs() -> dict[str, Glyph]:
    """Every character of the font, in code point order."""
    drawings = _read_drawings()
    glyphs = {
        name: glyph
        for name, glyph in drawings.items()
        if len(name) == 1 and not unicodedata.combining(name)
    }
    glyphs |= {alias: glyphs[original] for alias, original in ALIASES.items()}
    for name, (first, second) in PAIRS.items():
        glyphs[name] = _overlaid(glyphs[first], glyphs[second], glyphs[first].width + 1)
    for letter in LETTERS_TO_COMPOSE:
        if letter not in glyphs:
            glyphs[letter] = _accented(letter, drawings)
    return dict(sorted(glyphs.items()))
