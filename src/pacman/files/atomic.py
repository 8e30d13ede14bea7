"""Writes a file so that it is never seen, or left, half written."""

import os
import stat
from pathlib import Path

from pacman.files.reading import reason
from pacman.model.problem import InvalidFile

_STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"))
"""/dev/stdout looks like a regular file when the shell has redirected it to one."""


def write_atomically(path: Path, data: bytes) -> None:
    """Give `path` its new content, or raise `OSError` and leave it as it was."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = None
    if mode is None or (stat.S_ISREG(mode) and path.parent not in _STREAM_FOLDERS):
        _replace(path.resolve(), data, mode)
    else:  # A device or a pipe must not be replaced.
        with path.open("ab") as stream:
            stream.write(data)


def write_output(path: Path, data: bytes) -> None:
    """The same for a file that the user named: a failure is an `InvalidFile`."""
    try:
        write_atomically(path, data)
    except BrokenPipeError:
        raise  # The reader has seen enough, which is no fault of the file.
    except FileNotFoundError as error:
        raise InvalidFile.because(path, "cannot be written: its folder does not exist") from error
    except (OSError, ValueError) as error:
        raise InvalidFile.because(path, f"cannot be written: {reason(error)}") from error


def _replace(target: Path, data: bytes, mode: int | None) -> None:
    if mode is not None:
        target.open("ab").close()  # Renaming would get round a file's write protection.
    # Not `tempfile`, whose files only their owner may read, whatever the umask says.
    draft = target.with_name(f".pacman-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if mode is not None:
                draft.chmod(stat.S_IMODE(mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
