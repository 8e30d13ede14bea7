"""Turns a pack's folder into a zip to hand on."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pacman.files.atomic import check_output, write_output
from pacman.files.config import config_inputs
from pacman.files.limits import MAX_FILE_BYTES, MAX_ZIP_BYTES
from pacman.files.pack_files import FolderFiles, NoSuchMap, ZipFiles, is_zip
from pacman.files.pack_zip import unzipped, zipped
from pacman.files.reading import read_bytes, too_large
from pacman.files.verdict import Verdict, check_files
from pacman.model.problem import InvalidFile, Problem

_NOTES = re.compile(r"(readme|licen[cs]e|copying|credits)(\.\w+)?", re.IGNORECASE)


class Exported(NamedTuple):
    levels: int
    files: int
    warnings: Sequence[Problem]


def export_pack(folder: Path, output: Path) -> Exported:
    """Raises `InvalidFile` with all that is wrong with the pack, and then writes nothing."""
    if not folder.is_dir():
        raise InvalidFile.because(folder, "this is not a folder; name the one that holds the pack")
    if not is_zip(output):
        raise InvalidFile.because(output, "cannot be written: a pack's name must end in .zip")
    verdict = _usable(check_files(str(folder), FolderFiles(folder)))
    paths = [path for path in config_inputs(folder) if path != folder] + notes_in(folder)
    check_output(output, paths)
    files = {
        path.relative_to(folder).as_posix(): read_bytes(path, MAX_FILE_BYTES) for path in paths
    }
    data = zipped(files)
    if len(data) > MAX_ZIP_BYTES:
        raise too_large(str(output), MAX_ZIP_BYTES)
    # As whoever gets it will read it: a map with a name like litter's would be lost on the way.
    _usable(check_files(str(output), ZipFiles(unzipped(data, output))))
    write_output(output, data)
    return Exported(verdict.levels or 0, len(files), verdict.problems)


def notes_in(folder: Path) -> list[Path]:
    """A read-me, a licence and credits travel with a pack."""
    notes = []
    for name in sorted(path.name for path in folder.iterdir() if is_note(path.name)):
        with suppress(NoSuchMap):
            notes.append(FolderFiles(folder).find(name))
    return notes


def is_note(name: str) -> bool:
    return bool(_NOTES.fullmatch(name))


def _usable(verdict: Verdict) -> Verdict:
    if not verdict.ok:
        raise InvalidFile(verdict.problems)
    return verdict
