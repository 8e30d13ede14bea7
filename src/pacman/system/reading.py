"""Gets the bytes or the text of a user's file, whatever program saved it."""

import math
import os
import re
import stat
import sys
import time
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeVar

from pacman.model.problem import InvalidFile

AnyPath = str | PathLike[str]
T = TypeVar("T")
MEGABYTE = 2**20
MAX_FILE_BYTES = MEGABYTE
LINE_END = re.compile(r"\r{0,2}\n|\r")
"""Two CRs are what Windows makes of a CRLF that is written in text mode."""
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_WESTERN = ["cp1252", "latin_1"]
"""What Windows calls "ANSI", and its twin that leaves no byte undefined."""
_PLAIN_CHARACTER = re.compile(r"[\n -~]")
_DOS_END_OF_FILE = "\x1a"
_RICH_TEXT = "{\\rtf"
RETRIES = 100 if sys.platform == "win32" else 0
_RETRY_SECONDS = 0.01
Stamp = tuple[int, int, int]


class MemoryFile(NamedTuple):
    """A file that is not on the disk. It goes wherever a path is read, and `path` is for show."""

    path: str
    data: bytes
    name_is_assumed: bool = False
    """Whether the file is from a zip that does not say in which code page its name is."""

    def __repr__(self) -> str:
        return f"MemoryFile({self.path!r})"

    def __fspath__(self) -> str:
        return self.path


class DecodedText(NamedTuple):
    text: str
    assumed_encoding: str | None = None
    """The encoding is assumed for an old code page, since the bytes cannot say which it is."""

    @property
    def caution(self) -> str:
        """What to tell the user, where the assumption makes a difference."""
        return (
            f"this file is not in UTF-8, so {self.assumed_encoding} is assumed; "
            "if its letters look wrong here, save it as UTF-8"
        )


def patiently(action: Callable[[], T]) -> T:
    """Windows denies access while another program, such as a virus scanner, has a file open."""
    for _ in range(RETRIES):
        try:
            return action()
        except PermissionError:
            time.sleep(_RETRY_SECONDS)
    return action()


def read_bytes(path: AnyPath, limit: int) -> bytes:
    """The content of a regular file of at most `limit` bytes."""
    data = path.data if isinstance(path, MemoryFile) else _from_disk(path, limit + 1)
    if len(data) > limit:
        raise too_large(os.fspath(path), limit)
    return data


def _from_disk(path: AnyPath, most: int) -> bytes:
    try:
        mode = Path(path).stat().st_mode  # Before opening: a pipe would wait for its writer.
        if stat.S_ISREG(mode):
            with patiently(lambda: Path(path).open("rb")) as file:
                return file.read(most)
    except (OSError, ValueError) as error:
        raise InvalidFile.because(os.fspath(path), f"cannot be read: {reason(error)}") from error
    kind = "a folder" if stat.S_ISDIR(mode) else "a device or a pipe"
    raise InvalidFile.because(os.fspath(path), f"this is {kind}, not a file")


def read_decoded(path: AnyPath) -> DecodedText:
    """The text of a map or a config, and whether its encoding had to be assumed."""
    data = read_bytes(path, MAX_FILE_BYTES)
    text, assumed = _decoded(data)
    if "\0" in text or text.startswith(_RICH_TEXT):
        message = "this is not a text file; save it as plain text, or as CSV from a spreadsheet"
        raise InvalidFile.because(os.fspath(path), message)
    return DecodedText(text.rstrip(_DOS_END_OF_FILE), assumed)


def _decoded(data: bytes) -> DecodedText:
    if data.isascii() and b"\0" not in data:
        return DecodedText(data.decode())
    from charset_normalizer import CharsetMatch, from_bytes  # Most files are plain ASCII.

    def rank(match: CharsetMatch) -> tuple[bool, bool]:
        """The library alone would read a tiny map as UTF-16, so what could be a map comes first."""
        text = str(match)
        return "\0" not in text and bool(_PLAIN_CHARACTER.search(text)), match.encoding == "utf_8"

    # There is no threshold, because a map looks like noise to a judge of prose.
    match = max(from_bytes(data, threshold=math.inf, cp_isolation=_UNICODE + _WESTERN), key=rank)
    return DecodedText(str(match), "Windows-1252" if match.encoding in _WESTERN else None)


def read_text(path: AnyPath) -> str:
    return read_decoded(path).text


def assumed_encoding(path: AnyPath) -> str | None:
    """Rewriting a file whose encoding was assumed may spoil its letters for good, so ask first."""
    return read_decoded(path).assumed_encoding


def is_file(path: AnyPath) -> bool:
    """Unlike `Path.is_file`, this never raises, not even for a name that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


def visible_paths(folder: Path) -> list[Path]:
    """List all that a folder does not hide, by name. One that cannot be read seems empty."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))


def too_large(file: str, limit: int) -> InvalidFile:
    size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit:,} bytes"
    return InvalidFile.because(file, f"the file is larger than the limit of {size}")


def reason(error: Exception) -> str:
    """The system's own words for a failure, without its number and file name."""
    words = getattr(error, "strerror", None) or str(error)
    return words[:1].lower() + words[1:]


def stamp_of(path: Path) -> Stamp | None:
    """A stamp changes when a file is saved. A missing file, as in mid-save, has none."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
