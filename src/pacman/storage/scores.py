"""The top five of each mode and map."""

from contextlib import suppress

from pacman.content.names import map_title
from pacman.model.problem import InvalidFile
from pacman.storage.database import Database
from pacman.storage.home import Home
from pacman.storage.replays.file import decode_replay
from pacman.storage.replays.origin import is_on_bundled_map
from pacman.storage.score_rows import ScoreRows
from pacman.storage.score_table import Placing, Score, ScoreTable


class ScoreStore(Database[ScoreRows]):
    def __init__(self, home: Home) -> None:
        super().__init__(home.scores, ScoreRows)

    def tables(self) -> list[ScoreTable]:
        """By mode and map name, and then the oldest first."""
        return self._transact(ScoreRows.tables) or []

    def top(self, table: ScoreTable) -> list[Score]:
        return self._transact(lambda rows: rows.top(table)) or []

    def best_by_mode(self) -> dict[str, int]:
        """The highest score on any map."""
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
        game: str | None = None,
    ) -> Placing | None:
        """None if it is not in the top five or was not saved. An equal earlier one stays ahead.

        Of the scores that are given with one `game`'s id only the best stays. Raises `Outdone`.
        """

        def work(rows: ScoreRows) -> Placing | None:
            entry = table, name, score, level, replay
            return rows.add_best_of(game, *entry) if game else rows.add(*entry)

        return self._transact(work, write=True)

    def rename(self, score_id: int, name: str) -> bool:
        """Says whether the name is on disk."""
        self._transact(lambda rows: rows.rename(score_id, name), write=True)
        return not self.failed
