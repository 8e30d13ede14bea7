"""Checks a map, or a config and its map, and sums up whatever could be read of them."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pacman.files.catalogue import MapCatalogue, is_config
from pacman.files.maps import inspect_map
from pacman.model.cell import Cell
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem, has_errors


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


class Verdict(NamedTuple):
    file: str
    problems: Sequence[Problem]
    map: MapSummary = MapSummary()
    levels: int | None = None
    lives: int | None = None

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)


def check_file(file: str, catalogue: MapCatalogue, legend: str | None = None) -> Verdict:
    try:
        source = catalogue.source(file)
        if isinstance(source, Maze):
            return Verdict(file, source.warnings, _summary(source.name, source.legend, source))
        check = _check_config if is_config(source) else _check_map
        return check(file, source, legend)
    except InvalidFile as failure:
        return Verdict(file, failure.problems)


def _check_config(file: str, path: Path, legend: str | None) -> Verdict:
    from pacman.files.config import load_config, salvage_config  # pydantic is slow to import.

    try:
        config = load_config(path)
        verdict = Verdict(file, config.warnings, levels=len(config.levels), lives=config.num_lives)
    except InvalidFile as failure:
        config, verdict = salvage_config(path), Verdict(file, failure.problems)
    if not config.map:
        return verdict
    try:
        of_map = _check_map(file, config.existing_map_path(), legend or config.legend)
    except InvalidFile as failure:
        of_map = Verdict(file, failure.problems)
    return verdict._replace(problems=[*verdict.problems, *of_map.problems], map=of_map.map)


def _check_map(file: str, path: Path, legend: str | None) -> Verdict:
    layout, legend_used, problems, _ = inspect_map(path, legend=legend)
    return Verdict(file, problems, _summary(str(path), legend_used.name, layout))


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
