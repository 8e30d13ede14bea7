"""The `generate` command: writes a new maze."""

import argparse
import re
import sys
from pathlib import Path

from pacman.files.atomic import check_output, write_output
from pacman.files.legends import ASCII
from pacman.files.maps import parse_map
from pacman.files.writing import format_map, separator_for
from pacman.model.geometry import Size
from pacman.modes.factory import draw_seed
from pacman.workshop.generator import MAX_SIDE, MIN_SIDE, generate_text

_SIZE = re.compile(r"\s*(\d{1,9})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,9})\s*")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", type=Path, required=True, help="the file to write")
    add("--size", type=_size, default="28x31", metavar="WxH", help="in tiles (default: 28x31)")
    add("--seed", type=int, metavar="N", help="the same seed and size give the same maze")


def run(args: argparse.Namespace) -> int:
    check_output(args.output)
    width, height = args.size
    seed = draw_seed() if args.seed is None else args.seed
    rows = parse_map(generate_text(width, height, seed)).rows
    write_output(args.output, format_map(rows, ASCII, separator_for(args.output)).encode())
    if args.seed is None:  # Not on standard output, where the maze itself may be going.
        print(f"drew seed {seed}", file=sys.stderr)
    return 0


def _size(text: str) -> Size:
    match = _SIZE.fullmatch(text)
    if not (match and all(MIN_SIDE <= int(side) <= MAX_SIDE for side in match.groups())):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a width and a height from {MIN_SIDE} to {MAX_SIDE}, as in 28x31"
        )
    return int(match[1]), int(match[2])
