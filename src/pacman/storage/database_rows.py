"""The base of a database's layout and statements."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, ClassVar, TypeVar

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


def _encoded(value: object) -> object:
    return value.encode(errors="surrogatepass") if isinstance(value, str) else value


def _decoded(text: bytes) -> str:
    try:
        return text.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return text.decode(errors="replace")
