"""Reads a map: from text to a grid of characters, to cells, to a maze that can be played."""

import os
from pathlib import Path
from typing import NamedTuple

from pacman.files.grid import find_grid
from pacman.files.legends import Legend, best_legend, parse_legend
from pacman.files.limits import MAX_FILE_BYTES
from pacman.files.misreadings import (
    doubtful_pacman,
    looks_like_a_config,
    spaced_out,
    text_at_the_edge,
    uneven_rows,
    unknown_characters,
)
from pacman.files.playability import layout_problems
from pacman.files.reading import AnyPath, read_text, too_large
from pacman.model.cell import Cell, Rows
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem, has_errors, in_file_order

__all__ = [
    "MapReport",
    "MapRows",
    "inspect_map",
    "layout_problems",
    "load_map",
    "load_rows",
    "parse_map",
]


class MapRows(NamedTuple):
    rows: Rows
    legend: Legend


class MapReport(NamedTuple):
    """All that was made of a map, playable or not."""

    layout: Layout
    legend: Legend
    problems: list[Problem]
    separator: str
    """Between the file's cells, if anything."""


def load_map(path: AnyPath, *, legend: str | None = None) -> Maze:
    """Read a map file. `legend` is what `--legend` takes."""
    return _playable(inspect_map(path, legend=legend), name=Path(path).stem)


def parse_map(text: str, *, legend: str | None = None) -> Maze:
    """Read a map from a string. Common indentation is dropped."""
    if len(text) > MAX_FILE_BYTES:
        raise too_large("<map>", MAX_FILE_BYTES)
    return _playable(_inspect(text.removeprefix("\N{BOM}"), legend, "<map>"), name="map").prepared()


def load_rows(path: AnyPath, *, legend: str | None = None) -> MapRows:
    """The cells of any file in which a grid can be made out, for drawing or mending it."""
    report = inspect_map(path, legend=legend)
    return MapRows(report.layout.rows, report.legend)


def inspect_map(path: AnyPath, *, legend: str | None = None) -> MapReport:
    """Read and check a map file. This raises `InvalidFile` only if it holds no grid."""
    return _inspect(read_text(path), legend, os.fspath(path))


def _inspect(text: str, legend_option: str | None, file: str) -> MapReport:
    if looks_like_a_config(text):
        message = "this looks like a config and not a map; a config's name must end in .json"
        raise InvalidFile.because(file, message)
    legend = best_legend(text, parse_legend(legend_option, file))
    grid = find_grid(text, legend, file)
    characters = grid.characters()
    meanings = legend.meanings({char for row in characters for char in row})
    layout = Layout([meanings.get(char, Cell.FLOOR) for char in row] for row in characters)

    problems = unknown_characters(characters, legend)
    if not has_errors(problems):  # In the wrong legend, any other finding would be noise.
        problems += doubtful_pacman(characters, legend)
        problems += text_at_the_edge(grid, characters)
        problems += spaced_out(characters, legend)
        problems += uneven_rows(grid, layout, legend)
        problems += layout_problems(layout, characters)
    problems = in_file_order([*grid.warnings, *map(grid.placed, problems)])
    return MapReport(layout, legend, problems, grid.lines[0].separator.strip(" "))


def _playable(report: MapReport, name: str) -> Maze:
    if has_errors(report.problems):
        raise InvalidFile(report.problems)
    maze = Maze(report.layout.rows, name=name, legend=report.legend.name)
    maze.warnings = report.problems
    return maze
