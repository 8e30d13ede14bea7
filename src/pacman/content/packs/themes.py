"""A theme's files, in a folder or a zip, alone or in a pack. It needs no pygame."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from pacman.content.json_document import JsonDocument
from pacman.content.limits import MAX_THEME_FILE_BYTES
from pacman.content.names import MANIFEST
from pacman.content.packs.files import (
    CONFIG_NAME,
    Files,
    FolderFiles,
    ZipFiles,
    folded,
    is_note,
    is_pack,
    is_zip,
    plain_path,
    read_zip,
)
from pacman.model.problem import InvalidFile
from pacman.system.reading import AnyPath, MemoryFile, is_file, read_bytes, read_text

THEME_IN_PACK = "theme"


class ThemeFiles(NamedTuple):
    folder: Path
    """The folder of a theme in a zip is only for show."""
    members: Mapping[str, MemoryFile] | None = None
    """A zip's files, by their folded paths from the manifest's folder."""

    def locate(self, written: str) -> Path:
        """The file that a manifest names. Links are followed, and must not lead out either."""
        portable = PureWindowsPath(written)  # It takes either kind of slash.
        try:
            path = (self.folder / portable.as_posix()).resolve()
        except (OSError, RuntimeError) as error:
            raise ValueError("this path cannot be followed") from error
        if portable.anchor or not path.is_relative_to(self.folder.resolve()):
            raise ValueError("a theme may name only files inside its own folder")
        return path

    def read(self, path: Path) -> MemoryFile:
        """Read a file whose path came from `locate`. Raises `ValueError`."""
        source: AnyPath | None = path
        if self.members is not None:
            source = self.members.get(folded(path.relative_to(self.folder.resolve()).as_posix()))
        if source is None:
            raise ValueError("there is no such file in the zip")
        try:
            return MemoryFile(str(path), read_bytes(source, MAX_THEME_FILE_BYTES))
        except InvalidFile as failure:
            raise ValueError(failure.first_error.message) from failure

    def document(self) -> JsonDocument:
        file = self.folder / MANIFEST
        try:
            manifest = self.read(self.locate(MANIFEST))._replace(path=str(file))
        except ValueError as error:
            raise InvalidFile.because(file, str(error)) from error
        return JsonDocument(read_text(manifest), str(file))

    def palettes(self) -> list[str]:
        with suppress(InvalidFile):  # Checking the theme will say what is wrong.
            if isinstance(data := self.document().value, dict):
                return list(named) if isinstance(named := data.get("palettes"), dict) else []
        return []

    def contents(self) -> dict[str, bytes]:
        """The manifest and the files that it names, but not the designer's drafts beside them."""
        names = self.members if self.members is not None else os.listdir(self.folder)  # noqa: PTH208
        files = {}
        for written in MANIFEST, *_texts(self.document().value), *filter(is_note, sorted(names)):
            with suppress(ValueError):  # Most of its texts are no paths.
                files[plain_path(written)] = self.read(self.locate(written)).data
        return files


def theme_in(files: Files) -> ThemeFiles | None:
    """The pack's own theme, if it has one."""
    if isinstance(files, ZipFiles):
        top, members = f"{THEME_IN_PACK}/", {folded(it): file for it, file in files.members.items()}
        inner = {it.removeprefix(top): file for it, file in members.items() if it.startswith(top)}
        return ThemeFiles(Path(inner[MANIFEST].path).parent, inner) if MANIFEST in inner else None
    config = Path(files.config)
    folder = config.with_name(THEME_IN_PACK)
    is_there = config.name == CONFIG_NAME and is_file(folder / MANIFEST)
    return ThemeFiles(folder) if is_there and FolderFiles(config.parent).holds(folder) else None


def open_theme(path: Path) -> ThemeFiles:
    """Open a theme by its folder, its manifest or its zip. Raises `InvalidFile`."""
    if is_zip(path) and is_file(path):
        return ThemeFiles(path, {folded(name): it for name, it in read_zip(path, MANIFEST).items()})
    folder = path.parent if path.name == MANIFEST else path
    if not is_file(folder / MANIFEST):
        raise InvalidFile.because(folder, f"this is not a folder with a {MANIFEST} in it")
    return ThemeFiles(folder)


def is_theme(path: Path) -> bool:
    """Whether the path holds a theme, and no pack."""
    try:
        open_theme(path)
    except InvalidFile:
        return False
    with suppress(InvalidFile):  # A zip without a config cannot be read as a pack.
        return not (read_zip(path) if is_zip(path) else is_pack(path))
    return True


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
