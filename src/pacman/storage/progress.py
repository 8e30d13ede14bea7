"""The medals and the best run of each level of the garden, and of every other pack."""

from collections.abc import Sequence
from typing import NamedTuple

from pacman.storage.database import Database
from pacman.storage.database_rows import TEXT, Rows
from pacman.storage.home import Home

OPENED_BY_A_LEVEL = 2

_LEVEL = f"FROM levels WHERE pack = {TEXT} AND level = {TEXT}"


class LevelKey(NamedTuple):
    pack: str
    """Its name, so that it can be moved or zipped."""
    level: str
    """A fingerprint, which edits to the other levels leave as it is."""


class Record(NamedTuple):
    """One finished run; or the best run, with the medals of all."""

    medals: frozenset[str]
    ticks: int
    score: int

    def beats(self, other: "Record", *, by_points: bool) -> bool:
        if by_points:
            return self.score > other.score
        return (self.ticks, -self.score) < (other.ticks, -other.score)

    def joined(self, earlier: "Record | None", *, by_points: bool) -> "Record":
        if earlier is None:
            return self
        best = self if self.beats(earlier, by_points=by_points) else earlier
        return best._replace(medals=self.medals | earlier.medals)


def open_levels(records: Sequence[Record | None]) -> list[bool]:
    """The first is open, and so is a finished level with the next two."""
    return [
        not place or any(records[max(place - OPENED_BY_A_LEVEL, 0) : place + 1])
        for place in range(len(records))
    ]


class ProgressRows(Rows):
    version, content, file = 1, "Medals", "progress file"
    schema = """
        CREATE TABLE levels (
            pack TEXT NOT NULL, level TEXT NOT NULL, medals TEXT NOT NULL,
            ticks INTEGER NOT NULL, score INTEGER NOT NULL, replay BLOB,
            PRIMARY KEY (pack, level)
        )
    """

    def records(self, pack: str) -> dict[str, Record]:
        query = f"SELECT level, medals, ticks, score FROM levels WHERE pack = {TEXT}"
        return {
            level: Record(frozenset(medals.split()), ticks, score)
            for level, medals, ticks, score in self._select((str, str, int, int), query, pack)
        }

    def replay(self, key: LevelKey) -> bytes | None:
        query = f"SELECT replay {_LEVEL} AND typeof(replay) = 'blob'"
        return next((replay for (replay,) in self._select((bytes,), query, *key)), None)

    def add(
        self, key: LevelKey, run: Record, replay: bytes | None, by_points: bool
    ) -> Record | None:
        before = self.records(key.pack).get(key.level)
        if before and not run.beats(before, by_points=by_points):
            replay = self.replay(key)
        medals, ticks, score = run.joined(before, by_points=by_points)
        insert = f"INSERT OR REPLACE INTO levels VALUES ({TEXT}, {TEXT}, {TEXT}, ?, ?, ?)"
        self._execute(insert, *key, " ".join(sorted(medals)), ticks, score, replay)
        return before


class ProgressStore(Database[ProgressRows]):
    """What cannot be saved is still known until the window closes, so that nobody is locked in."""

    def __init__(self, home: Home) -> None:
        super().__init__(home.progress, ProgressRows)
        self._unsaved: dict[LevelKey, Record] = {}

    def records(self, pack: str) -> dict[str, Record]:
        """By level."""
        unsaved = {key.level: run for key, run in self._unsaved.items() if key.pack == pack}
        return unsaved | (self._transact(lambda rows: rows.records(pack)) or {})

    def replay(self, key: LevelKey) -> bytes | None:
        """Of the best run."""
        return self._transact(lambda rows: rows.replay(key))

    def add(
        self, key: LevelKey, run: Record, replay: bytes | None, *, by_points: bool = False
    ) -> Record | None:
        """Keep its medals, and the run too if it is the best. Returns the record before it."""
        before = self._transact(lambda rows: rows.add(key, run, replay, by_points), write=True)
        if self.failed:
            before = self._unsaved.get(key)
            self._unsaved[key] = run.joined(before, by_points=by_points)
        return before
