"""The top five of each mode and map. A storage fault becomes a notice, and never stops the game."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pacman.storage.home import Home
from pacman.storage.score_rows import ScoreRows
from pacman.storage.score_table import Placing, Score, ScoreTable, table_for

__all__ = ["Placing", "Score", "ScoreStore", "ScoreTable", "table_for"]

T = TypeVar("T")


class ScoreStore:
    """Holds nothing open between calls, so that each sees what other running copies have saved."""

    def __init__(self, home: Home) -> None:
        self._path = home.scores
        self._notices: list[str] = []
        self._last_fault: str | None = None
        self.saving = True
        """False from a fault that keeps scores from being saved, until one is saved again."""
        self.failed = False
        """Whether the last call could not use the file, so that its empty answer means nothing."""

    def tables(self) -> list[ScoreTable]:
        """By mode and map name, and then the oldest first."""
        return self._transact(ScoreRows.tables) or []

    def top(self, table: ScoreTable) -> list[Score]:
        return self._transact(lambda rows: rows.top(table)) or []

    def replay(self, score_id: int) -> bytes | None:
        return self._transact(lambda rows: rows.replay(score_id))

    def add(
        self, table: ScoreTable, name: str, score: int, level: int, replay: bytes | None
    ) -> Placing | None:
        """None if it is not in the top five or was not saved. An equal earlier one stays ahead."""
        return self._transact(lambda rows: rows.add(table, name, score, level, replay), write=True)

    def rename(self, score_id: int, name: str) -> None:
        self._transact(lambda rows: rows.rename(score_id, name), write=True)

    def take_notices(self) -> list[str]:
        """What the player should be told, and has not been told yet."""
        notices, self._notices = self._notices, []
        return notices

    def _transact(self, work: Callable[[ScoreRows], T], *, write: bool = False) -> T | None:
        from pacman.storage.score_file import Busy, Unavailable, transact  # sqlite3 can wait.

        try:
            result = transact(self._path, work, writing=write, kept_aside=self._note_damage)
        except Unavailable as fault:
            self.failed = True
            if isinstance(fault, Busy) and not write:
                self._note_fault(f"Scores cannot be shown because {fault}.")
            else:
                self.saving = False
                self._note_fault(f"Scores are not saved because {fault}.")
            return None
        self.failed = False
        if write:
            self.saving, self._last_fault = True, None
        return result

    def _note_damage(self, kept: Path) -> None:
        self._notices.append(f"The score file was damaged, and is kept aside as {kept.name}.")

    def _note_fault(self, notice: str) -> None:
        if notice != self._last_fault:
            self._last_fault = notice
            self._notices.append(notice)
