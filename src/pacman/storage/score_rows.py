"""The score database's layout, and every statement that reads or changes its rows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pacman.storage.score_table import TABLE_LENGTH, Placing, Score, ScoreTable

if TYPE_CHECKING:
    from sqlite3 import Connection

VERSION = 1
# With AUTOINCREMENT no id is used twice, so a late rename cannot hit another player's score.
SCHEMA = """
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        mode TEXT NOT NULL, map TEXT NOT NULL, fingerprint TEXT NOT NULL,
        name TEXT NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL, date TEXT NOT NULL,
        replay BLOB
    )
"""

# sqlite3 refuses a string with a lone surrogate, so text goes in as bytes and is cast back.
_TEXT = "CAST(? AS TEXT)"
_RANKED = f"""
    FROM scores WHERE mode = {_TEXT} AND map = {_TEXT} AND fingerprint = {_TEXT}
    ORDER BY score DESC, id
"""


class Damaged(Exception):
    """The file does not hold what this game wrote."""


class ScoreRows:
    """The scores, for the length of one transaction."""

    def __init__(self, connection: Connection) -> None:
        connection.text_factory = _decoded
        self._connection = connection

    def tables(self) -> list[ScoreTable]:
        query = """
            SELECT mode, map, fingerprint FROM scores
            GROUP BY mode, map, fingerprint ORDER BY mode, map, min(id)
        """
        return [ScoreTable(*row) for row in self._select((str, str, str), query)]

    def top(self, table: ScoreTable) -> list[Score]:
        query = f"SELECT id, name, score, level, date, typeof(replay) = 'blob' {_RANKED} LIMIT ?"
        rows = self._select((int, str, int, int, str, int), query, *table, TABLE_LENGTH)
        return [Score._make((*fields, bool(has_replay))) for *fields, has_replay in rows]

    def replay(self, score_id: int) -> bytes | None:
        query = "SELECT replay FROM scores WHERE id = ? AND typeof(replay) = 'blob'"
        return next((replay for (replay,) in self._select((bytes,), query, score_id)), None)

    def add(
        self, table: ScoreTable, name: str, score: int, level: int, replay: bytes | None
    ) -> Placing | None:
        place = 1 + sum(earlier.score >= score for earlier in self.top(table))
        if place > TABLE_LENGTH:
            return None
        insert = f"""
            INSERT INTO scores (mode, map, fingerprint, name, score, level, date, replay)
            VALUES ({_TEXT}, {_TEXT}, {_TEXT}, {_TEXT}, ?, ?, date('now', 'localtime'), ?)
        """
        self._execute(insert, *table, name, score, level, replay)
        [(score_id,)] = self._execute("SELECT last_insert_rowid()")
        prune = f"DELETE FROM scores WHERE id IN (SELECT id {_RANKED} LIMIT -1 OFFSET ?)"
        self._execute(prune, *table, TABLE_LENGTH)
        return Placing(score_id, place)

    def rename(self, score_id: int, name: str) -> None:
        self._execute(f"UPDATE scores SET name = {_TEXT} WHERE id = ?", name, score_id)

    def _select(self, types: Sequence[type], query: str, *values: object) -> list[Any]:
        """SQLite lets any column hold any type, so each row is checked."""
        rows = self._execute(query, *values)
        if not all(all(map(isinstance, row, types)) for row in rows):
            raise Damaged
        return rows

    def _execute(self, statement: str, *values: object) -> list[Any]:
        return self._connection.execute(statement, list(map(_encoded, values))).fetchall()


def _encoded(value: object) -> object:
    return value.encode(errors="surrogatepass") if isinstance(value, str) else value


def _decoded(text: bytes) -> str:
    try:
        return text.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return text.decode(errors="replace")
