"""Where a config's maps come from: anywhere on the disk, a pack's folder, or a zip in memory.

A zip is read and written in memory. Nothing is ever unpacked onto the disk.
"""

import os
import re
import stat
import struct
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from glob import glob
from io import BytesIO
from pathlib import Path
from posixpath import normpath
from typing import NamedTuple, Protocol
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pacman.content.limits import (
    MAX_PACK_BYTES,
    MAX_PACK_FILES,
    MAX_THEME_FILE_BYTES,
    MAX_ZIP_BYTES,
)
from pacman.content.wording import quoted
from pacman.model.problem import InvalidFile
from pacman.system.reading import MEGABYTE, AnyPath, MemoryFile, is_file, read_bytes

CONFIG_NAME = "config.json"
_NOTES = re.compile(r"(readme|licen[cs]e|copying|credits)(\.\w+)?", re.IGNORECASE)
_ABSOLUTE = re.compile(r"/|[A-Za-z]:")
_NEARBY = "*/*", "*/*/*", "*/*/*/*"
"""A config may lie in the user's home folder, which is too large to search to the bottom."""
_ENTRY_MARK = b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_LITTER = {"__macosx", "thumbs.db", "desktop.ini", ".ds_store"}
_DAMAGE = BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, RuntimeError


class NoSuchMap(Exception):
    """A map is not found. The error's text completes the sentence 'map is "x", but ...'."""


class Files(Protocol):
    @property
    def config(self) -> AnyPath: ...

    def find(self, written: str) -> AnyPath:
        """The map that a config names. Raises `NoSuchMap`."""

    def nested(self) -> list[str]:
        """The paths of the files in the folders beside the config."""

    def check_size(self, maps: Iterable[AnyPath]) -> None:
        """Raise `InvalidFile` if the maps are more than a pack may hold."""


class LooseFiles(NamedTuple):
    """A config on its own may name any file."""

    config: AnyPath

    def find(self, written: str) -> Path:
        folder = Path(self.config).parent
        for name in written, plain_path(written):
            if is_file(folder / name):
                return folder / name
        raise NoSuchMap(f"there is no such file in {folder.absolute()}")

    def nested(self) -> list[str]:
        return FolderFiles(Path(self.config).parent).nested()

    def check_size(self, maps: Iterable[AnyPath]) -> None:
        """Each file has a limit, and that is all."""


class FolderFiles(NamedTuple):
    folder: Path

    @property
    def config(self) -> Path:
        path = self.folder / CONFIG_NAME
        if not os.path.lexists(path):
            raise InvalidFile.because(self.folder, f"this folder is no pack: it has no {path.name}")
        if not self.holds(path):
            raise InvalidFile.because(path, "this is a link that leads out of the pack")
        return path

    def find(self, written: str) -> Path:
        name = inner_name(written)
        if not name or not is_file(path := self.folder / name):
            raise _not_in_pack(written)
        if not self.holds(path):
            raise NoSuchMap("that is a link that leads out of the pack")
        return path

    def nested(self) -> list[str]:
        # Unlike `Path.glob`, this one stays out of hidden folders.
        return [it for depth in _NEARBY for it in glob(depth, root_dir=self.folder)]  # noqa: PTH207

    def check_size(self, maps: Iterable[AnyPath]) -> None:
        size = sum(Path(path).stat().st_size for path in set(maps))
        check_unpacked_size(self.folder, size, "maps", MAX_PACK_BYTES)

    def holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.folder))


class ZipFiles(NamedTuple):
    members: Mapping[str, MemoryFile]
    """The zip's files, by their paths from the config's folder."""

    @property
    def config(self) -> AnyPath:
        return self.find(CONFIG_NAME)

    def find(self, written: str) -> MemoryFile:
        """Letter case is forgiven, as it was on the disk where most zips are made."""
        if name := inner_name(written):
            if name in self.members:
                return self.members[name]
            for other, member in self.members.items():
                if folded(other) == folded(name):
                    return member
            assumed = [other for other, member in self.members.items() if member.name_is_assumed]
            if assumed and not name.isascii():
                raise NoSuchMap(
                    "the zip seems to have its names in an old code page, for they read as "
                    f"{quoted(assumed[:3])}; make it again with the pack command, "
                    "or name its maps in the letters a to z"
                )
        raise _not_in_pack(written)

    def nested(self) -> list[str]:
        return [name for name in self.members if "/" in name]

    def check_size(self, maps: Iterable[AnyPath]) -> None:
        size = sum(len(each.data) for each in set(maps) if isinstance(each, MemoryFile))
        check_unpacked_size(self.config, size, "maps", MAX_PACK_BYTES)


def is_note(name: str) -> bool:
    """Whether a file is a read-me, a licence or credits."""
    return bool(_NOTES.fullmatch(name))


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def is_pack(path: Path) -> bool:
    return is_zip(path) or is_file(path / CONFIG_NAME)


def has_config_keys(text: str) -> bool:
    """Two keys tell this game's config from other JSON, even if the text is broken."""
    return '"numLives"' in text or '"levelNo"' in text


def is_mistakable(one: str, other: str) -> bool:
    """Whether two paths have the same file name, equally deep or in folders of one name."""
    ours, theirs = (folded(plain_path(each)).split("/") for each in (one, other))
    return ours[-1] == theirs[-1] and (len(ours) == len(theirs) or ours[-2:] == theirs[-2:])


def folded(name: str) -> str:
    """Give one form to all the names that Windows or macOS takes for the same."""
    return unicodedata.normalize("NFC", name).casefold()


def plain_path(written: str) -> str:
    """Give one form to `a/b`, `./a/b` and Windows' way to write them."""
    return normpath(written.replace("\\", "/"))


def inner_name(written: str) -> str | None:
    """A path in its plain form, or None if it leads out of the folder that it starts in."""
    name = plain_path(written)
    return None if _ABSOLUTE.match(name) or name.split("/")[0] == ".." else name


def check_unpacked_size(
    path: AnyPath, size: int, what: str = "files", limit: int = MAX_ZIP_BYTES
) -> None:
    if size > limit:
        message = f"its {what} hold {size:,} bytes in all, and the limit is {limit // MEGABYTE} MB"
        raise InvalidFile.because(os.fspath(path), message)


def _not_in_pack(written: str) -> NoSuchMap:
    if inner_name(written) is None:
        return NoSuchMap("a pack reads nothing outside itself; copy the map into it")
    return NoSuchMap("there is no such file in the pack")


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


def _entries(archive: ZipFile, path: Path) -> dict[str, ZipInfo]:
    entries: dict[str, ZipInfo] = {}
    for entry in archive.infolist():
        written = _name_of(entry)
        is_litter = any(it.startswith("._") or it.lower() in _LITTER for it in written.split("/"))
        if not written or written.endswith("/") or is_litter:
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
