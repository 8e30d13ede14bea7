"""Lets running copies of the game take turns with a file."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

_PATIENCE_SECONDS = 5.0


def locked(path: Path, patience: float = _PATIENCE_SECONDS) -> AbstractContextManager[object]:
    """Wait until no other copy is in such a block for `path`, or raise `OSError`.

    The system holds the lock, so a kill releases it.
    """
    return FileLock(_lock_file(path), timeout=patience, thread_local=False)


def locked_until_closed(path: Path, is_there: Callable[[], bool], patience: float = 0) -> ExitStack:
    """Lock something that comes and goes. If it has gone by the end, its lock's file goes too."""

    def tidy() -> None:
        with suppress(OSError):
            if not is_there():
                _lock_file(path).unlink()

    held = ExitStack()
    held.callback(tidy)  # This comes after the release, and not at all if the lock is refused.
    held.enter_context(locked(path, patience))
    return held


def is_locked(path: Path) -> bool:
    """Whether any running copy, this one included, holds the lock for `path`."""
    try:
        if _lock_file(path).exists():
            with locked(path, patience=0):
                pass
    except OSError as error:
        return isinstance(error, Timeout)
    return False


def _lock_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.lock")
