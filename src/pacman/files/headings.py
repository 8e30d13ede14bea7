"""Tells a title or a size line above a map from its first row."""

import re
from collections.abc import Sequence
from itertools import takewhile

from pacman.files.legends import Legend
from pacman.files.lines import BLANK, Line
from pacman.model.cell import Cell

_SIZE = re.compile(r"\d{1,3}(?:[\s,;xX*\N{MULTIPLICATION SIGN}]+\d{1,3}){0,2}")
_WORD = re.compile(r"[^\W\d_]{3}")
_MOST_HEADINGS = 20
_BUILDING_CELLS = {Cell.WALL, Cell.FLOOR, Cell.PELLET, Cell.DOOR}


def find_headings(lines: Sequence[Line], legend: Legend) -> list[Line]:
    """The first of `lines`, none of them blank, that are not rows of the map.

    The lower half of the file shows what a row is like, even in a legend that is not known.
    """
    middle = len(lines) // 2
    meanings = legend.meanings()
    width = max(line.length for line in lines[middle:])
    unknown_below = {cell for line in lines[middle:] for cell in line.cells} - meanings.keys()
    familiar = unknown_below | meanings.keys()
    building = unknown_below | {char for char in meanings if meanings[char] in _BUILDING_CELLS}

    def is_heading(line: Line) -> bool:
        if len(line.cells) < width and _SIZE.fullmatch(line.text.strip()):
            return True
        cells = [cell for cell in line.cells if cell != BLANK]
        if familiar.issuperset(cells):
            return False
        is_mostly_text = 2 * sum(cell in building for cell in cells) <= len(cells)
        if line.length == width:
            return is_mostly_text and len(set(cells)) > 2
        return is_mostly_text or bool(_WORD.search(line.text))

    return list(takewhile(is_heading, lines[: min(middle, _MOST_HEADINGS)]))
