"""Lets running copies of the game take turns with a file."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

_PATIENCE_SECONDS = 5.0


@contextmanager
def locked(path: Path, patience: float = _PATIENCE_SECONDS) -> Iterator[None]:
    """Wait until no other copy is in such a block for `path`, or raise `OSError`.

    The lock is an empty database, because SQLite locks on every system and a kill releases it.
    The scores need SQLite anyway, and importing `filelock` would hold the game up for 3 frames.
    """
    with ExitStack() as stack:
        try:
            connection = sqlite3.connect(_lock_file(path), timeout=patience)
            stack.enter_context(closing(connection)).execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
        yield


def locked_until_closed(path: Path) -> ExitStack:
    """The same without waiting, for a file that comes and goes: its lock goes with it."""

    def tidy() -> None:
        with suppress(OSError):
            if not path.exists():
                _lock_file(path).unlink()

    stack = ExitStack()
    stack.callback(tidy)
    stack.enter_context(locked(path, patience=0))
    return stack


def _lock_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.lock")
