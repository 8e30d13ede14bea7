"""The MAP of a command that turns one map into another file."""

import argparse
from pathlib import Path

from pacman.cli.errors import warn
from pacman.cli.legend_option import add_legend_option
from pacman.files.catalogue import MapCatalogue, is_config
from pacman.files.maps import load_map
from pacman.model.maze import Maze
from pacman.storage.home import Home


def add_map_and_output(parser: argparse.ArgumentParser, output: str = "FILE") -> None:
    parser.add_argument("map", metavar="MAP", help="a map's path or name, or a config")
    parser.add_argument(
        "-o", "--output", metavar=output, type=Path, required=True, help="the file to write"
    )
    add_legend_option(parser)


def maze_from(args: argparse.Namespace) -> Maze:
    """Read the map, or the config's map, and print the warnings."""
    path = MapCatalogue(Home.default().maps).find(args.map)
    if is_config(path):
        from pacman.files.config import load_config  # pydantic is slow to import.

        config = load_config(path)
        warn(config.warnings)
        maze = config.load_maze(args.legend)
    else:
        maze = load_map(path, legend=args.legend)
    warn(maze.warnings)
    return maze
