"""The `render` command: draws a map to a PNG file."""

import argparse
import sys
from pathlib import Path

from pacman.cli.options.files import add_map_and_output, map_from
from pacman.cli.options.game import add_number, add_scale_option
from pacman.cli.output import UsageError
from pacman.content.maps.catalogue import is_config
from pacman.model.bounds import MAX_LEVELS
from pacman.model.geometry import TILE_PIXELS
from pacman.model.problem import printable
from pacman.system.atomic import check_output, write_output

MAX_SIDE = 8192


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_and_output(parser, "FILE.png")
    add_scale_option(parser, default=1)
    add_number(parser, "--level", MAX_LEVELS, "which level of a pack", default=1)


def run(args: argparse.Namespace) -> int:
    from pacman.ui.offscreen import map_png
    from pacman.ui.theme.choosing import theme_of_pack, theme_or_own

    maze, file, _, area = map_from(args, args.level)
    check_output(args.output, [file] if file else [])
    largest = MAX_SIDE // (max(maze.size) * TILE_PIXELS)
    if args.scale > largest:
        raise UsageError(f"a picture may be {MAX_SIDE} px a side: use --scale {largest} or less")
    theme, notices = theme_or_own(args.theme)
    if not args.theme and is_config(Path(args.map)):
        own, notices = theme_of_pack(Path(args.map))
        theme = own or theme
    for notice in notices:
        print(printable(notice), file=sys.stderr)
    write_output(
        args.output, map_png(maze, args.scale, theme, theme.palette(maze.name, args.level, area))
    )
    return 0
