"""Lets running copies of the game take turns with a file."""

from contextlib import AbstractContextManager, ExitStack, suppress
from pathlib import Path

from filelock import FileLock

_PATIENCE_SECONDS = 5.0


def locked(path: Path, patience: float = _PATIENCE_SECONDS) -> AbstractContextManager[object]:
    """Wait until no other copy is in such a block for `path`, or raise `OSError`.

    The system holds the lock, so a kill releases it.
    """
    return FileLock(_lock_file(path), timeout=patience, thread_local=False)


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
