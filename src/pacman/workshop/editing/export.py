"""Copies a whole pack: into a zip to hand on, or into a folder in which it can be edited."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

from pacman.content.config.loading import config_inputs, load_config, read_config
from pacman.content.json_document import JsonDocument
from pacman.content.limits import MAX_ZIP_BYTES
from pacman.content.packs.files import (
    CONFIG_NAME,
    FolderFiles,
    NoSuchMap,
    ZipFiles,
    check_unpacked_size,
    inner_name,
    is_note,
    is_zip,
    unzipped,
    zipped,
)
from pacman.content.packs.listing import file_title, open_files
from pacman.content.packs.themes import THEME_IN_PACK, ThemeFiles, theme_in
from pacman.content.verdict import Verdict, check_files
from pacman.model.problem import InvalidFile, Problem
from pacman.system.atomic import check_output, unused_path, write_output, write_with_folders
from pacman.system.reading import MAX_FILE_BYTES, AnyPath, assumed_encoding, read_bytes, too_large
from pacman.workshop.editing.pack_draft import PackDraft
from pacman.workshop.editing.pack_parts import encoded_config, write_theme
from pacman.workshop.editing.saving import NeedsConsent

_WEB_ADDRESS = re.compile(r"https?://")
CheckTheme = Callable[[ThemeFiles], Sequence[Problem]]
"""Only the window's code can look inside pictures and sounds."""


class Exported(NamedTuple):
    levels: int
    files: int
    warnings: Sequence[Problem]


def export_pack(folder: Path, output: Path, check_theme: CheckTheme) -> Exported:
    """Write a pack's zip, or raise `InvalidFile` with all that is wrong and write nothing."""
    if not folder.is_dir():
        raise InvalidFile.because(folder, "this is not a folder; name the one that holds the pack")
    if not is_zip(output):
        raise InvalidFile.because(output, "cannot be written: a pack's name must end in .zip")
    verdict = check_files(str(folder), FolderFiles(folder))
    theme = theme_in(FolderFiles(folder))
    verdict = _usable(
        verdict._replace(problems=[*verdict.problems, *(check_theme(theme) if theme else ())])
    )
    check_output(output, _paths_in(folder))
    files = pack_contents(folder)
    data = zip_within_limits(files, output)
    # As whoever gets it will read it: a map with a name like litter's would be lost on the way.
    _usable(check_files(str(output), ZipFiles(unzipped(data, output))))
    write_output(output, data)
    return Exported(verdict.levels or 0, len(files), verdict.problems)


def pack_contents(folder: Path) -> dict[str, bytes]:
    """All that travels: the config, the maps, the notes and the theme."""
    files = {
        it.relative_to(folder).as_posix(): read_bytes(it, MAX_FILE_BYTES)
        for it in _paths_in(folder)
    }
    files[CONFIG_NAME] = _without_local_paths(folder) or files[CONFIG_NAME]
    if theme := theme_in(FolderFiles(folder)):
        files |= {f"{THEME_IN_PACK}/{name}": data for name, data in theme.contents().items()}
    return files


def zip_within_limits(files: Mapping[str, bytes], path: Path) -> bytes:
    check_unpacked_size(path, sum(map(len, files.values())))
    if len(data := zipped(files)) > MAX_ZIP_BYTES:
        raise too_large(str(path), MAX_ZIP_BYTES)
    return data


def _paths_in(folder: Path) -> list[Path]:
    return [path for path in config_inputs(folder) if path != folder] + notes_in(folder)


def _without_local_paths(folder: Path) -> bytes | None:
    """The config with each `map` inside the pack and no local `$schema`, or None if it is so."""
    file, maps = folder / CONFIG_NAME, load_config(folder).map_files
    document = JsonDocument.read(file)
    data: Any = deepcopy(document.value)
    if not _WEB_ADDRESS.match(data.get("$schema") or "https://"):
        del data["$schema"]
    for part in data, *data["levels"]:
        if isinstance(written := part.get("map"), str) and written and maps[written].stands_in:
            part["map"] = Path(maps[written].path).relative_to(folder).as_posix()
    if data == document.value:
        return None
    if assumed_encoding(file):
        message = "its paths must be rewritten for the zip, and it is not UTF-8; save it as UTF-8"
        raise InvalidFile.because(file, message)
    return encoded_config(data)


def notes_in(folder: Path) -> list[Path]:
    """A read-me, a licence and credits travel with a pack."""
    notes = []
    for name in sorted(path.name for path in folder.iterdir() if is_note(path.name)):
        with suppress(NoSuchMap):
            notes.append(FolderFiles(folder).find(name))
    return notes


def _usable(verdict: Verdict) -> Verdict:
    if not verdict.ok:
        raise InvalidFile(verdict.problems)
    return verdict


def copy_pack(source: Path, packs_folder: Path) -> PackDraft:
    """Copy a pack under a name of its own, so that it can be told from the original."""
    files = open_files(source)
    config = read_config(files, file_title(source))
    wanted: dict[str, AnyPath] = {}
    if isinstance(files, ZipFiles):
        wanted |= {name: f for name, f in files.members.items() if len(f.data) <= MAX_FILE_BYTES}
    else:
        wanted |= {path.name: path for path in notes_in(source)}
    for written, file in config.map_files.items():
        if not file.missing:  # Under the name as written: a disk may be stricter than a zip.
            wanted[inner_name(written) or Path(os.fspath(file.path)).name] = file.path
    wanted.pop(CONFIG_NAME, None)
    folder, name = unused_path(packs_folder, config.title), f"{config.title} (copy)"
    if theme := theme_in(files):
        write_theme(theme.contents(), folder)
    # The config comes last, so that half a copy is not taken for a pack.
    for inner, path in *wanted.items(), (CONFIG_NAME, files.config):
        write_with_folders(folder / inner, read_bytes(path, MAX_FILE_BYTES))
    with suppress(NeedsConsent):  # A config in an old code page stays as it is.
        PackDraft(folder).set(None, {("name",): name})
    return PackDraft(folder)
