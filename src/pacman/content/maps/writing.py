"""Writes a grid of cells as the text of a map file, a new one or one that is there."""

import re
from itertools import chain
from pathlib import Path

from pacman.content.maps.grid import TEXT
from pacman.content.maps.legends import ASCII, DIGITS, Legend
from pacman.content.maps.loading import read_map
from pacman.content.maps.meanings import Reading
from pacman.content.names import name_of
from pacman.model.cell import Cell, Rows
from pacman.model.garden import GARDEN_CELLS
from pacman.model.problem import InvalidFile
from pacman.system.reading import LINE_END, read_text

Symbols = list[list[str]]

_SEPARATORS = {".csv": ",", ".tsv": "\t"}
_SIDE_BY_SIDE = re.compile(r"\S\S")
_HORIZONTAL, _VERTICAL = "1", "2"
_CORNERS = {(-1, -1): "3", (1, -1): "4", (-1, 1): "5", (1, 1): "6"}
"""The digit of each corner, by the way that its two arms point."""


def separator_for(path: Path) -> str:
    """What a file of that name is expected to have between its cells."""
    return _SEPARATORS.get(path.suffix.lower(), "")


def needs_garden(rows: Rows, legend: Legend = ASCII) -> bool:
    """Whether the rows hold a garden tile for which `legend` has no character."""
    return any(not legend.character(cell) for cell in GARDEN_CELLS & set().union(*rows))


def format_map(rows: Rows, legend: Legend, separator: str = "", file: object = "<map>") -> str:
    """The text of a file that holds just this map.

    Raises `InvalidFile` if the user's own characters leave none for one of the cells.
    """
    lines = _joined(_symbols(rows, legend, file), legend, separator)
    return "".join(f"{line}\n" for line in lines)


def new_text(rows: Rows, legend: Legend, path: Path, option: str | None) -> str:
    """Write the text of a new file, which will be read with `option` for its `--legend`.

    Raises `InvalidFile` if it would not be read as these very rows.
    """
    return _read_back(format_map(rows, legend, separator_for(path), path), rows, path, option)


def text_in_place(old: Reading, rows: Rows, legend: Legend, path: Path, option: str | None) -> str:
    """The text of the file with `rows` in place of its `old` map, and all else that it held.

    That is its titles, remarks, separator and line ends, and the symbols of unchanged tiles.
    Raises `InvalidFile` if something would be lost, or if it would not be read as these rows.
    """
    if old.grid.separator is None:
        held = "several maps" if old.grid.form == TEXT else f"{old.grid.form} or several maps"
        raise InvalidFile.because(path, f"it holds {held}, which writing over it would lose")
    written = _joined(_with_old_symbols(old, rows, legend, path), legend, old.grid.separator)
    text = read_text(old.grid.file)
    lines = [[line] for line in LINE_END.split(text)]
    for y, row in enumerate(old.grid.lines):
        [line] = lines[row.number - 1]
        lines[row.number - 1] = [_with_remarks(line, row.text, each) for each in written[y : y + 1]]
    lines[old.grid.lines[-1].number - 1] += written[len(old.grid.lines) :]
    line_end = "\r\n" if "\r\n" in text else "\n"
    return _read_back(line_end.join(chain.from_iterable(lines)), rows, path, option)


def _read_back(text: str, rows: Rows, path: Path, option: str | None) -> str:
    read = read_map(text, option, str(path)).layout
    if read.rows == rows:
        return text
    how = f"it would be read back as {read.width} x {read.height} tiles"
    if read.size == (len(rows[0]), len(rows)):
        tiles = ((x, y) for y in range(read.height) for x in range(read.width))
        x, y = next((x, y) for x, y in tiles if rows[y][x] is not read.rows[y][x])
        how = (
            f"the {name_of(rows[y][x])} at ({x}, {y}) would be read back "
            f"as {name_of(read.rows[y][x])}"
        )
    raise InvalidFile.because(path, how + (f' with the legend "{option}"' if option else ""))


def _with_remarks(old_line: str, bare: str, row: str) -> str:
    """The new row, with the word that stood before the `bare` old one and the remark behind it."""
    word = old_line[: len(bare) - len(bare.lstrip())]
    return (word if word.strip() else "") + row + old_line[len(bare) :]


def _with_old_symbols(old: Reading, rows: Rows, legend: Legend, path: Path) -> Symbols:
    """A tile that has not changed keeps its symbol, but in another legend only an unknown one."""
    symbols, known = _symbols(rows, legend, path), old.legend.meanings()
    is_same_legend = legend.table == old.legend.table
    before = _symbols(old.layout.rows, legend, path)
    for y, (line, line_before) in enumerate(zip(symbols, before, strict=False)):
        for x, (symbol, symbol_before) in enumerate(zip(line, line_before, strict=False)):
            if symbol == symbol_before and (is_same_legend or old.symbols[y][x] not in known):
                line[x] = old.symbols[y][x]
    return symbols


def _symbols(rows: Rows, legend: Legend, file: object) -> Symbols:
    characters = {cell: _character(cell, legend, file) for cell in set().union(*rows)}
    lines = [[characters[cell] for cell in row] for row in rows]
    if legend.name == DIGITS.name and Cell.WALL not in legend.own.values():
        walls = {
            (x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell is Cell.WALL
        }
        for x, y in walls:
            if (digit := _wall_digit(walls, x, y)) not in legend.own:
                lines[y][x] = digit
    return lines


def _joined(lines: Symbols, legend: Legend, separator: str) -> list[str]:
    # Bare spaces all down one side would be read as indentation or as trailing spaces.
    if separator and separator not in legend.own:
        return [separator.join(line).replace(" ", '" "') for line in lines]
    has_margin = any(all(line[side] == " " for line in lines) for side in (0, -1))
    # And spaces between all its cells would be read as separators.
    is_spaced = 2 * sum(not _SIDE_BY_SIDE.search("".join(line)) for line in lines) >= len(lines)
    quote = '"' if has_margin or (is_spaced and any(" " in line for line in lines)) else ""
    return [f"{quote}{''.join(line)}{quote}" for line in lines]


def _character(cell: Cell, legend: Legend, file: object) -> str:
    if character := legend.character(cell):
        return character
    message = f"the legend has no character left for {name_of(cell)}; give it one with --legend"
    raise InvalidFile.because(file, message)


def _wall_digit(walls: set[tuple[int, int]], x: int, y: int) -> str:
    """The piece that follows the wall's outline, so that a thick wall is drawn hollow."""
    bends = [(dx, dy) for dx, dy in _CORNERS if (x + dx, y) in walls and (x, y + dy) in walls]
    round_floor = [(dx, dy) for dx, dy in bends if (x + dx, y + dy) not in walls]
    for corners in bends, round_floor:
        if len(corners) == 1:
            return _CORNERS[corners[0]]
    across = ((x - 1, y) in walls) + ((x + 1, y) in walls)
    down = ((x, y - 1) in walls) + ((x, y + 1) in walls)
    return _VERTICAL if down > across else _HORIZONTAL
