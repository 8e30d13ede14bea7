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


class Outdone(Exception):
    """The same game has been played to its end before, with a higher score."""

    def __init__(self, score: int) -> None:
        self.score = score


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

    def add_best_of(
        self, game: str, table: ScoreTable, name: str, score: int, level: int, replay: bytes | None
    ) -> Placing | None:
        """A game has one place at most, for its best result. A worse one raises `Outdone`."""
        # Earlier releases ignore these tables, so they need no new version.
        self._execute("CREATE TABLE IF NOT EXISTS placed (game TEXT PRIMARY KEY, id INTEGER)")
        self._execute("CREATE TABLE IF NOT EXISTS counted (game TEXT PRIMARY KEY)")
        ids = self._execute(f"SELECT id FROM placed WHERE game = {TEXT}", game)
        # Releases 2.0 and 3.0 noted only that a game had ended, and not which row was its own.
        has_ended = self._execute(f"SELECT 1 FROM counted WHERE game = {TEXT}", game)
        for place, earlier in enumerate(self.top(table), 1):
            if (earlier.id,) in ids or (has_ended and earlier.score == score):
                if earlier.score > score:
                    raise Outdone(earlier.score)
                if earlier.score == score:
                    return Placing(earlier.id, place)
                self._execute("DELETE FROM scores WHERE id = ?", earlier.id)
        if placing := self.add(table, name, score, level, replay):
            self._execute(f"INSERT OR REPLACE INTO placed VALUES ({TEXT}, ?)", game, placing.id)
        return placing


def _table(mode: str, map: str, fingerprint: str) -> ScoreTable:
    if mode.startswith("classic") and map.startswith(FORMER_GENTLE):
        mode, map = mode.replace("classic", "gentle"), map_called(map.removeprefix(FORMER_GENTLE))
    return ScoreTable(mode, map, fingerprint)
