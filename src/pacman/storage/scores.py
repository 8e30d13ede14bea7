"""The top five of each mode and map: which games compete, their rows, and the store."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pacman.content.names import map_title
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.modes.mode import Plan
from pacman.storage.database import TEXT, Database, Rows
from pacman.storage.envelope import digest
from pacman.storage.fingerprints import KEY_LENGTH, plain_rows, plain_tuning
from pacman.storage.home import Home
from pacman.storage.migrations import IS_FORMER_ROW, ended_in_earlier_release, table_today
from pacman.storage.replays.file import decode_replay
from pacman.storage.replays.origin import is_on_bundled_map

TABLE_LENGTH = 5


class ScoreTable(NamedTuple):
    mode: str
    """The mode's name, with the party's label after it."""
    map: str
    fingerprint: str
    """The fingerprint changes with the maps' cells and the config's values, not their spelling."""


class Score(NamedTuple):
    id: int
    name: str
    score: int
    level: int
    date: str
    """The date is written as in 2026-12-25."""
    has_replay: bool


class Placing(NamedTuple):
    id: int
    place: int
    """The best score has place 1."""


def table_for(plan: Plan) -> ScoreTable:
    """A mode's built-in tuning is left out, so that changing it does not empty its tables."""
    mazes = plan.mode.scored_mazes(plan)
    rows: object = plain_rows(mazes) if isinstance(mazes, Maze) else None
    if isinstance(mazes, Sequence):
        digests = {maze: digest(plain_rows(maze)) for maze in set(mazes)}
        rows = [digests[maze] for maze in mazes]
    tuning = plain_tuning(plan.played_tuning) if plan.mode.uses_config else None
    fingerprint = digest([rows, tuning], sort_keys=True)[:KEY_LENGTH]
    return ScoreTable(plan.party.label(plan.mode.name), plan.map_name, fingerprint)


_RANKED = f"""
    FROM scores, (SELECT {TEXT} AS its_mode, {TEXT} AS its_map, {TEXT} AS its_fingerprint)
    WHERE fingerprint = its_fingerprint AND (mode = its_mode AND map = its_map OR {IS_FORMER_ROW})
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
        rows = self._select((str, str, str), query)
        return list({ScoreTable(*table_today(mode, map), key): None for mode, map, key in rows})

    def top(self, table: ScoreTable) -> list[Score]:
        query = f"SELECT id, name, score, level, date, typeof(replay) = 'blob' {_RANKED} LIMIT ?"
        rows = self._select((int, str, int, int, str, int), query, *table, TABLE_LENGTH)
        return [Score._make((*fields, bool(has_replay))) for *fields, has_replay in rows]

    def replay(self, score_id: int) -> bytes | None:
        return self._blob("SELECT replay FROM scores WHERE id = ?", score_id)

    def add(
        self, table: ScoreTable, name: str, score: int, level: int, replay: bytes | None, game: str
    ) -> Placing | None:
        if game and (placing := self._earlier_placing(game, table, score)):
            return placing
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
        if game:
            self._execute(f"INSERT OR REPLACE INTO placed VALUES ({TEXT}, ?)", game, score_id)
        return Placing(score_id, place)

    def rename(self, score_id: int, name: str) -> None:
        self._execute(f"UPDATE scores SET name = {TEXT} WHERE id = ?", name, score_id)

    def _earlier_placing(self, game: str, table: ScoreTable, score: int) -> Placing | None:
        """Find the place that the game has with this score. A lower score of its own goes."""
        # Earlier releases ignore this table, so it needs no new version.
        self._execute("CREATE TABLE IF NOT EXISTS placed (game TEXT PRIMARY KEY, id INTEGER)")
        ids = self._execute(f"SELECT id FROM placed WHERE game = {TEXT}", game)
        has_ended = ended_in_earlier_release(self._execute, game)
        for place, earlier in enumerate(self.top(table), 1):
            if (earlier.id,) in ids or (has_ended and earlier.score == score):
                if earlier.score > score:
                    raise Outdone(earlier.score)
                if earlier.score == score:
                    return Placing(earlier.id, place)
                self._execute("DELETE FROM scores WHERE id = ?", earlier.id)
        return None


class ScoreStore(Database[ScoreRows]):
    def __init__(self, home: Home) -> None:
        super().__init__(home.scores, ScoreRows)

    def tables(self) -> list[ScoreTable]:
        """List the tables by mode and map name, and then the oldest first."""
        return self._transact(ScoreRows.tables) or []

    def top(self, table: ScoreTable) -> list[Score]:
        return self._transact(lambda rows: rows.top(table)) or []

    def best_by_mode(self) -> dict[str, int]:
        """Give each mode's highest score on any map."""
        bests = sorted(
            (each.score, table.mode) for table in self.tables() for each in self.top(table)
        )
        return {mode: score for score, mode in bests}

    def replay(self, score_id: int) -> bytes | None:
        return self._transact(lambda rows: rows.replay(score_id))

    def is_on_bundled_map(self, table: ScoreTable) -> bool:
        """A designer's file may have a bundled map's name. A replay in the table tells which."""
        if map_title(table.map) == table.map:
            return False
        for score in self.top(table):
            with suppress(InvalidFile):
                replay = decode_replay(self.replay(score.id) or b"", str(self._path))
                return is_on_bundled_map(replay.plan)
        return False

    def add(
        self,
        table: ScoreTable,
        name: str,
        score: int,
        level: int,
        replay: bytes | None,
        *,
        game: str = "",
    ) -> Placing | None:
        """Give a score's place in the top five, if it is saved there. An equal one stays ahead.

        Of the scores that are given with one `game`'s id only the best stays. Raises `Outdone`.
        """
        entry = table, name, score, level, replay, game
        return self._transact(lambda rows: rows.add(*entry), write=True)

    def rename(self, score_id: int, name: str) -> bool:
        """Put another name to a score, and say whether that is on disk."""
        self._transact(lambda rows: rows.rename(score_id, name), write=True)
        return not self.failed
