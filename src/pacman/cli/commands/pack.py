"""The `pack` command: checks a pack's folder, and writes it as a zip."""

import argparse
from pathlib import Path

from pacman.cli.options.files import check_theme
from pacman.cli.output import warn
from pacman.content.wording import counted
from pacman.model.problem import printable
from pacman.workshop.editing.export import export_pack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="FOLDER", type=Path, help="it holds a config.json and its maps")
    add("-o", "--output", metavar="FILE.zip", type=Path, required=True, help="the file to write")


def run(args: argparse.Namespace) -> int:
    levels, files, warnings = export_pack(args.folder, args.output, check_theme)
    warn(warnings)
    print(printable(f"{args.output}: {counted(levels, 'level')} in {counted(files, 'file')}"))
    return 0
