"""Checks where a file is to go, and writes it so that it is never seen, or left, half written."""

import os
import re
import shutil
import stat
import sys
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from pacman.model.problem import InvalidFile
from pacman.system.reading import patiently, reason

_STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"))
"""/dev/stdout looks like a regular file when the shell has redirected it to one."""
_WINDOWS_DEVICE = re.compile(r"(nul|con|prn|aux|(com|lpt)[1-9¹²³]|conin\$|conout\$) *(\..*)?", re.I)
_LONGEST_FILE_NAME = 40


def names_a_device(name: str) -> bool:
    """On Windows a device's name is no file, in whatever folder and with whatever suffix."""
    return bool(_WINDOWS_DEVICE.fullmatch(name))


def write_atomically(path: Path, data: bytes) -> None:
    """Give `path` its new content, or raise `OSError` and leave it as it was."""
    mode = _mode_of(path)
    if not _is_replaced(path, mode):  # A device or a pipe must not be replaced.
        with path.open("ab") as stream:
            stream.write(data)
        return
    with replacement_for(path.resolve(), mode) as draft, draft.open("xb") as file:
        if mode is not None:
            draft.chmod(stat.S_IMODE(mode))
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_output(path: Path, data: bytes) -> None:
    """Write atomically to a file that the user named. A failure is an `InvalidFile`."""
    with _writing(path):
        write_atomically(path, data)


def check_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Before the work: raise `InvalidFile` if `path` cannot be written, or is one of `inputs`."""
    for source in inputs:
        if is_same_file(path, source):
            what = "an input" if source == path else f"the same file as {source}, an input"
            raise InvalidFile.because(path, f"cannot be written: it is {what}; name another file")
    with _writing(path):
        mode = _mode_of(path)
        if mode is not None and stat.S_ISDIR(mode):
            raise OSError("it is a folder")
        if _is_replaced(path, mode):  # Only trying tells, on every system and kind of disk.
            with _draft_for(path.resolve(), mode) as draft:
                draft.touch()


def make_output_folder(path: Path) -> None:
    """Make a folder and any folders above it. A failure is an `InvalidFile`."""
    with _writing(path):
        try:
            path.mkdir(parents=True, exist_ok=True)
        except FileExistsError as error:
            raise OSError("it is not a folder") from error


def is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError, ValueError):
        return one.samefile(other)
    return False


def _mode_of(path: Path) -> int | None:
    # A bare NUL is how one asks Windows to discard an output.
    if sys.platform == "win32" and names_a_device(path.name):
        if str(path).lower() in ("nul", "con"):
            return stat.S_IFCHR
        raise OSError("Windows keeps this name for a device")
    try:
        return patiently(path.stat).st_mode
    except FileNotFoundError:
        return None


def _is_replaced(path: Path, mode: int | None) -> bool:
    return mode is None or (stat.S_ISREG(mode) and path.parent not in _STREAM_FOLDERS)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has seen enough, which is no fault of the file.
    except FileNotFoundError as error:
        raise InvalidFile.because(path, "cannot be written: its folder does not exist") from error
    except (OSError, ValueError) as error:
        raise InvalidFile.because(path, f"cannot be written: {reason(error)}") from error


@contextmanager
def replacement_for(target: Path, mode: int | None = None) -> Iterator[Path]:
    """A draft to write, which takes the place of `target` if the block ends well."""
    with _draft_for(target, mode) as draft:
        yield draft
        patiently(lambda: draft.replace(target))


@contextmanager
def _draft_for(target: Path, mode: int | None) -> Iterator[Path]:
    if mode is not None and not os.access(target, os.W_OK):
        raise PermissionError("permission denied")  # Renaming would get round the protection.
    # Not `tempfile`, whose files only their owner may read, whatever the umask says.
    draft = target.with_name(f".pacman-{os.urandom(8).hex()}.tmp")
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def file_stem(name: str) -> str:
    """What is left of a name in a file's name. A stem comes out as it went in."""
    name = unicodedata.normalize("NFC", name.lower())
    stem = re.sub(r"\W+", "-", name).strip("-")[:_LONGEST_FILE_NAME].strip("-")
    return stem if stem and not names_a_device(stem) else "pack"


def unused_path(folder: Path, name: str, suffix: str = "", taken: Collection[str] = ()) -> Path:
    """The path is named after `name` as far as every system allows, and its stem is not `taken`."""
    stem = file_stem(name)
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not (os.path.lexists(path) or path.stem in taken))


def write_with_folders(path: Path, data: bytes) -> None:
    make_output_folder(path.parent)
    write_output(path, data)


def move_path(path: Path, to: Path) -> Path:
    """Move a file or a folder, or raise `InvalidFile`."""
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(path, to)
    except OSError as error:
        raise InvalidFile.because(path, f"cannot be moved: {reason(error)}") from error
    return to
