"""What the stores of scores and progress share."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic

from pacman.storage.database_file import Busy, Unavailable, transact
from pacman.storage.database_rows import R, T
from pacman.storage.store import Store

READ_PATIENCE_SECONDS, WRITE_PATIENCE_SECONDS = 1.0, 5.0
RETRY_PATIENCE_SECONDS = 0.1
"""What has failed once stays owed, so the window need not stand still for it again."""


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
        rows, patience = self._rows, WRITE_PATIENCE_SECONDS if write else READ_PATIENCE_SECONDS
        if not self.saving:
            patience = min(patience, RETRY_PATIENCE_SECONDS)
        try:
            result = transact(
                self._path, rows, work, writing=write, patience=patience, tell=self.tell
            )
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
