"""Reads a map in four steps: decode the file, find the grid, give meanings, and check."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pacman.files.grid import TEXT, Grid, find_grid
from pacman.files.legends import AUTO, CORRIDOR, Legend, best_legend, parse_legend
from pacman.files.limits import MAX_FILE_BYTES
from pacman.files.misreadings import (
    assumed_symbols,
    implausible,
    inferable,
    legend_option,
    uneven_rows,
    unknown_symbols,
)
from pacman.files.playability import layout_problems, pacman_reach
from pacman.files.reading import AnyPath, DecodedText, read_decoded, too_large
from pacman.model.bounds import MAX_LEVELS
from pacman.model.cell import Cell, Rows
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem, has_errors, in_file_order
from pacman.strategy.roster import STRATEGIES

__all__ = [
    "MapReport",
    "MapRows",
    "current_map",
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
    separator: str | None
    """Between the file's cells, if anything. None if the game cannot write a file of that form."""


class Reading:
    """A grid with meanings for its symbols."""

    def __init__(self, grid: Grid, legends: Sequence[Legend]) -> None:
        self.grid = grid
        self.symbols = grid.symbols()
        self.counts = Counter(chain.from_iterable(self.symbols))
        self.legend = best_legend(self.counts, legends)
        self.doubts: list[str] = []
        self.inferred: Mapping[str, Cell] = {}
        """The unknown symbols that are read as something else than floor."""
        self.layout = self._layout()

    def infer_what_is_lacking(self) -> None:
        """Look among the unknown symbols, if the map would have no moonflower or no hunter."""
        has_power, has_hunters = Cell.POWER in self.layout.cells, bool(self.layout.ghost_starts)
        if not (has_power and has_hunters):
            self.inferred = {
                symbol: cell
                for symbol in inferable(self.counts, self.legend)
                if (cell := self._guess.get(symbol))
                and ((cell is Cell.POWER and not has_power) or (cell.is_ghost and not has_hunters))
            }
        if self.inferred:
            self.layout = self._layout()

    def guessed(self) -> "Reading":
        """With the meanings worked out. Those of a legend that suits the whole grid are kept."""
        meanings = self.legend.meanings(self.counts)
        suits = self.counts.keys() <= meanings.keys() and not self._signs_of_misreading()
        return self._completed(meanings if suits else self.legend.own, self.legend.tiles)

    def with_meanings(self, meanings: Mapping[str, Cell]) -> "Reading":
        """With one for every symbol. The starts that none of them marks are placed anew."""
        if set(meanings.values()) == {Cell.WALL}:
            return Reading(self.grid, [self.legend._replace(own=meanings, tiles={})])
        return self._completed(meanings, {}, fill=False)

    def _completed(
        self, given: Mapping[str, Cell], tiles: Mapping[Tile, Cell], *, fill: bool = True
    ) -> "Reading":
        from pacman.files.guessing.meanings import NoMaze, guess_meanings  # Seldom needed.

        legend = self.legend
        try:
            guess = guess_meanings(self.symbols, given, tiles)
        except NoMaze as reason:
            message = f"the meanings cannot be worked out: {reason}"
            raise InvalidFile.because(self.grid.file, message) from reason
        meanings = guess.meanings if fill else given
        own = {s: cell for s, cell in meanings.items() if (s, cell) != (" ", Cell.FLOOR)}
        reading = Reading(self.grid, [legend._replace(name=AUTO, own=own, tiles=guess.tiles)])
        reading.doubts = guess.doubts
        return reading

    def problems(self) -> list[Problem]:
        """Placed by tile alone."""
        evidence = self.symbols, self.counts, self.layout, self.legend
        problems = unknown_symbols(*evidence, lambda: self._guess, self.inferred)
        if not has_errors(problems):  # In the wrong legend, any other finding would be noise.
            problems += implausible(*evidence)
            problems += uneven_rows(self.grid, self.layout, self.legend)
            problems += layout_problems(self.layout, self.symbols)
        return problems

    def _signs_of_misreading(self) -> bool:
        odd = implausible(self.symbols, self.counts, self.layout, self.legend)
        return bool(odd) or has_errors(layout_problems(self.layout))

    @cached_property
    def _guess(self) -> Mapping[str, Cell]:
        """What the unknown symbols seem to mean."""
        from pacman.files.guessing.meanings import NoMaze, guess_meanings

        with suppress(NoMaze):
            known = self.legend.meanings(self.counts)
            return guess_meanings(self.symbols, known, self.legend.tiles).meanings
        return {}

    def _layout(self) -> Layout:
        legend = self.legend
        meanings = dict.fromkeys(self.counts, Cell.FLOOR) | legend.meanings(self.counts)
        meanings |= self.inferred
        if Cell.PACMAN in legend.tiles.values():  # A start by tile takes the place of the file's.
            meanings |= {s: Cell.FLOOR for s, cell in meanings.items() if cell is Cell.PACMAN}
        rows = [list(map(meanings.__getitem__, row)) for row in self.symbols]
        for (x, y), cell in legend.tiles.items():
            if y >= len(rows) or x >= self.grid.width:
                size = f"{self.grid.width} x {len(rows)}"
                message = f"the legend names tile ({x}, {y}), which is outside the map of {size}"
                raise InvalidFile.because(self.grid.file, message)
            rows[y][x] = cell
        if CORRIDOR in (*legend.own.values(), *legend.tiles.values()):
            for x, y in pacman_reach(Layout(rows)):
                rows[y][x] = Cell.PELLET if rows[y][x] is CORRIDOR else rows[y][x]
            rows = [[Cell.FLOOR if cell is CORRIDOR else cell for cell in row] for row in rows]
        return Layout(rows)


def load_map(path: AnyPath, *, legend: str | None = None) -> Maze:
    """Read a map file. `legend` is what `--legend` takes."""
    return _own_copy(read_decoded(path), legend, os.fspath(path), tuple(STRATEGIES))


def current_map(path: AnyPath, legend: str | None = None) -> Maze:
    """The same, but the last maze is given again, with its graphs, if its file is unchanged."""
    return _last_copy(read_decoded(path), legend, os.fspath(path), tuple(STRATEGIES))


def _own_copy(text: DecodedText, legend: str | None, file: str, hunters: tuple[str, ...]) -> Maze:
    maze = copy(_checked_map(text, legend, file, hunters))
    maze.warnings = list(maze.warnings)
    return maze


_last_copy = lru_cache(maxsize=1)(_own_copy)


@lru_cache(maxsize=MAX_LEVELS)
def _checked_map(
    text: DecodedText, legend: str | None, file: str, hunters: tuple[str, ...]
) -> Maze:
    """So a pack's maps are checked once. `hunters` counts because plug-ins add letters."""
    maze = _playable(_inspect(text, legend, file), name=Path(file).stem)
    maze.fold()
    return maze


def parse_map(text: str, *, legend: str | None = None) -> Maze:
    """Read a map from a string. Common indentation is dropped."""
    if len(text) > MAX_FILE_BYTES:
        raise too_large("<map>", MAX_FILE_BYTES)
    report = _inspect(DecodedText(text.removeprefix("\N{BOM}")), legend, "<map>")
    return _playable(report, name="map").prepared()


def load_rows(path: AnyPath, *, legend: str | None = None) -> MapRows:
    """The cells of any file in which a grid can be made out, for drawing or mending it."""
    report = inspect_map(path, legend=legend)
    return MapRows(report.layout.rows, report.legend)


def inspect_map(path: AnyPath, *, legend: str | None = None) -> MapReport:
    """Read and check a map file. This raises `InvalidFile` only if it holds no grid."""
    return _inspect(read_decoded(path), legend, os.fspath(path))


def read_map(text: str, option: str | None, file: str) -> Reading:
    """Find the grid and give it meanings. `option` is what `--legend` takes."""
    legends = parse_legend(option, file)
    reading = Reading(find_grid(text, legends[0], file), legends)
    if reading.legend.auto:
        return reading.guessed()
    reading.infer_what_is_lacking()
    return reading


def _inspect(decoded: DecodedText, option: str | None, file: str) -> MapReport:
    reading = read_map(decoded.text, option, file)
    grid, legend, problems = reading.grid, reading.legend, reading.problems()
    if legend.auto:
        notes = [
            f"read as {legend_option(legend.spelled())}",
            *(f"unsure: {d}" for d in reading.doubts),
        ]
        problems = [*(Problem("warning", note, file) for note in notes), *problems]
    else:
        problems = _with_a_way_on(problems, reading, decoded.text, option)
    problems += assumed_symbols(reading.symbols, reading.counts, legend, decoded)
    problems = in_file_order([*grid.warnings, *map(grid.placed, problems)])
    return MapReport(reading.layout, legend, problems, grid.separator if legend.is_plain else None)


def blames_the_legend(problem: Problem) -> bool:
    """Whether other meanings for the symbols could mend it."""
    return "--legend" in problem.message and "--legend grid=2 " not in problem.message


def _with_a_way_on(
    problems: list[Problem], reading: Reading, text: str, option: str | None
) -> list[Problem]:
    """The worst that blames the legend gets the guess, provided that the guess can be played."""
    blaming = [p for p in problems if blames_the_legend(p) and "such as --" not in p.message]
    if not blaming:
        return problems
    worst, form = min(blaming, key=lambda problem: problem.severity), reading.grid.form
    way_on = "" if form == TEXT else f"; the file is {form}"
    try:
        guess = read_map(text, f"{AUTO},{option or ''}", reading.grid.file)
        if guess.layout.rows != reading.layout.rows and not has_errors(guess.problems()):
            way_on += f"; --legend {AUTO} would read it as {legend_option(guess.legend.spelled())}"
    except InvalidFile as failure:
        way_on += f"; {failure.first_error.message}" * (worst.severity == "error")
    except ValueError:  # The option was as long as it may be.
        pass
    message = worst.message.replace(" with --legend", "") if AUTO in way_on else worst.message
    return [p._replace(message=message + way_on) if p is worst else p for p in problems]


def _playable(report: MapReport, name: str) -> Maze:
    if has_errors(report.problems):
        raise InvalidFile(report.problems)
    maze = Maze(report.layout.rows, name=name, legend=report.legend.name)
    maze.warnings = report.problems
    maze.neighbours = report.layout.neighbours  # The checks have worked it out already.
    return maze
