"""What the stores of scores and progress share: one transaction at a time, and no fault fatal."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext
from pathlib import Path
from sqlite3 import Connection
from typing import Any, ClassVar, Generic, TypeVar

from pacman.storage.envelope import NewerFormat
from pacman.storage.home import set_aside
from pacman.storage.store import Store
from pacman.system.atomic import replacement_for
from pacman.system.lock import locked
from pacman.system.reading import reason

TEXT = "CAST(? AS TEXT)"
"""sqlite3 refuses a string with a lone surrogate, so text goes in as bytes and is cast back."""
READ_PATIENCE_SECONDS, WRITE_PATIENCE_SECONDS = 1.0, 5.0
RETRY_PATIENCE_SECONDS = 0.1
"""What has failed once stays owed, so the window need not stand still for it again."""
_PRIMARY_CODE = 0xFF
_DAMAGE_CODES = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # A table or a column is missing.
}


class Damaged(Exception):
    """The file does not hold what this game wrote."""


class _Empty(Damaged):
    """The file is there, but nothing is in it, so there is nothing to keep aside."""


class Rows:
    """The rows have one database's layout and statements, for the length of one transaction."""

    version: ClassVar[int]
    schema: ClassVar[str]
    content: ClassVar[str]
    """What a notice calls the rows, in the plural."""
    file: ClassVar[str]
    """What a notice calls the file."""

    def __init__(self, connection: Connection) -> None:
        """Raise if the database is blank, or is not of this version."""
        connection.text_factory = _decoded
        self._connection = connection
        [(version,)] = self._execute("PRAGMA user_version")
        if version > self.version:
            raise NewerFormat
        if version < self.version:
            has_tables = self._execute("SELECT 1 FROM sqlite_master")
            raise Damaged("it holds something else") if has_tables else _Empty

    def _select(self, types: Sequence[type], query: str, *values: object) -> list[Any]:
        """SQLite lets any column hold any type, so each row is checked."""
        rows = self._execute(query, *values)
        if not all(all(map(isinstance, row, types)) for row in rows):
            raise Damaged
        return rows

    def _blob(self, query: str, *values: object) -> bytes | None:
        return next((it for (it,) in self._execute(query, *values) if isinstance(it, bytes)), None)

    def _execute(self, statement: str, *values: object) -> list[Any]:
        return self._connection.execute(statement, list(map(_encoded, values))).fetchall()


def _encoded(value: object) -> object:
    return value.encode(errors="surrogatepass") if isinstance(value, str) else value


def _decoded(text: bytes) -> str:
    try:
        return text.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return text.decode(errors="replace")


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE


R = TypeVar("R", bound=Rows)
T = TypeVar("T")


class Database(Store, Generic[R]):
    """A database holds nothing open between calls, so each sees what other copies have saved."""

    def __init__(self, path: Path, rows: type[R]) -> None:
        super().__init__()
        self._path, self._rows = path, rows
        self.saving = True
        """The flag is False from a fault that prevents saving, until something is saved again."""
        self.failed = False
        """Whether the last call could not use the file, so that its empty answer means nothing."""

    def _transact(self, work: Callable[[R], T], *, write: bool = False) -> T | None:
        """Do all of `work` or none of it. A fault gives None, as does reading with no file."""
        file = self._rows.file
        try:
            result = self._attempt_or_start_afresh(work, write)
        except NewerFormat:
            self._fail(f"the {file} is from a newer version, and is left untouched")
        except (OSError, sqlite3.Error, Damaged) as error:
            if _code(error) == sqlite3.SQLITE_BUSY or isinstance(error, TimeoutError):
                self._fail(f"another program has locked the {file}", stops_saving=write)
            else:
                self._fail(f"the {file} cannot be used ({reason(error)})")
        else:
            self.failed = False
            if write:
                self.saving = True
                self._told.clear()  # The same fault is news again.
            return result
        return None

    def _fail(self, why: str, *, stops_saving: bool = True) -> None:
        self.failed = True
        self.saving &= not stops_saving
        outcome = "are not saved" if stops_saving else "cannot be shown"
        self.tell(f"{self._rows.content} {outcome} because {why}.")

    def _attempt_or_start_afresh(self, work: Callable[[R], T], write: bool) -> T | None:
        path, file, content = self._path, self._rows.file, self._rows.content.lower()
        if not (write or path.exists()):
            return None
        path.parent.mkdir(parents=True, exist_ok=True)
        patience = WRITE_PATIENCE_SECONDS if write else READ_PATIENCE_SECONDS
        patience = patience if self.saving else min(patience, RETRY_PATIENCE_SECONDS)
        # Copies take turns, as one that had a damaged file open would delete the new one's journal.
        is_read_only = not os.access(path.parent, os.W_OK)
        with nullcontext() if is_read_only else locked(path, patience):
            try:
                if path.exists():
                    return self._attempt(work, write, patience)
            except _Empty:
                self.tell(f"The {file} was found empty. Any {content} in it are lost.")
            except Damaged:
                self.tell(f"The {file} was damaged, and is kept aside as {set_aside(path).name}.")
            self._create()
            return self._attempt(work, write, patience)

    def _attempt(self, work: Callable[[R], T], write: bool, patience: float) -> T:
        try:
            connection = sqlite3.connect(self._path, timeout=patience, isolation_level=None)
            with closing(connection):
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                result = work(self._rows(connection))
                connection.execute("COMMIT")
                return result
        except UnicodeDecodeError as error:  # SQLite's own message quotes the damaged bytes.
            raise Damaged("it is damaged") from error
        except sqlite3.Error as error:
            if _code(error) in _DAMAGE_CODES:
                raise Damaged("it is damaged") from error
            raise

    def _create(self) -> None:
        """The file appears whole or not at all, so a blank one means that something was lost."""
        rows, path = self._rows, self._path.resolve()
        with replacement_for(path) as draft, closing(sqlite3.connect(draft)) as connection:
            connection.executescript(
                f"PRAGMA journal_mode = OFF; {rows.schema}; PRAGMA user_version = {rows.version}"
            )
