"""Reads a map, from its bytes to a `Maze`. Each of the four steps has a module of its own.

1. `read_decoded` turns the bytes into text.
2. `plain_grid` finds the rows of symbols in the text.
3. A `Reading` turns the symbols into cells.
4. `find_problems` says whether the cells can be played.

For a file that is more than rows in a known legend, the importer does steps 2 and 3.
"""

import os
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pacman.content.maps.checking import find_problems
from pacman.content.maps.grid import plain_grid
from pacman.content.maps.legends import parse_legend
from pacman.content.maps.meanings import Reading
from pacman.model.bounds import MAX_LEVELS
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem, has_errors
from pacman.strategy.roster import STRATEGIES
from pacman.system.reading import MAX_FILE_BYTES, AnyPath, DecodedText, read_decoded, too_large


class MapReport(NamedTuple):
    """All that was made of a map, playable or not."""

    reading: Reading
    problems: list[Problem]

    @property
    def layout(self) -> Layout:
        return self.reading.layout


def load_map(path: AnyPath, *, legend: str | None = None) -> Maze:
    """Read a map's file in all four steps. `legend` is what `--legend` takes."""
    return _own_copy(read_decoded(path), legend, os.fspath(path), tuple(STRATEGIES))


def _own_copy(text: DecodedText, legend: str | None, file: str, hunters: tuple[str, ...]) -> Maze:
    maze = copy(_checked_map(text, legend, file, hunters))
    maze.warnings = list(maze.warnings)
    return maze


@lru_cache(maxsize=MAX_LEVELS)
def _checked_map(
    text: DecodedText, legend: str | None, file: str, hunters: tuple[str, ...]
) -> Maze:
    """The cache has a pack's maps checked once. `hunters` counts because plug-ins add letters."""
    return _playable(_inspect(text, legend, file), name=Path(file).stem).bare()


def _inspect(decoded: DecodedText, option: str | None, file: str) -> MapReport:
    """Take a text through steps 2 to 4."""
    reading = read_map(decoded.text, option, file)
    return MapReport(reading, find_problems(reading, decoded))


def read_map(text: str, option: str | None, file: str) -> Reading:
    """Take a text through steps 2 and 3. `option` is what `--legend` takes."""
    legends = parse_legend(option, file)
    known = {symbol for legend in legends for symbol in legend.meanings()}
    grid = plain_grid(text, known, file) if legends[0].is_plain else None
    if grid and not (reading := Reading(grid, legends)).unknown:
        return reading
    from pacman.content.maps.importing import import_map  # Most maps never need it.

    return import_map(text, legends, file)


def _playable(report: MapReport, name: str) -> Maze:
    if has_errors(report.problems):
        raise InvalidFile(report.problems)
    maze = Maze(report.layout.rows, name=name, legend=report.reading.legend.name)
    maze.warnings = report.problems
    maze.neighbours = report.layout.neighbours  # The checks have worked it out already.
    return maze


def parse_map(text: str, *, legend: str | None = None) -> Maze:
    """Read a map from a string. Common indentation is dropped."""
    if len(text) > MAX_FILE_BYTES:
        raise too_large("<map>", MAX_FILE_BYTES)
    report = _inspect(DecodedText(text.removeprefix("\N{BOM}")), legend, "<map>")
    return _playable(report, name="map").prepared()


def inspect_map(path: AnyPath, *, legend: str | None = None) -> MapReport:
    """Read and check a map file. This raises `InvalidFile` only if it holds no grid."""
    return _inspect(read_decoded(path), legend, os.fspath(path))


_last_copy = lru_cache(maxsize=1)(_own_copy)


def current_map(path: AnyPath, legend: str | None = None) -> Maze:
    """Load a map, but give the last maze again, with its graphs, if its file is unchanged."""
    return _last_copy(read_decoded(path), legend, os.fspath(path), tuple(STRATEGIES))
