"""What the stores of scores and progress share."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic

from pacman.storage.database_file import Busy, Unavailable, transact
from pacman.storage.database_rows import R, T
from pacman.storage.store import Store


class Database(Store, Generic[R]):
    """Holds nothing open between calls, so that each sees what other running copies have saved."""

    def __init__(self, path: Path, rows: type[R]) -> None:
        super().__init__()
        self._path, self._rows = path, rows
        self.saving = True
        """False from a fault that keeps things from being saved, until one is saved again."""
        self.failed = False
        """Whether the last call could not use the file, so that its empty answer means nothing."""

    def _transact(self, work: Callable[[R], T], *, write: bool = False) -> T | None:
        rows = self._rows
        try:
            result = transact(self._path, rows, work, writing=write, tell=self.tell)
        except Unavailable as fault:
            self.failed = True
            if isinstance(fault, Busy) and not write:
                self.tell(f"{rows.content} cannot be shown because {fault}.")
            else:
                self.saving = False
                self.tell(f"{rows.content} are not saved because {fault}.")
            return None
        self.failed = False
        if write:
            self.saving = True
            self._told.clear()  # The same fault is news again.
        return result
