"""The `edit` command: opens the map editor, or the pack editor."""

import argparse
import os
from pathlib import Path

from pacman.cli.errors import UsageError
from pacman.cli.game_options import default_catalogue
from pacman.cli.legend_option import add_legend_option
from pacman.files.catalogue import MapCatalogue, is_config, is_pack
from pacman.files.config import load_config
from pacman.files.pack_files import CONFIG_NAME
from pacman.files.reading import is_file
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.workshop.document import Document


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "map",
        nargs="?",
        metavar="MAP",
        help="a map's path or name, the path for a new one, or a pack",
    )
    parser.add_argument(
        "--pack", action="store_true", help="start a new pack, in the folder MAP if given"
    )
    add_legend_option(parser)


def run(args: argparse.Namespace) -> int:
    catalogue = default_catalogue()
    if args.map and _is_a_packs_config(Path(args.map)):
        args.map = str(Path(args.map).parent)
    if args.pack or (args.map and _is_for_a_pack(args.map, catalogue)):
        return _edit_pack(args)
    document = _open(args.map, args.legend, catalogue) if args.map else Document.new(catalogue)

    from pacman.ui.app import App
    from pacman.ui.editor.scene import Editor, offer_rescue
    from pacman.ui.launch import WindowOptions, run_window

    def begin(app: App) -> None:
        app.push(Editor(app, document))
        offer_rescue(app)

    return run_window(begin, WindowOptions(theme=args.theme))


def _is_a_packs_config(path: Path) -> bool:
    """A config with only one map stands for that map."""
    if path.name != CONFIG_NAME or not is_file(path):
        return False
    return load_config(path).has_level_maps


def _is_for_a_pack(name: str, catalogue: MapCatalogue) -> bool:
    """A folder that is no pack does not hide a map of the same name."""
    if name.endswith(("/", os.sep)) or is_pack(Path(name)):
        return True
    return os.path.isdir(name) and catalogue.find(name) == Path(name)  # noqa: PTH112


def _edit_pack(args: argparse.Namespace) -> int:
    path = Path(args.map) if args.map else None
    if args.legend:
        raise UsageError("--legend is for a map: a pack names its own in its config")
    if path and (is_pack(path) or is_file(path)):
        if not is_pack(path):
            raise UsageError(f"--pack needs a folder, and {path} is a file")
        load_config(path)  # Its problems are better read here than in the window.

    from pacman.ui.app import App
    from pacman.ui.editor.pack_scene import edit_pack
    from pacman.ui.editor.scene import offer_rescue
    from pacman.ui.launch import WindowOptions, run_window

    def begin(app: App) -> None:
        edit_pack(app, path)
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
        config = load_config(source)
        source, legend = config.existing_map_path(), legend or config.legend
    return Document.open(source, catalogue, legend)
