"""Checks a map, or a config and its maps, and sums up whatever could be read of them."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pacman.content.config.loading import read_config, salvage_config
from pacman.content.maps.catalogue import MapCatalogue, is_config
from pacman.content.maps.legends import GARDEN
from pacman.content.maps.loading import inspect_map
from pacman.content.maps.meanings import Reading
from pacman.content.packs.files import Files
from pacman.content.packs.listing import open_files
from pacman.model.cell import Cell
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem, has_errors
from pacman.system.jobs import in_steps


class MapSummary(NamedTuple):
    """The defaults stand for a map that could not be read."""

    map: str | None = None
    legend: str | None = None
    width: int | None = None
    height: int | None = None
    pellets: int = 0
    power_pellets: int = 0
    pacman: Tile | None = None
    ghosts: Sequence[str] = ()
    guessed: bool = False
    symbols: Sequence[dict[str, object]] = ()
    """Each `symbol` with its `count` and `meaning`, if any of them is guessed or unknown."""
    rows: Sequence[str] = ()
    """The maze as it was read, in the garden legend, in the same case."""


class LevelSummary(NamedTuple):
    name: str | None
    goal: str
    map: MapSummary


class Verdict(NamedTuple):
    file: str
    problems: Sequence[Problem]
    map: MapSummary = MapSummary()
    levels: int | None = None
    lives: int | None = None
    name: str | None = None
    author: str | None = None
    each_level: Sequence[LevelSummary] = ()
    """The levels are listed only if they have maps of their own."""
    stand_ins: Mapping[str, str] = {}
    """The file that was read in place of each path that leads nowhere."""

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)

    @property
    def guessed(self) -> bool:
        return self.map.guessed or any(level.map.guessed for level in self.each_level)


def check_file(file: str, catalogue: MapCatalogue, legend: str | None = None) -> Verdict:
    try:
        source = catalogue.source(file)
        if isinstance(source, Maze):
            return Verdict(file, source.warnings, _summary(source.name, source.legend, source))
        if is_config(source):
            return check_files(file, open_files(source), legend)
        reading, problems = inspect_map(source, legend=legend)
        return Verdict(file, problems, _as_read(os.fspath(source), reading))
    except InvalidFile as failure:
        return Verdict(file, failure.problems)


def check_files(file: str, files: Files, legend: str | None = None) -> Verdict:
    """Check a config and all its maps, even if the config has wrong values.

    No layout is kept, since a big one takes many megabytes.
    """
    try:
        config = read_config(files, file)
        verdict = Verdict(file, config.warnings, levels=len(config.levels), lives=config.num_lives)
    except InvalidFile as failure:
        verdict = Verdict(file, failure.problems)
        try:
            config = salvage_config(files)
        except InvalidFile:
            return verdict
    problems = list(verdict.problems)
    maps: dict[str, MapSummary] = {}
    map_of = {number: config.map_of(number) or "" for number in range(1, len(config.levels) + 1)}
    for written, map_file in in_steps(config.map_files.items()):
        try:
            report = inspect_map(map_file.existing(), legend=legend or config.legend)
        except InvalidFile as failure:
            problems += failure.problems
            maps[written] = MapSummary()
        else:
            problems += report.problems
            maps[written] = _as_read(os.fspath(map_file.path), report.reading)
            for number in map_of:
                if map_of[number] == written:
                    problems += config.goal_problems(number, report.layout)
    each_level = [
        LevelSummary(level.name, level.goal.type, maps[map_of[number]])
        for number, level in enumerate(config.levels, 1)
    ]
    stand_ins = {name: os.fspath(it.path) for name, it in config.map_files.items() if it.stands_in}
    return verdict._replace(
        problems=list(dict.fromkeys(problems)),
        map=next(iter(maps.values())) if len(maps) == 1 else MapSummary(),
        name=config.name,
        author=config.author,
        each_level=each_level if config.has_level_maps else (),
        stand_ins=stand_ins,
    )


def _as_read(name: str, reading: Reading) -> MapSummary:
    summary = _summary(name, reading.legend.name, reading.layout)
    if not (reading.is_guessed or reading.unknown):
        return summary
    symbols = [
        {"symbol": symbol, "count": count, "meaning": str(reading.meanings[symbol])}
        for symbol, count in reading.counts.most_common()
    ]
    rows = reading.layout.spelled(lambda cell: GARDEN.character(cell) or "G")
    return summary._replace(guessed=reading.is_guessed, symbols=symbols, rows=rows)


def _summary(name: str, legend: str, layout: Layout) -> MapSummary:
    counts = Counter(cell for row in layout.rows for cell in row)
    return MapSummary(
        map=name,
        legend=legend,
        width=layout.width,
        height=layout.height,
        pellets=counts[Cell.PELLET] + counts[Cell.SPECIAL],
        power_pellets=counts[Cell.POWER],
        pacman=next(layout.find({Cell.PACMAN}), None),
        ghosts=[start.name for start in layout.ghost_starts],
    )
