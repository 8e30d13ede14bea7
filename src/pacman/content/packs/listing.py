"""Opens a pack's files, and lists the packs: those that come with the game, and the user's own."""

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from pacman.content.json_document import JsonDocument
from pacman.content.names import RESOURCES, loosely
from pacman.content.packs.files import (
    CONFIG_NAME,
    Files,
    FolderFiles,
    LooseFiles,
    ZipFiles,
    is_pack,
    is_zip,
    read_zip,
)
from pacman.model.problem import InvalidFile
from pacman.system.reading import AnyPath, read_text, visible_paths

GARDEN = RESOURCES / "garden"


class PackEntry(NamedTuple):
    path: Path
    title: str
    author: str | None
    levels: int
    """A pack whose config cannot be read has 0 levels."""
    bundled: bool


def open_files(path: AnyPath) -> Files:
    if os.path.isdir(path):  # noqa: PTH112
        return FolderFiles(Path(path))
    if is_zip(Path(path)):
        return ZipFiles(read_zip(Path(path)))
    return LooseFiles(path)


def list_packs(user_folder: Path | None = None) -> list[PackEntry]:
    """A broken pack is listed too, so that choosing it can say what is wrong."""
    bundled = sorted(_packs_in(RESOURCES), key=lambda path: path != GARDEN)
    own = _packs_in(user_folder) if user_folder else []
    return [pack_entry(path, path in bundled) for path in bundled + own]


def stored_name(pack: Path) -> str:
    """How a saved game or a setting names a pack. The garden's name holds in any installation."""
    return GARDEN.name if pack.absolute() == GARDEN else str(pack.absolute())


def stored_pack(name: str) -> Path:
    """The reverse of `stored_name`, even if the pack has been zipped or unpacked since."""
    # Releases 2.0 and 3.0 stored the garden's path in their own installation.
    if name == GARDEN.name or PureWindowsPath(name).parts[-3:] == GARDEN.parts[-3:]:
        return GARDEN
    return in_either_form(Path(name))


def in_either_form(path: Path) -> Path:
    """The path itself or, if nothing is there, the zip or the folder that has taken its place."""
    with suppress(OSError, ValueError):
        if not os.path.lexists(path):
            namesakes = (it for it in path.parent.iterdir() if _bare(it) == _bare(path))
            return min(namesakes, default=path)
    return path


def _bare(path: Path) -> str:
    return loosely(path.stem if is_zip(path) else path.name)


def file_title(path: Path) -> str:
    """What a pack or a config is called if it has no name."""
    path = path.resolve()
    if path.name == CONFIG_NAME:
        return path.parent.name
    return path.stem if is_zip(path) or not is_pack(path) else path.name


def _packs_in(folder: Path) -> list[Path]:
    return list(filter(is_pack, visible_paths(folder)))


def pack_entry(path: Path, bundled: bool = False) -> PackEntry:
    data: object = None
    with suppress(InvalidFile):
        data = JsonDocument(read_text(open_files(path).config), "").value
    keys = data if isinstance(data, dict) else {}
    name, author, levels = keys.get("name"), keys.get("author"), keys.get("levels")
    return PackEntry(
        path,
        name if isinstance(name, str) and name.strip() else file_title(path),
        author if isinstance(author, str) else None,
        len(levels) if isinstance(levels, list) else 0,
        bundled,
    )
