"""Cuts the lines of a map file into cells, however they are separated or quoted."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from math import gcd
from typing import NamedTuple

from pacman.files.legends import DIGITS, Legend

BLANK = ""
"""An empty cell or a bare space: floor inside the grid, and nothing around it."""

_SEPARATORS = ",;\t"
_QUOTED_ROW = re.compile(r'\s*+"(.+)"\s*')
_SOLID_RUN = re.compile(r"\d{3}")
_SPACE_LOOKALIKES = str.maketrans("\N{NO-BREAK SPACE}\N{FIGURE SPACE}\N{IDEOGRAPHIC SPACE}", "   ")


class Line(NamedTuple):
    number: int
    text: str
    cells: Sequence[str]
    fields: Sequence[str]
    """The cells as they are written, with any quotes and padding."""
    start: int = 0
    """The index in `text` of the first field."""
    separator: str = ""
    """What stands between the fields, as in a spreadsheet's file."""

    @property
    def length(self) -> int:
        """How many cells there are, up to the last that is not blank."""
        return next((n for n in range(len(self.cells), 0, -1) if self.cells[n - 1]), 0)

    def column(self, index: int) -> int:
        """Where a cell is in the text, from 1. One past the last is at the end of the line."""
        if index >= len(self.fields):
            return len(self.text) + 1
        before = sum(len(field) + len(self.separator) for field in self.fields[:index])
        return self.start + before + max(self.fields[index].find(self.cells[index]), 0) + 1


def split_lines(texts: Mapping[int, str], legend: Legend) -> list[Line]:
    """Cut each numbered line in the way that suits most of them."""
    known = legend.meanings()
    lookalikes = {code: to for code, to in _SPACE_LOOKALIKES.items() if chr(code) not in known}
    texts = {number: text.translate(lookalikes) for number, text in texts.items()}
    filled = [text for text in texts.values() if text.strip()]

    for separator in _SEPARATORS:
        if separator not in known and _are_most(_separated_by(separator, filled), filled):
            return _split_at(separator, texts)
    spaced = _separated_by(" ", filled) if legend.name == DIGITS.name else []
    # Spaces are floor too, so rows that look spaced out prove nothing above a solid wall.
    if _are_most(spaced, filled) and not _SOLID_RUN.search(filled[-1]):
        return _split_spaced(texts, spaced)
    return [_split_plain(number, text, '"' not in known) for number, text in texts.items()]


def _are_most(some: Sequence[str], texts: Sequence[str]) -> bool:
    """Half will do, as the rest may be titles."""
    return bool(some) and 2 * len(some) >= len(texts)


def _separated_by(separator: str, texts: Sequence[str]) -> list[str]:
    """The lines that are single characters with `separator` between them."""
    cell = rf"""[^\s"'{separator}]"""
    side_by_side = re.compile(cell * 2 if separator == " " else f"{cell} *+{cell}")
    return [text for text in texts if separator in text.strip() and not side_by_side.search(text)]


def _split_at(separator: str, texts: Mapping[int, str]) -> list[Line]:
    content = cache(_content)
    lines = []
    for number, text in texts.items():
        fields = text.split(separator)
        lines.append(Line(number, text, list(map(content, fields)), fields, separator=separator))
    return lines


def _content(field: str) -> str:
    """A field without its quotes and padding. Only a space in quotes stays a space."""
    cell = field.strip()
    if len(cell) >= 2 and cell[0] == cell[-1] and cell[0] in "\"'":
        return cell[1:-1].strip() or cell[1:-1][:1]
    return cell


def _split_spaced(texts: Mapping[int, str], spaced: Sequence[str]) -> list[Line]:
    """Cells that stand in even columns are read by column, since a space may be a cell too."""
    used = {index for text in spaced for index, char in enumerate(text) if not char.isspace()}
    start = min(used)
    pitch = gcd(*(index - start for index in used))
    if pitch < 2:
        return _split_at(" ", texts)
    lines = []
    for number, text in texts.items():
        fields = [text[index : index + pitch] for index in range(0, len(text), pitch)]
        lines.append(Line(number, text, [field.strip() for field in fields], fields))
    return lines


def _split_plain(number: int, text: str, may_be_quoted: bool) -> Line:
    if may_be_quoted and (row := _QUOTED_ROW.fullmatch(text)):
        return Line(number, text, list(row[1]), row[1], start=row.start(1))
    cells = [BLANK if char == " " else char for char in text.rstrip().ljust(len(text))]
    return Line(number, text, cells, text)
