"""Reads and writes a pack's zip, in memory. Nothing is ever unpacked onto the disk."""

import stat
import struct
import zlib
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pacman.content.limits import MAX_PACK_FILES, MAX_THEME_FILE_BYTES, MAX_ZIP_BYTES
from pacman.content.packs.files import CONFIG_NAME, check_unpacked_size, folded, inner_name
from pacman.content.wording import quoted
from pacman.model.problem import InvalidFile
from pacman.system.reading import MemoryFile, read_bytes

_ENTRY_MARK = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_LITTER = {"__macosx", "thumbs.db", "desktop.ini", ".ds_store"}
_DAMAGE = BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, RuntimeError


def read_zip(path: Path, chief: str = CONFIG_NAME) -> dict[str, MemoryFile]:
    return unzipped(read_bytes(path, MAX_ZIP_BYTES), path, chief)


def unzipped(data: bytes, path: Path, chief: str = CONFIG_NAME) -> dict[str, MemoryFile]:
    """Each file, by its path from the folder of the one called `chief`."""
    if data.count(_ENTRY_MARK) > MAX_PACK_FILES:  # Before `ZipFile` takes the time to list them.
        raise InvalidFile.because(
            path, f"this zip has more files than the limit of {MAX_PACK_FILES:,}"
        )
    try:
        with ZipFile(BytesIO(data)) as archive:
            check_unpacked_size(path, sum(entry.file_size for entry in archive.infolist()))
            entries = _entries(archive, path)
            top = _top_folder(entries, path, chief)
            files = {}
            for name, entry in entries.items():
                if name.startswith(top):
                    inner, content = name.removeprefix(top), _content(archive, entry)
                    is_assumed = not (entry.flag_bits & _UTF8_NAME or inner.isascii())
                    files[inner] = MemoryFile(f"{path}/{name}", content, is_assumed)
            return files
    except InvalidFile:
        raise
    except _DAMAGE as error:
        what = "is damaged" if data.startswith(b"PK") else "is not a zip"
        raise InvalidFile.because(path, f"this file {what}; get or make it again") from error


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The zip has no dates, so that the same files give the same zip."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return buffer.getvalue()


def is_litter(name: str) -> bool:
    return any(part.startswith("._") or part.lower() in _LITTER for part in name.split("/"))


def _entries(archive: ZipFile, path: Path) -> dict[str, ZipInfo]:
    entries: dict[str, ZipInfo] = {}
    for entry in archive.infolist():
        written = _name_of(entry)
        if not written or written.endswith("/") or is_litter(written):
            continue
        name = inner_name(written)
        if name is None:
            fault = "leads out of the pack"
        elif name in entries:
            fault = "is in it twice"
        elif stat.S_ISLNK(entry.external_attr >> 16):
            fault = "is a link; a pack holds only plain files"
        elif entry.flag_bits & _ENCRYPTED:
            fault = "needs a password; zip it again without one"
        elif entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            # The other methods cannot be stopped at a limit while they unpack.
            fault = "is compressed in an unusual way; zip it again with Deflate"
        else:
            entries[name] = entry
            continue
        raise InvalidFile.because(path, f"in this zip, {quoted([written])} {fault}")
    return entries


def _name_of(entry: ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so.
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _top_folder(entries: Mapping[str, ZipInfo], path: Path, chief: str) -> str:
    """The config's folder with its slash, or nothing if the config lies at the very top."""
    configs = [name for name in entries if folded(name.rpartition("/")[2]) == chief]
    tops = sorted(name[: -len(chief)] for name in configs if name.count("/") <= 1)
    if not tops:
        kind = "pack" if chief == CONFIG_NAME else "theme"
        message = f"this zip is no {kind}: it has no {chief} at its top, or in a folder there"
        raise InvalidFile.because(path, message)
    if tops[0] and len(tops) > 1:
        message = f"this zip holds several packs ({quoted(tops[:3])}); zip each one by itself"
        raise InvalidFile.because(path, message)
    return tops[0]


def _content(archive: ZipFile, entry: ZipInfo) -> bytes:
    """Read no more than it takes to see that a file is too large, whatever the zip claims."""
    with archive.open(entry) as member:
        return member.read(min(entry.file_size, MAX_THEME_FILE_BYTES) + 1)
