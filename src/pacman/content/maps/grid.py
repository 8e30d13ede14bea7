"""Step 2 of reading a map: the rectangle of symbols in its text, and where each one stood."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from pacman.content.limits import MAX_SIDE
from pacman.model.problem import Problem
from pacman.system.reading import LINE_END

TEXT = "text"
RULE = re.compile(r"([-=~_*+`])\1{2,}")
"""A line that people draw to set things apart."""


def plain_grid(text: str, known: Collection[str], file: str) -> "Grid | None":
    """Find the grid of a file that is only a rectangle of `known` characters, and no other."""
    lines = [line._replace(cells=line.text, fields=line.text) for line in file_lines(text)]
    rows = [line for line in lines if line.text.strip(" ")]
    texts = [row.text.rstrip(" ") for row in rows]
    if not rows or not set().union(*texts) <= {*known}:
        return None
    indent, end = min(len(it) - len(it.lstrip(" ")) for it in texts), max(map(len, texts))
    # A gap may part two maps, and a line of spaces as wide as the map is a row of floor.
    is_whole = rows == lines[rows[0].number - 1 : rows[-1].number]
    is_rectangle = rows == [line for line in lines if len(line.text) >= end]
    # Spaces in nearly every row may be separators, and a rule above or below may be no row.
    is_packed = sum(" " not in it[indent:] and len(it) == end for it in texts) >= min(len(rows), 2)
    has_rule = any(RULE.fullmatch(it.strip()) for it in (texts[0], texts[-1]))
    fits = max(end - indent, len(rows)) <= MAX_SIDE
    if is_whole and is_rectangle and is_packed and fits and not has_rule:
        return Grid(file, text, TEXT, rows, indent, end - indent, separator="")
    return None


class FileLine(NamedTuple):
    """One line of a file, cut into cells."""

    number: int
    start: int
    """The offset of the line's first field in the file's text."""
    text: str
    cells: Sequence[str] = ()
    fields: Sequence[str] = ()
    """The cells as they are written, with any quotes and padding."""
    separator: str = ""
    """What stands between the fields, as in a spreadsheet's file."""

    @property
    def length(self) -> int:
        """How many cells there are, up to the last that is not blank."""
        length = len(self.cells)
        while length and not self.cells[length - 1]:
            length -= 1
        return length

    def offset(self, index: int) -> int:
        """Where a cell is in the file's text. One past the last is at the end of the line."""
        before = self.start + len(self.separator.join(self.fields[:index]))
        if index >= len(self.fields):
            return before
        padding = max(self.fields[index].find(self.cells[index]), 0)
        return before + len(self.separator) * bool(index) + padding


def file_lines(text: str, offset: int = 0) -> Iterator[FileLine]:
    """The lines are not cut into cells yet. `offset` is where `text` starts in its file."""
    start = 0
    for number, line in enumerate(LINE_END.split(text), 1):
        start = text.index(line, start)
        yield FileLine(number, offset + start, line)
        start += len(line)


class Grid(NamedTuple):
    """The rows of a map, before its symbols have meanings."""

    file: str
    text: str
    """The file's text, or nothing if the cells have no place in it."""
    form: str
    """The kind of file, as a message would say it."""
    lines: Sequence[FileLine]
    """The file's line for each row."""
    indent: int
    """Blank cells left of every row, which are no part of it."""
    width: int
    warnings: Sequence[Problem] = ()
    """The warnings say what was left out of the grid."""
    separator: str | None = None
    """The text between the cells, or None if the game could not write a file of this form."""
    is_contained: bool = False
    """Whether the grid was found in an array or a Tiled map."""

    def symbols(self) -> list[list[str]]:
        """The rows, all of one width, with a space for each blank or missing cell."""
        rows = (line.cells[self.indent : self.indent + self.width] for line in self.lines)
        return [[cell or " " for cell in row] + [" "] * (self.width - len(row)) for row in rows]

    def row_widths(self) -> list[int]:
        """How many tiles each row has before it is padded."""
        return [min(len(line.cells) - self.indent, self.width) for line in self.lines]

    def placed(self, problem: Problem) -> Problem:
        """The problem with its file, and with the line and column of its tile."""
        if problem.tile is None:
            return problem._replace(file=self.file)
        x, y = problem.tile
        if not self.text:
            return problem._replace(file=self.file, finding=f"tile ({x}, {y}): {problem.finding}")
        offset = self.lines[y].offset(self.indent + x)
        above = LINE_END.split(self.text[:offset])
        quote = above[-1] + LINE_END.split(self.text[offset:], 1)[0]
        return problem._replace(
            file=self.file, line=len(above), column=len(above[-1]) + 1, quote=quote
        )
