"""The MAP of a command that turns one map into another file."""

import argparse
from pathlib import Path
from typing import NamedTuple

from pacman.cli.errors import UsageError, warn
from pacman.cli.options.game import default_catalogue
from pacman.cli.options.legend import add_legend_option
from pacman.content.config.loading import config_inputs, load_config
from pacman.content.maps.catalogue import is_config
from pacman.content.maps.loading import load_map
from pacman.model.maze import Maze
from pacman.system.atomic import check_output


def add_map_and_output(parser: argparse.ArgumentParser, output: str = "FILE") -> None:
    parser.add_argument("map", metavar="MAP", help="a map's path or name, or a config")
    parser.add_argument(
        "-o", "--output", metavar=output, type=Path, required=True, help="the file to write"
    )
    add_legend_option(parser)


class MapArgument(NamedTuple):
    maze: Maze
    file: Path | None
    """None for a generated maze."""
    config_legend: str | None
    """With which its config reads it, if it has one."""
    area: str = ""


def map_from(args: argparse.Namespace, level: int = 1) -> MapArgument:
    """Read the map, or the config's map, and print the warnings. No config may be the output."""
    source, legend = default_catalogue().source(args.map), None
    configs: list[Path] = []
    area = ""
    if isinstance(source, Maze):
        maze, file = source, None
    elif is_config(source):
        config = load_config(source)
        warn(config.warnings)
        if level > len(config.levels):
            raise UsageError(f"there is no level {level}: {args.map} has {len(config.levels)}")
        maze, file = config.with_legend(args.legend).maze(level), Path(config.map_file(level))
        legend, area = config.legend, config.level(level).area or ""
        configs = [path for path in config_inputs(source) if path != file]
    else:
        maze, file = load_map(source, legend=args.legend), source
    if level > 1 and not configs:
        raise UsageError(f"--level is for a pack or a config, and {args.map} is a map")
    warn(maze.warnings)
    check_output(args.output, configs)
    return MapArgument(maze, file, legend, area)
