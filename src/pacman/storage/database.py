"""What the stores of scores and progress share. A fault becomes a notice, and stops no game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

if TYPE_CHECKING:
    from sqlite3 import Connection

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
    """What it calls the file."""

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


class Database(Generic[R]):
    """Holds nothing open between calls, so that each sees what other running copies have saved."""

    def __init__(self, path: Path, rows: type[R]) -> None:
        self._path, self._rows = path, rows
        self._notices: list[str] = []
        self._last_fault: str | None = None
        self.saving = True
        """False from a fault that keeps things from being saved, until one is saved again."""
        self.failed = False
        """Whether the last call could not use the file, so that its empty answer means nothing."""

    def take_notices(self) -> list[str]:
        """What the player should be told, and has not been told yet."""
        notices, self._notices = self._notices, []
        return notices

    def _transact(self, work: Callable[[R], T], *, write: bool = False) -> T | None:
        from pacman.storage.database_file import Busy, Unavailable, transact  # sqlite3 can wait.

        rows = self._rows
        try:
            result = transact(self._path, rows, work, writing=write, kept_aside=self._note_damage)
        except Unavailable as fault:
            self.failed = True
            if isinstance(fault, Busy) and not write:
                self._note_fault(f"{rows.content} cannot be shown because {fault}.")
            else:
                self.saving = False
                self._note_fault(f"{rows.content} are not saved because {fault}.")
            return None
        self.failed = False
        if write:
            self.saving, self._last_fault = True, None
        return result

    def _note_damage(self, kept: Path) -> None:
        self._notices.append(
            f"The {self._rows.file} was damaged, and is kept aside as {kept.name}."
        )

    def _note_fault(self, notice: str) -> None:
        if notice != self._last_fault:
            self._last_fault = notice
            self._notices.append(notice)


def _encoded(value: object) -> object:
    return value.encode(errors="surrogatepass") if isinstance(value, str) else value


def _decoded(text: bytes) -> str:
    try:
        return text.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return text.decode(errors="replace")
