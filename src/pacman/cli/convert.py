"""The `convert` command: writes a map in another legend."""

import argparse

from pacman.cli.map_argument import add_map_and_output, maze_from
from pacman.files.atomic import write_output
from pacman.files.legends import LEGENDS
from pacman.files.writing import format_map, separator_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_and_output(parser)
    parser.add_argument(
        "--to", choices=LEGENDS, help="the legend to write (default: the one that MAP is not in)"
    )


def run(args: argparse.Namespace) -> int:
    maze = maze_from(args, in_place=True)
    target = args.to or next(name for name in LEGENDS if name != maze.legend)
    text = format_map(maze.rows, LEGENDS[target], separator_for(args.output))
    write_output(args.output, text.encode())
    return 0
