"""Cuts lines of text into cells, however they are separated or quoted."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from math import gcd
from unicodedata import east_asian_width

from pacman.content.limits import MAX_SIDE
from pacman.content.maps.grid import FileLine

BLANK = ""
"""An empty cell or a bare space: floor inside the grid, and nothing around it."""
FEWEST_ROWS = 3
"""A map needs two walls and a corridor. Fewer rows show no pattern."""
MOST_LINES, LONGEST_LINE = 8 * MAX_SIDE, 16 * MAX_SIDE
"""These limits leave room for quotes, separators and titles. More is not read."""

_SEPARATORS = ",;\t"
_QUOTED_ROW = re.compile(r'\s*+"(.+)"\s*')
_REMARK = re.compile(r"\s(?://|<-+) ?[^\W_][^/]*$")
_DATA_WORD = re.compile(r"\s*+(?:d[bw]|\.byte|\.word|(?:\d+ )?data)\s+(?=\w+ ?,)", re.IGNORECASE)
_SPACE_LOOKALIKES = "\N{NO-BREAK SPACE}\N{FIGURE SPACE}\N{IDEOGRAPHIC SPACE}"
_MARKS = "[\u0300-\u036f\u20e3\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]*"
_GLYPH = f".{_MARKS}(?:\N{ZERO WIDTH JOINER}.{_MARKS})*"
_STYLE_MARKS = "\ufe0e\ufe0f"
_NAME_OR_NUMBER = r"-?\w{1,12}(?:\.0+)?"


Cutter = Callable[[FileLine], FileLine]


def tidied(text: str, named: Collection[str]) -> str:
    """Put a plain space for whatever only looks like one. No character moves."""
    for char in _SPACE_LOOKALIKES:
        if char not in named:
            text = text.replace(char, " ")
    return text


def without_remark(text: str) -> str:
    """A remark at the end of a row is no part of it, nor is an assembler's word before it."""
    if word := _DATA_WORD.match(text):
        text = " " * word.end() + text[word.end() :]
    remark = ("//" in text or "<-" in text) and _REMARK.search(text)
    return text[: remark.start()].rstrip() or text if remark else text


def choose_cutter(texts: Sequence[str], named: Collection[str], *, quoted: bool = False) -> Cutter:
    """The way of cutting that suits most of `texts`. What is `named` is a cell, and parts none.

    Text that was `quoted` keeps all its spaces.
    """
    for separator in _SEPARATORS:
        if separator not in named and _separated_by(separator, texts):
            return partial(_cut_at, separator, cache(_content))
    is_in_quotes = all(text.count('"') == 2 and _QUOTED_ROW.fullmatch(text) for text in texts)
    spaced = [] if is_in_quotes else _separated_by(" ", texts)
    if spaced and _spaces_part_cells(spaced, texts):
        return _spaced_cutter(spaced)
    glyphs = _glyph_pattern("".join(texts))
    return partial(_cut_plain, glyphs, quoted, '"' not in named)


def in_wide_cells(rows: Sequence[FileLine], indent: int, named: Collection[str]) -> list[FileLine]:
    """Cut anew into cells of several characters, if the legend or the border shows such cells."""
    is_plain = all(row.cells and len("".join(row.fields)) == len(row.cells) for row in rows)
    if rows[0].separator or not is_plain:
        return []
    for size in 4, 3, 2:
        lines = [_in_chunks(row, indent, size) for row in rows]
        symbols = {cell for line in lines for cell in line.cells}
        wide = {symbol for symbol in symbols if len(symbol) > 1}
        is_named = size in map(len, wide) and all(symbol in named for symbol in wide)
        if lines[0].cells and (is_named or _has_border_of_chunks(lines, symbols, size)):
            return lines
    return []


def _has_border_of_chunks(lines: Sequence[FileLine], symbols: Collection[str], size: int) -> bool:
    """The top and the sides are one symbol, and no cell is partly that wall."""
    wall, top = lines[0].cells[0], lines[0].cells
    sides = sum(
        line.length == len(top) and line.cells[0] == line.cells[len(top) - 1] == wall
        for line in lines
    )
    is_split = len(set(wall)) == 1 and any(
        wall[0] in symbol for symbol in symbols if symbol != wall
    )
    return (
        len(wall) == size
        and min(len(lines), len(top)) >= FEWEST_ROWS
        and top.count(wall) >= 0.8 * len(top)
        and sides >= 0.6 * len(lines)
        and not is_split
    )


def _in_chunks(line: FileLine, indent: int, size: int) -> FileLine:
    fields = ["".join(line.fields[x : x + size]) for x in range(indent, len(line.cells), size)]
    cells = [field.strip() for field in fields]
    return line._replace(start=line.offset(indent), cells=cells, fields=fields)


def _are_most(some: Sequence[str], texts: Sequence[str], share: float = 0.5) -> bool:
    """Lines are weighed by their length, since what is not a row is mostly short."""
    return bool(some) and sum(map(len, some)) >= share * sum(map(len, texts))


def _spaces_part_cells(spaced: Sequence[str], texts: Sequence[str]) -> bool:
    """Spaces may be floor too, but hardly between numbers, or all through a whole map."""
    written = "".join(spaced)
    if sum(map(str.isdigit, written)) > sum(map(written.count, "#%.")):
        return True
    is_whole = min(len(spaced), max(len(text.split()) for text in spaced) - 1) >= FEWEST_ROWS
    return is_whole and _are_most(spaced, texts, 0.8)


def _separated_by(separator: str, texts: Sequence[str]) -> list[str]:
    """The lines that have `separator` between their cells, or none if it is a cell itself."""
    parted = [text for text in texts if separator in text.strip()]
    if not _are_most(parted, texts):
        return []
    usual = sorted(len(text.strip()) for text in parted)[len(parted) // 2]
    walls = [t for t in texts if separator not in t.strip() and len(t.strip()) >= max(usual - 2, 3)]
    if len(walls) > 1 or texts[-1] in walls:
        return []
    cell = rf"""[^\s"'{separator}{_STYLE_MARKS}]"""
    side_by_side = re.compile(cell * 2 if separator == " " else f"{cell} *+{cell}")
    single = [text for text in parted if not side_by_side.search(text)]
    longer = _with_longer_cells(separator, parted)
    if len(longer) > len(single) and _are_most(longer, texts, 0.7):
        return longer
    return single if _are_most(single, texts) else []


def _with_longer_cells(separator: str, texts: Sequence[str]) -> list[str]:
    """The lines with the usual count of cells, which are names or numbers, or all one length."""
    rows = [text.strip().rstrip(separator).split(separator.strip(" ") or None) for text in texts]
    [(count, times)] = Counter(map(len, rows)).most_common(1)
    if times < FEWEST_ROWS or count < FEWEST_ROWS:
        return []
    symbols = {field: _content(field) for field in set().union(*rows)}
    odd = {
        field
        for field, symbol in symbols.items()
        if len(symbol) > 1 and not re.fullmatch(_NAME_OR_NUMBER, symbol)
    }
    return [
        text
        for text, row in zip(texts, rows, strict=True)
        if len(row) == count and (odd.isdisjoint(row) or max(len(symbols[f]) for f in row) <= 3)
    ]


def _cut_at(separator: str, content: Callable[[str], str], line: FileLine) -> FileLine:
    fields = line.text.split(separator)
    return line._replace(cells=list(map(content, fields)), fields=fields, separator=separator)


def _content(field: str) -> str:
    """A field without its quotes and padding. Only a space in quotes stays a space."""
    cell = field.strip().rstrip(_STYLE_MARKS)
    if len(cell) >= 2 and cell[0] == cell[-1] and cell[0] in "\"'":
        return cell[1:-1].strip() or cell[1:-1][:1]
    return cell


def _spaced_cutter(spaced: Sequence[str]) -> Cutter:
    """Cells that stand in even columns are read by column, since a space may be a cell too."""
    used = {index for text in spaced for index, char in enumerate(text) if not char.isspace()}
    start = min(used)
    pitch = gcd(*(index - start for index in used))
    if pitch >= 2:
        return partial(_cut_by, re.compile(f".{{1,{pitch}}}"))
    if len({len(text.split()) for text in spaced}) == 1:
        return partial(_cut_by, re.compile(r"\s*+\S+"))
    return partial(_cut_at, " ", cache(_content))


def _cut_by(field: re.Pattern[str], line: FileLine) -> FileLine:
    fields = field.findall(line.text)
    return line._replace(cells=list(map(_content, fields)), fields=fields)


def _glyph_pattern(text: str) -> re.Pattern[str] | None:
    """An emoji may be several characters, and takes as much room as two spaces."""
    if text.isascii():
        return None
    counts = Counter(text.replace(" ", ""))
    wide = sum(count for char, count in counts.items() if east_asian_width(char) == "W")
    spaces_pair_up = 2 * wide > counts.total() and " " not in text.replace("  ", "")
    return re.compile(f"  |{_GLYPH}" if spaces_pair_up else _GLYPH)


def _cut_plain(
    glyphs: re.Pattern[str] | None, quoted: bool, may_be: bool, line: FileLine
) -> FileLine:
    text, start = line.text, line.start
    if not quoted and may_be and (row := _QUOTED_ROW.fullmatch(text)):
        text, start, quoted = row[1], start + row.start(1), True
    space = " " if quoted else BLANK
    fields = glyphs.findall(text) if glyphs else text
    if glyphs:
        cells = [field.strip().rstrip(_STYLE_MARKS) or space for field in fields]
    else:
        chars = text if quoted else text.rstrip().ljust(len(text))
        cells = [space if char == " " else char for char in chars]
    return FileLine(line.number, start, line.text, cells, fields)
