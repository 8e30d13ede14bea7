"""The `render` command: draws a map to a PNG file."""

import argparse
import sys

from pacman.cli.errors import UsageError
from pacman.cli.options.game import add_scale_option
from pacman.cli.options.map_argument import add_map_and_output, map_from
from pacman.model.geometry import TILE_PIXELS
from pacman.model.problem import printable
from pacman.system.atomic import check_output, write_output

MAX_SIDE = 8192


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_and_output(parser, "FILE.png")
    add_scale_option(parser, default=1)


def run(args: argparse.Namespace) -> int:
    from pacman.ui.offscreen.pictures import map_png
    from pacman.ui.theme.choosing import theme_or_own

    maze, file, _ = map_from(args)
    check_output(args.output, [file] if file else [])
    largest = MAX_SIDE // (max(maze.size) * TILE_PIXELS)
    if args.scale > largest:
        raise UsageError(f"a picture may be {MAX_SIDE} px a side: use --scale {largest} or less")
    theme, notices = theme_or_own(args.theme)
    for notice in notices:
        print(printable(notice), file=sys.stderr)
    write_output(args.output, map_png(maze, args.scale, theme))
    return 0
