"""Finds the rectangle of characters in a map file, and remembers where each one stood."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from pacman.files.headings import find_headings
from pacman.files.legends import Legend
from pacman.files.limits import MAX_SIDE
from pacman.files.lines import BLANK, Line, split_lines
from pacman.files.reading import LINE_END
from pacman.files.wording import first_of
from pacman.model.cell import Cell
from pacman.model.geometry import Tile
from pacman.model.problem import InvalidFile, Problem

_MAX_TEXT_SIDE = 8 * MAX_SIDE
"""Room for quotes, separators and titles. Text beyond this is refused before it is cut up."""
_SIZE_LIMIT = f"the limit is {MAX_SIDE} x {MAX_SIDE} tiles"


class Grid(NamedTuple):
    file: str
    lines: Sequence[Line]
    """One for each row."""
    indent: int
    """Blank cells left of every row, which are no part of it."""
    width: int
    warnings: Sequence[Problem]
    """About the lines that were left out."""

    def characters(self) -> list[list[str]]:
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
        line = self.lines[problem.tile.y]
        column = line.column(self.indent + problem.tile.x)
        return problem._replace(file=self.file, line=line.number, column=column, quote=line.text)


def find_grid(text: str, legend: Legend, file: str) -> Grid:
    lines = split_lines(_numbered_lines(text, file), legend)
    filled = [line for line in lines if any(line.cells)]
    if not filled:
        raise InvalidFile.because(file, "there is no map here: the file is empty")
    headings = find_headings(filled, legend)
    filled = filled[len(headings) :]
    indent = _common_indent(filled)
    end = max(line.length for line in filled)

    # A sheet that spells its floor out means nothing by an empty row.
    floors = {char for char, cell in legend.table.items() if cell is Cell.FLOOR}
    spells_floor = any(not floors.isdisjoint(line.cells) for line in filled)
    # Nor does one whose map was drawn away from the corner, by the rows round that map.
    own_lines = range(filled[0].number, filled[-1].number)

    def is_row(line: Line) -> bool:
        if any(line.cells):
            return True
        if line.separator:
            is_margin = indent > 0 and line.number not in own_lines
            return len(line.cells) >= end and not spells_floor and not is_margin
        return len(line.cells) == end  # Spaces to exactly the map's width are no accident.

    top = headings[-1].number if headings else 0
    rows = [line for line in lines if line.number > top and is_row(line)]
    warnings = [*_heading_warning(headings, file), *_blank_line_warning(rows, file)]
    grid = Grid(file, rows, indent, end - indent, warnings)
    _check_size(grid)
    return grid


def _numbered_lines(text: str, file: str) -> dict[int, str]:
    lines: dict[int, str] = {}
    for number, line in enumerate(LINE_END.split(text), start=1):
        if line:
            lines[number] = line
        if len(lines) > _MAX_TEXT_SIDE:
            raise InvalidFile.because(file, f"the map has too many rows; {_SIZE_LIMIT}")
    for number, line in lines.items():
        if len(line.rstrip()) > _MAX_TEXT_SIDE:
            message = f"this row is too long; {_SIZE_LIMIT}"
            raise InvalidFile([Problem("error", message, file, number, 1, quote=line)])
    return lines


def _common_indent(lines: Sequence[Line]) -> int:
    columns = map(set, zip(*(line.cells for line in lines), strict=False))
    return len(list(takewhile(lambda column: column in ({BLANK}, {"\t"}), columns)))


def _heading_warning(headings: Sequence[Line], file: str) -> Iterator[Problem]:
    if headings:
        first = headings[0]
        message = f"this line{first_of(len(headings))} looks like a title or a size, and is skipped"
        yield Problem("warning", message, file, first.number, 1, quote=first.text)


def _blank_line_warning(rows: Sequence[Line], file: str) -> Iterator[Problem]:
    count = rows[-1].number - rows[0].number + 1 - len(rows)
    for y, (above, below) in enumerate(pairwise(rows), start=1):
        if below.number > above.number + 1:
            message = (
                f"this blank line{first_of(count)} inside the map is skipped; "
                "for a row of floor, fill it to the map's width"
            )
            yield Problem("warning", message, file, above.number + 1, 1, Tile(0, y), quote="")
            return


def _check_size(grid: Grid) -> None:
    width, height = grid.width, len(grid.lines)
    if width > MAX_SIDE:
        lengths = [line.length for line in grid.lines]
        first_beyond = Tile(MAX_SIDE, lengths.index(max(lengths)))
    elif height > MAX_SIDE:
        first_beyond = Tile(0, MAX_SIDE)
    else:
        return
    message = f"the map is {width} x {height} tiles; {_SIZE_LIMIT}"
    raise InvalidFile([grid.placed(Problem("error", message, grid.file, tile=first_beyond))])
