"""The score database's layout, and every statement that reads or changes its rows."""

from pacman.content.names import map_called
from pacman.storage.database_rows import TEXT, Rows
from pacman.storage.score_table import FORMER_GENTLE, TABLE_LENGTH, Placing, Score, ScoreTable

_RANKED = f"""
    FROM scores, (SELECT {TEXT} AS its_mode, {TEXT} AS its_map, {TEXT} AS its_fingerprint)
    WHERE fingerprint = its_fingerprint AND (
        mode = its_mode AND map = its_map
        OR replace(mode, 'classic', 'gentle') = its_mode AND map GLOB '{FORMER_GENTLE}*'
    )
    ORDER BY score DESC, id
"""


class ScoreRows(Rows):
    version, content, file = 1, "Scores", "score file"
    # With AUTOINCREMENT no id is used twice, so a late rename cannot hit another player's score.
    schema = """
        CREATE TABLE scores (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            mode TEXT NOT NULL, map TEXT NOT NULL, fingerprint TEXT NOT NULL,
            name TEXT NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL, date TEXT NOT NULL,
            replay BLOB
        )
    """

    def tables(self) -> list[ScoreTable]:
        query = """
            SELECT mode, map, fingerprint FROM scores
            GROUP BY mode, map, fingerprint ORDER BY mode, map, min(id)
        """
        return list(dict.fromkeys(_table(*row) for row in self._select((str, str, str), query)))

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
            VALUES ({TEXT}, {TEXT}, {TEXT}, {TEXT}, ?, ?, date('now', 'localtime'), ?)
        """
        self._execute(insert, *table, name, score, level, replay)
        [(score_id,)] = self._execute("SELECT last_insert_rowid()")
        prune = f"DELETE FROM scores WHERE id IN (SELECT id {_RANKED} LIMIT -1 OFFSET ?)"
        self._execute(prune, *table, TABLE_LENGTH)
        return Placing(score_id, place)

    def rename(self, score_id: int, name: str) -> None:
        self._execute(f"UPDATE scores SET name = {TEXT} WHERE id = ?", name, score_id)

    def count(self, game: str) -> bool:
        """Note that a saved game has ended. False if it had ended before."""
        # The first release ignores this table, so it needs no new version.
        self._execute("CREATE TABLE IF NOT EXISTS counted (game TEXT PRIMARY KEY)")
        self._execute(f"INSERT OR IGNORE INTO counted VALUES ({TEXT})", game)
        return self._execute("SELECT changes()") == [(1,)]


def _table(mode: str, map: str, fingerprint: str) -> ScoreTable:
    if mode.startswith("classic") and map.startswith(FORMER_GENTLE):
        mode, map = mode.replace("classic", "gentle"), map_called(map.removeprefix(FORMER_GENTLE))
    return ScoreTable(mode, map, fingerprint)
