"""Gets the bytes or the text of a user's file, whatever program saved it."""

import codecs
import os
import re
import stat
import sys
import time
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeVar

from pacman.files.limits import MAX_FILE_BYTES, MEGABYTE
from pacman.model.problem import InvalidFile

AnyPath = str | PathLike[str]
T = TypeVar("T")

LINE_END = re.compile(r"\r{0,2}\n|\r")
"""Two CRs are what Windows makes of a CRLF that is written in text mode."""

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16's, with which it begins.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_DOS_END_OF_FILE = "\x1a"
_RICH_TEXT = "{\\rtf"
RETRIES = 100 if sys.platform == "win32" else 0
_RETRY_SECONDS = 0.01


class MemoryFile(NamedTuple):
    """A file that is not on the disk. It goes wherever a path is read, and `path` is for show."""

    path: str
    data: bytes

    def __repr__(self) -> str:
        return f"MemoryFile({self.path!r})"

    def __fspath__(self) -> str:
        return self.path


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
                data = file.read(most)
    except (OSError, ValueError) as error:
        raise InvalidFile.because(os.fspath(path), f"cannot be read: {reason(error)}") from error
    if not stat.S_ISREG(mode):
        kind = "a folder" if stat.S_ISDIR(mode) else "a device or a pipe"
        raise InvalidFile.because(os.fspath(path), f"this is {kind}, not a file")
    return data


def read_text(path: AnyPath) -> str:
    """The text of a map or a config."""
    text = _decode(read_bytes(path, MAX_FILE_BYTES))
    if "\0" in text or text.startswith(_RICH_TEXT):
        message = "this is not a text file; save it as plain text, or as CSV from a spreadsheet"
        raise InvalidFile.because(os.fspath(path), message)
    return text.rstrip(_DOS_END_OF_FILE)


def is_file(path: AnyPath) -> bool:
    """Unlike `Path.is_file`, this never raises, not even for a name that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


def too_large(file: str, limit: int) -> InvalidFile:
    size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit:,} bytes"
    return InvalidFile.because(file, f"the file is larger than the limit of {size}")


def reason(error: Exception) -> str:
    """The system's own words for a failure, without its number and file name."""
    words = getattr(error, "strerror", None) or str(error)
    return words[:1].lower() + words[1:]


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # UTF-16 without a mark: the high byte of nearly every character is zero.
    for encoding, high_bytes in ("utf-16-le", data[1::2]), ("utf-16-be", data[::2]):
        if high_bytes.count(0) > len(high_bytes) * 0.9:
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # What Windows calls "ANSI".
