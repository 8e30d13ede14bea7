"""The `edit` command: opens the map editor, or the pack editor."""

import argparse
import os
from pathlib import Path

from pacman.cli.options.files import add_legend_option, default_catalogue
from pacman.cli.output import UsageError
from pacman.content.config.loading import load_config
from pacman.content.maps.catalogue import MapCatalogue, is_config
from pacman.content.packs.files import CONFIG_NAME, is_pack
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.system.reading import is_file
from pacman.workshop.editing.document import Document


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
    is_for_pack = args.pack or (args.map and _is_for_a_pack(args.map, catalogue))
    subject = _pack_path(args) if is_for_pack else _document(args.map, args.legend, catalogue)

    from pacman.ui.launch import WindowOptions, run_window
    from pacman.ui.scenes.menus.routes import Routes

    def begin(go_to: Routes) -> None:
        if isinstance(subject, Document):
            go_to.edit_map(subject)
        else:
            go_to.edit_pack(subject)
        go_to.offer_rescue()

    return run_window(begin, WindowOptions(theme=args.theme))


def _is_a_packs_config(path: Path) -> bool:
    """A config with only one map stands for that map."""
    return path.name == CONFIG_NAME and is_file(path) and load_config(path).has_level_maps


def _is_for_a_pack(name: str, catalogue: MapCatalogue) -> bool:
    """A folder that is no pack does not hide a map of the same name."""
    if name.endswith(("/", os.sep)) or is_pack(Path(name)):
        return True
    return os.path.isdir(name) and catalogue.find(name) == Path(name)  # noqa: PTH112


def _pack_path(args: argparse.Namespace) -> Path | None:
    path = Path(args.map) if args.map else None
    if args.legend:
        raise UsageError("--legend is for a map: a pack names its own in its config")
    if path and is_pack(path):
        load_config(path)  # Its problems are better read here than in the window.
    elif path and is_file(path):
        raise UsageError(f"--pack needs a folder, and {path} is a file")
    return path


def _document(name: str | None, legend: str | None, catalogue: MapCatalogue) -> Document:
    if not name:
        return Document.new(catalogue)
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
        source, legend = Path(config.map_file(1)), legend or config.legend
    return Document.open(source, catalogue, legend)
