"""The `convert` command: writes a map in another legend."""

import argparse
from pathlib import Path

from pacman.cli.errors import warn
from pacman.cli.legend_option import add_legend_option
from pacman.files.atomic import write_output
from pacman.files.catalogue import MapCatalogue, is_config
from pacman.files.legends import LEGENDS
from pacman.files.maps import load_map
from pacman.files.writing import format_map
from pacman.model.maze import Maze
from pacman.storage.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help="a map's path or name, or a config")
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, required=True, help="the file to write"
    )
    parser.add_argument(
        "--to", choices=LEGENDS, help="the legend to write (default: the one that MAP is not in)"
    )
    add_legend_option(parser)


def run(args: argparse.Namespace) -> int:
    maze = _read(MapCatalogue(Home.default().maps).find(args.map), args.legend)
    warn(maze.warnings)
    target = args.to or next(name for name in LEGENDS if name != maze.legend)
    write_output(args.output, format_map(maze.rows, LEGENDS[target]).encode())
    return 0


def _read(path: Path, legend: str | None) -> Maze:
    if not is_config(path):
        return load_map(path, legend=legend)
    from pacman.files.config import load_config  # pydantic is slow to import.

    config = load_config(path)
    warn(config.warnings)
    return config.load_maze(legend)
