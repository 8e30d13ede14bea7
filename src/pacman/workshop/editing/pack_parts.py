"""Writes the parts of a pack: its theme, a new map, and the bytes of its config."""

import json
from pathlib import Path
from typing import Any

from pacman.content.config.loading import Config
from pacman.content.maps.legends import GARDEN_SUFFIX, parse_legend
from pacman.content.packs.files import FolderFiles, folded
from pacman.content.packs.themes import THEME_IN_PACK
from pacman.model.cell import Rows
from pacman.model.problem import InvalidFile
from pacman.system.atomic import (
    unused_path,
    write_with_folders,
)
from pacman.workshop.editing.saving import Original, copy_text


def write_theme(contents: dict[str, bytes], pack: Path) -> None:
    """The manifest comes last, so that half a copy is not taken for a theme."""
    for name, data in reversed(contents.items()):
        write_with_folders(pack / THEME_IN_PACK / name, data)


def write_map(
    folder: Path, rows: Rows, original: Original | None = None, config: Config | None = None
) -> tuple[str, str]:
    """Write a new map, and give its path as a config spells it and the remark of `copy_text`."""
    legend, maps = (config.legend, config.map_files) if config else (None, {})
    taken = {folded(Path(written).stem) for written in maps}  # A level may go by its map's name.
    name = original.path.stem if original else "map"
    path = unused_path(folder / "maps", name, GARDEN_SUFFIX, taken)
    if not FolderFiles(folder).holds(path):
        raise InvalidFile.because(path.parent, "this is a link that leads out of the pack")
    text, remark = copy_text(original, rows, parse_legend(legend, path.name)[-1], path, legend)
    write_with_folders(path, text.encode())
    return path.relative_to(folder).as_posix(), remark


def encoded_config(data: dict[str, Any]) -> bytes:
    """A lone surrogate becomes the escape that JSON has for it."""
    return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace")
