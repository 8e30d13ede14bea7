"""The `--legend` option of every command that reads a map."""

import argparse

from pacman.content.maps.legends import parse_legend
from pacman.content.names import name_of
from pacman.model.problem import printable


def add_legend_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--legend",
        type=legend_argument,
        help="how to read the map: auto (work it out), digits, ascii, garden, or your own symbols, "
        f'as in "W={name_of("wall")},C={name_of("pellet")}"',
    )


def legend_argument(text: str) -> str:
    try:
        parse_legend(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(printable(str(error))) from error
    return text
