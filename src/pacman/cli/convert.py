"""The `convert` command: writes a map in another legend."""

import argparse

from pacman.cli.map_argument import add_map_and_output, maze_from
from pacman.files.atomic import write_output
from pacman.files.legends import ASCII, DIGITS, GARDEN, GARDEN_SUFFIX, LEGENDS, is_garden_file
from pacman.files.writing import format_map, needs_garden, separator_for
from pacman.model.problem import InvalidFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_and_output(parser)
    parser.add_argument(
        "--to",
        choices=LEGENDS,
        help=f"the legend to write (default: garden for a *{GARDEN_SUFFIX} file, "
        "digits for a map in ascii, or else ascii)",
    )


def run(args: argparse.Namespace) -> int:
    maze = maze_from(args, in_place=True)
    to_garden_file = is_garden_file(args.output.name)
    usual = GARDEN if to_garden_file else DIGITS if maze.legend == ASCII.name else ASCII
    target = LEGENDS[args.to] if args.to else usual
    if needs_garden(maze.rows, target):
        message = (
            f"the {target.name} legend has no garden tiles; "
            f"end the name in {GARDEN_SUFFIX} to keep them"
        )
        raise InvalidFile.because(str(args.output), message)
    if to_garden_file and target is DIGITS:
        message = f"a *{GARDEN_SUFFIX} file is read in the garden legend, and not in digits"
        raise InvalidFile.because(str(args.output), message)
    text = format_map(maze.rows, target, separator_for(args.output))
    write_output(args.output, text.encode())
    return 0
