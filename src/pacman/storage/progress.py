"""The medals and the best run of each level of every pack."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pacman.modes.pack_levels import PackLevel
from pacman.storage.database import TEXT, Database, Rows
from pacman.storage.fingerprints import LevelKey
from pacman.storage.home import Home
from pacman.storage.migrations import successor

OPENED_BY_A_LEVEL = 2

_LEVEL = f"FROM levels WHERE pack = {TEXT} AND level = {TEXT}"


class Record(NamedTuple):
    """A record is one finished run, or the best run with the medals of all."""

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


class Run(NamedTuple):
    """One row of the progress."""

    key: LevelKey
    record: Record


def record_of(runs: Iterable[Run], level: PackLevel) -> Run | None:
    """The best, with the medals of all. The star is judged by the par that the level has now."""
    best: Run | None = None
    for key, record in runs:
        if best and not record.beats(best.record, by_points=level.by_points):
            key = best.key
        best = Run(key, record.joined(best and best.record, by_points=level.by_points))
    if best is None:
        return None
    medals, ticks, score = best.record
    star = {"par"} if level.meets_par(ticks, score) else set()
    return Run(best.key, Record(medals - {"par"} | star, ticks, score))


def open_levels(
    records: Sequence[Record | None], medals_needed: Sequence[int | None]
) -> list[bool]:
    """The first is open, and so is a finished level with the next two. Some need medals instead."""
    won = sum(len(record.medals) for record in records if record)
    return [
        won >= needed or bool(records[place])
        if needed
        else not place or any(records[max(place - OPENED_BY_A_LEVEL, 0) : place + 1])
        for place, needed in enumerate(medals_needed)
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

    def packs(self) -> list[str]:
        return [pack for (pack,) in self._select((str,), "SELECT DISTINCT pack FROM levels")]

    def runs(self) -> list[tuple[LevelKey, Run]]:
        """Every row, each with a key that it counts for. A row of release 2.0 counts for two."""
        runs = []
        for pack in self.packs():
            for level, record in self.records(pack).items():
                run = Run(LevelKey(pack, level), record)
                runs.append((run.key, run))
                if pack and (replay := self.replay(run.key)):
                    runs.append((successor(run.key, replay), run))
        return runs

    def replay(self, key: LevelKey) -> bytes | None:
        query = f"SELECT replay {_LEVEL} AND typeof(replay) = 'blob'"
        return next((replay for (replay,) in self._select((bytes,), query, *key)), None)

    def add(self, key: LevelKey, run: Record, replay: bytes | None, by_points: bool) -> None:
        before = self.records(key.pack).get(key.level)
        if before and not run.beats(before, by_points=by_points):
            replay = self.replay(key)
        medals, ticks, score = run.joined(before, by_points=by_points)
        insert = f"INSERT OR REPLACE INTO levels VALUES ({TEXT}, {TEXT}, {TEXT}, ?, ?, ?)"
        self._execute(insert, *key, " ".join(sorted(medals)), ticks, score, replay)


class ProgressStore(Database[ProgressRows]):
    """Medals that are still owed open their levels meanwhile, so that nobody is locked in."""

    def __init__(self, home: Home) -> None:
        super().__init__(home.progress, ProgressRows)
        self._unsaved: dict[LevelKey, Record] = {}

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    @property
    def is_empty(self) -> bool:
        packs = self._transact(ProgressRows.packs)
        return not (self._unsaved or packs)

    def runs(self) -> defaultdict[LevelKey, list[Run]]:
        """The rows that count for each key."""
        runs = defaultdict(list, {key: [Run(key, run)] for key, run in self._unsaved.items()})
        for key, run in self._transact(ProgressRows.runs) or ():
            runs[key].append(run)
        return runs

    def record(self, key: LevelKey, level: PackLevel) -> Record | None:
        run = record_of(self.runs()[key], level)
        return run and run.record

    def replay(self, key: LevelKey) -> bytes | None:
        """Fetch the replay of a level's best run."""
        return self._transact(lambda rows: rows.replay(key))

    def add(
        self, key: LevelKey, run: Record, replay: bytes | None, *, by_points: bool = False
    ) -> bool:
        """Keep the run's medals, and the run too if it is the best. Says whether that is done."""
        self._transact(lambda rows: rows.add(key, run, replay, by_points), write=True)
        if self.failed:
            self._unsaved[key] = run.joined(self._unsaved.get(key), by_points=by_points)
        else:
            self._unsaved.pop(key, None)
        return not self.failed
