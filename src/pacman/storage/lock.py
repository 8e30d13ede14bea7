"""Lets running copies of the game take turns with a file."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

_PATIENCE_SECONDS = 5.0


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait until no other copy is in such a block for `path`, or raise `OSError`.

    The lock is an empty database, because SQLite locks on every system and a kill releases it.
    """
    lock = path.with_name(f"{path.name}.lock")
    with ExitStack() as stack:
        try:
            connection = sqlite3.connect(lock, timeout=_PATIENCE_SECONDS)
            stack.enter_context(closing(connection)).execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
        yield
