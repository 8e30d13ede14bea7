"""Writes a grid of cells as the text of a map file."""

import re
from pathlib import Path

from pacman.files.legends import ASCII, DIGITS, Legend
from pacman.files.names import name_of
from pacman.model.cell import Cell, Rows
from pacman.model.garden import GARDEN_CELLS

_SEPARATORS = {".csv": ",", ".tsv": "\t"}
_SIDE_BY_SIDE = re.compile(r"\S\S")
_HORIZONTAL, _VERTICAL = "1", "2"
_CORNERS = {(-1, -1): "3", (1, -1): "4", (-1, 1): "5", (1, 1): "6"}
"""By the way that the corner's two arms point."""


def separator_for(path: Path) -> str:
    """What a file of that name is expected to have between its cells."""
    return _SEPARATORS.get(path.suffix.lower(), "")


def needs_garden(rows: Rows, legend: Legend = ASCII) -> bool:
    """Whether they hold a garden tile for which `legend` has no character."""
    return any(not legend.character(cell) for cell in GARDEN_CELLS & set().union(*rows))


def format_map(rows: Rows, legend: Legend, separator: str = "") -> str:
    """Text that reads back as the same rows.

    Raises `ValueError` if the user's own characters leave none for one of the cells.
    """
    characters = {cell: _character(cell, legend) for cell in set().union(*rows)}
    lines = [[characters[cell] for cell in row] for row in rows]
    if legend.name == DIGITS.name and Cell.WALL not in legend.own.values():
        walls = {
            (x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell is Cell.WALL
        }
        for x, y in walls:
            if (digit := _wall_digit(walls, x, y)) not in legend.own:
                lines[y][x] = digit
    # Bare spaces all down one side would be read as indentation or as trailing spaces.
    if separator and separator not in legend.own:
        return "".join(separator.join(line).replace(" ", '" "') + "\n" for line in lines)
    has_margin = any(all(line[side] == " " for line in lines) for side in (0, -1))
    # And spaces between all its cells would be read as separators.
    is_spaced = 2 * sum(not _SIDE_BY_SIDE.search("".join(line)) for line in lines) >= len(lines)
    quote = '"' if has_margin or (is_spaced and any(" " in line for line in lines)) else ""
    return "".join(f"{quote}{''.join(line)}{quote}\n" for line in lines)


def _character(cell: Cell, legend: Legend) -> str:
    character = legend.character(cell)
    if character is None:
        raise ValueError(
            f"the legend has no character left for {name_of(cell)}; give it one with --legend"
        )
    return character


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
