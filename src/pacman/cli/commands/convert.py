"""The `convert` command: writes a map in another legend."""

import argparse
from contextlib import suppress
from pathlib import Path

from pacman.cli.options.files import add_map_and_output, map_from
from pacman.content.maps.legends import (
    ASCII,
    DIGITS,
    GARDEN,
    GARDEN_SUFFIX,
    LEGENDS,
    Legend,
    is_garden_file,
)
from pacman.content.maps.loading import read_map
from pacman.content.maps.writing import format_map, needs_garden, separator_for, text_in_place
from pacman.model.problem import InvalidFile
from pacman.system.atomic import is_same_file, write_output
from pacman.system.reading import assumed_encoding, read_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_and_output(parser)
    parser.add_argument(
        "--to",
        choices=LEGENDS,
        help=f"the legend to write (default: garden for a *{GARDEN_SUFFIX} file, "
        "digits for a map in ascii, or else ascii)",
    )


def run(args: argparse.Namespace) -> int:
    maze, file, config_legend, _ = map_from(args)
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
    legend = args.legend or config_legend
    if file and is_same_file(file, args.output):
        text = _rewritten(args.output, legend, target, config_legend)
    else:
        titled = _with_titles(file, legend, target, args.output) if file else None
        text = titled or format_map(maze.rows, target, separator_for(args.output))
    write_output(args.output, text.encode())
    return 0


def _with_titles(file: Path, legend: str | None, target: Legend, output: Path) -> str | None:
    """The file's own titles and remarks round the map, if the output has the same form."""
    with suppress(InvalidFile):
        old = read_map(read_text(file), legend, str(file))
        if old.grid.separator == separator_for(output) and old.grid.warnings:
            return text_in_place(old, old.layout.rows, target, output, target.name)
    return None


def _rewritten(path: Path, legend: str | None, target: Legend, config_legend: str | None) -> str:
    """The file's own text with only its map changed. Raises `InvalidFile` if more would be."""
    try:
        if assumed_encoding(path):
            raise InvalidFile.because(path, "it is not UTF-8, so its letters might be spoiled")
        old = read_map(read_text(path), legend, str(path))
        return text_in_place(old, old.layout.rows, target, path, config_legend or target.name)
    except InvalidFile as failure:
        message = f"cannot be written: {failure.first_error.message}; name another file"
        raise InvalidFile.because(path, message) from failure
