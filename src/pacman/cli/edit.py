"""The `edit` command: opens the map editor."""

import argparse
import os
from pathlib import Path

from pacman.cli.game_options import default_catalogue
from pacman.cli.legend_option import add_legend_option
from pacman.files.catalogue import MapCatalogue, is_config
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.workshop.document import Document


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "map", nargs="?", metavar="MAP", help="a map's path or name, or the path for a new one"
    )
    add_legend_option(parser)


def run(args: argparse.Namespace) -> int:
    catalogue = default_catalogue()
    document = _open(args.map, args.legend, catalogue) if args.map else Document.new(catalogue)

    from pacman.ui.app import App
    from pacman.ui.editor.scene import Editor, offer_rescue
    from pacman.ui.launch import WindowOptions, run_window

    def begin(app: App) -> None:
        app.push(Editor(app, document))
        offer_rescue(app)

    return run_window(begin, WindowOptions(theme=args.theme))


def _open(name: str, legend: str | None, catalogue: MapCatalogue) -> Document:
    try:
        source = catalogue.source(name)
    except InvalidFile:
        path = Path(name)
        # A bare word is more likely a map's name misspelt than the name of a new file.
        if is_config(path) or not path.suffix or not os.path.isdir(path.parent):  # noqa: PTH112
            raise
        return Document.new(catalogue, path=path, legend=legend)
    if isinstance(source, Maze):
        return Document.new(catalogue, source.rows, f"my-{source.name}")
    if is_config(source):
        from pacman.files.config import load_config  # pydantic is slow to import.

        config = load_config(source)
        source, legend = config.existing_map_path(), legend or config.legend
    return Document.open(source, catalogue, legend)
