"""What the stores of scores and progress share: one transaction at a time, and no fault fatal."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, ClassVar, Generic, TypeVar

from pacman.storage.home import set_aside
from pacman.storage.store import Store
from pacman.system.atomic import replacement_for
from pacman.system.lock import locked
from pacman.system.reading import reason

TEXT = "CAST(? AS TEXT)"
"""sqlite3 refuses a string with a lone surrogate, so text goes in as bytes and is cast back."""


class Damaged(Exception):
    """The file does not hold what this game wrote."""


class Rows:
    """One database's layout, and its statements, for the length of one transaction."""

    version: ClassVar[int]
    schema: ClassVar[str]
    content: ClassVar[str]
    """What a notice calls the rows, in the plural."""
    file: ClassVar[str]
    """What a notice calls the file."""

    def __init__(self, connection: Connection) -> None:
        connection.text_factory = _decoded
        self._connection = connection

    def _select(self, types: Sequence[type], query: str, *values: object) -> list[Any]:
        """SQLite lets any column hold any type, so each row is checked."""
        rows = self._execute(query, *values)
        if not all(all(map(isinstance, row, types)) for row in rows):
            raise Damaged
        return rows

    def _execute(self, statement: str, *values: object) -> list[Any]:
        return self._connection.execute(statement, list(map(_encoded, values))).fetchall()


R = TypeVar("R", bound=Rows)
T = TypeVar("T")


def _encoded(value: object) -> object:
    return value.encode(errors="surrogatepass") if isinstance(value, str) else value


def _decoded(text: bytes) -> str:
    try:
        return text.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return text.decode(errors="replace")


_PRIMARY_CODE = 0xFF
_DAMAGE_CODES = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # A table or a column is missing.
}


class Unavailable(Exception):
    """The file is left as it is. The message says why it cannot be used."""


class Busy(Unavailable):
    """Another program holds the file, for now."""


class _Empty(Damaged):
    """The file is there, but nothing is in it, so there is nothing to keep aside."""


def transact(
    path: Path,
    rows: type[R],
    work: Callable[[R], T],
    *,
    writing: bool,
    patience: float,
    tell: Callable[[str], None],
) -> T | None:
    """Do all of `work` or none of it. Reading where nothing is stored gives None.

    `patience` is how many seconds to wait for another running copy.
    """
    try:
        if path.exists():
            with suppress(Damaged):
                return _attempt(path, rows, work, writing, patience)
        elif not writing:
            return None
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(path):
            try:
                if path.exists():  # Another copy may have put a sound file there meanwhile.
                    return _attempt(path, rows, work, writing, patience)
            except _Empty:
                tell(f"The {rows.file} was found empty. Any {rows.content.lower()} in it are lost.")
            except Damaged:
                tell(f"The {rows.file} was damaged, and is kept aside as {set_aside(path).name}.")
            _create(path, rows)
            return _attempt(path, rows, work, writing, patience)
    except (OSError, sqlite3.Error, Damaged) as error:
        if _code(error) == sqlite3.SQLITE_BUSY:
            raise Busy(f"another program has locked the {rows.file}") from error
        raise Unavailable(f"the {rows.file} cannot be used ({reason(error)})") from error


def _create(path: Path, rows: type[Rows]) -> None:
    """The file appears whole or not at all, so a blank one always means that something was lost."""
    with replacement_for(path.resolve()) as draft, closing(sqlite3.connect(draft)) as connection:
        connection.executescript(
            f"PRAGMA journal_mode = OFF; {rows.schema}; PRAGMA user_version = {rows.version}"
        )


def _attempt(
    path: Path, rows: type[R], work: Callable[[R], T], writing: bool, patience: float
) -> T:
    try:
        with closing(sqlite3.connect(path, timeout=patience, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            _check_version(connection, rows)
            result = work(rows(connection))
            connection.execute("COMMIT")
            return result
    except UnicodeDecodeError as error:  # SQLite's own message quotes the damaged bytes.
        raise Damaged("it is damaged") from error
    except sqlite3.Error as error:
        if _code(error) in _DAMAGE_CODES:
            raise Damaged("it is damaged") from error
        raise


def _check_version(connection: Connection, rows: type[Rows]) -> None:
    """Raise if the database is blank, or is not of this version."""
    [version] = connection.execute("PRAGMA user_version").fetchone()
    if version > rows.version:
        raise Unavailable(f"the {rows.file} is from a newer version, and is left untouched")
    if version < rows.version:
        has_tables = connection.execute("SELECT 1 FROM sqlite_master").fetchone()
        raise Damaged("it holds something else") if has_tables else _Empty


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE


READ_PATIENCE_SECONDS, WRITE_PATIENCE_SECONDS = 1.0, 5.0
RETRY_PATIENCE_SECONDS = 0.1
"""What has failed once stays owed, so the window need not stand still for it again."""


class Database(Store, Generic[R]):
    """A store that holds nothing open between calls, so each sees what other copies have saved."""

    def __init__(self, path: Path, rows: type[R]) -> None:
        super().__init__()
        self._path, self._rows = path, rows
        self.saving = True
        """The flag is False from a fault that prevents saving, until something is saved again."""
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
