"""The arguments that name maps and other files, and `--legend`, which says how to read a map."""

import argparse
import glob
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pacman.cli.output import UsageError, warn
from pacman.content.config.loading import config_inputs, load_config
from pacman.content.maps.catalogue import MapCatalogue, is_config
from pacman.content.maps.legends import parse_legend
from pacman.content.maps.loading import load_map
from pacman.content.names import name_of
from pacman.content.packs.themes import ThemeFiles
from pacman.model.maze import Maze
from pacman.model.problem import Problem, printable
from pacman.storage.home import Home
from pacman.system.atomic import check_output


def default_catalogue() -> MapCatalogue:
    return MapCatalogue(Home.default().maps)


def add_legend_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--legend",
        type=partial(checked_by, parse_legend),
        help="how to read the map: auto (work it out), digits, ascii, garden, or your own symbols, "
        f'as in "W={name_of("wall")},C={name_of("pellet")}"',
    )


def checked_by(parse: Callable[[str], object], text: str) -> str:
    """argparse would put words of its own in the place of a `ValueError`'s."""
    try:
        parse(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(printable(str(error))) from error
    return text


def add_map_and_output(parser: argparse.ArgumentParser, output: str = "FILE") -> None:
    parser.add_argument("map", metavar="MAP", help="a map's path or name, or a config")
    parser.add_argument(
        "-o", "--output", metavar=output, type=Path, required=True, help="the file to write"
    )
    add_legend_option(parser)


class MapArgument(NamedTuple):
    maze: Maze
    file: Path | None = None
    """A generated maze has no file."""
    config_legend: str | None = None
    """The legend that the map's config names, if there is a config."""
    area: str = ""


def map_from(args: argparse.Namespace, level: int = 1) -> MapArgument:
    """Read the map, or the config's map, and print the warnings. No config may be the output."""
    source = default_catalogue().source(args.map)
    configs: list[Path] = []
    if isinstance(source, Maze):
        found = MapArgument(source)
    elif is_config(source):
        config = load_config(source)
        warn(config.warnings)
        if level > len(config.levels):
            raise UsageError(f"there is no level {level}: {args.map} has {len(config.levels)}")
        maze, file = config.with_legend(args.legend).maze(level), Path(config.map_file(level))
        found = MapArgument(maze, file, config.legend, config.level(level).area or "")
        configs = [path for path in config_inputs(source) if path != file]
    else:
        found = MapArgument(load_map(source, legend=args.legend), source)
    if level > 1 and not configs:
        raise UsageError(f"--level is for a pack or a config, and {args.map} is a map")
    warn(found.maze.warnings)
    check_output(args.output, configs)
    return found


def expanded(patterns: Iterable[str]) -> list[str]:
    """Fill in `*` and `?`, which the shells of Windows leave to the program.

    A pattern that matches nothing stays as it is, and is reported as a missing file.
    """
    files = []
    for pattern in patterns:
        is_literal = os.path.lexists(pattern) or "\0" in pattern
        matches = [] if is_literal else glob.glob(pattern.replace("[", "[[]"))  # noqa: PTH207
        files += sorted(matches) or [pattern]
    return files


def check_theme(files: ThemeFiles) -> list[Problem]:
    from pacman.ui.theme.custom import theme_problems  # Only a theme needs pygame.

    return theme_problems(files)
