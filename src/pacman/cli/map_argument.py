"""The MAP of a command that turns one map into another file."""

import argparse
from pathlib import Path

from pacman.cli.errors import warn
from pacman.cli.game_options import default_catalogue
from pacman.cli.legend_option import add_legend_option
from pacman.files.atomic import check_output
from pacman.files.catalogue import is_config
from pacman.files.config import config_inputs, load_config
from pacman.files.maps import load_map
from pacman.model.maze import Maze


def add_map_and_output(parser: argparse.ArgumentParser, output: str = "FILE") -> None:
    parser.add_argument("map", metavar="MAP", help="a map's path or name, or a config")
    parser.add_argument(
        "-o", "--output", metavar=output, type=Path, required=True, help="the file to write"
    )
    add_legend_option(parser)


def maze_from(args: argparse.Namespace, *, in_place: bool = False) -> Maze:
    """Read the map, or the config's map, print the warnings, and check the output.

    Only with `in_place` may the output be the map's own file.
    """
    source = default_catalogue().source(args.map)
    if isinstance(source, Maze):
        maze, configs, maps = source, [], []
    elif is_config(source):
        config = load_config(source)
        warn(config.warnings)
        maze, maps = config.load_maze(args.legend), [config.existing_map_path()]
        configs = [path for path in config_inputs(source) if path not in maps]
    else:
        maze, configs, maps = load_map(source, legend=args.legend), [], [source]
    warn(maze.warnings)
    check_output(args.output, configs if in_place else configs + maps)
    return maze
