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
    """A run is one row of the progress."""

    key: LevelKey
    record: Record


def record_of(runs: Iterable[Run], level: PackLevel) -> Run | None:
    """Give the best run with the medals of all. The star goes by the level's present par."""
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

    def has_any(self) -> bool:
        return bool(self._execute("SELECT 1 FROM levels LIMIT 1"))

    def records(self) -> dict[LevelKey, Record]:
        query = "SELECT pack, level, medals, ticks, score FROM levels ORDER BY pack, level"
        return {
            LevelKey(pack, level): Record(frozenset(medals.split()), ticks, score)
            for pack, level, medals, ticks, score in self._select((str, str, str, int, int), query)
        }

    def runs(self) -> list[tuple[LevelKey, Run]]:
        """List every row with a key that it counts for. A row of release 2.0 counts for two."""
        runs = []
        for key, record in self.records().items():
            runs.append((key, Run(key, record)))
            if key.pack and (replay := self.replay(key)):
                runs.append((successor(key, replay), Run(key, record)))
        return runs

    def replay(self, key: LevelKey) -> bytes | None:
        return self._blob(f"SELECT replay FROM levels WHERE pack = {TEXT} AND level = {TEXT}", *key)

    def add(self, key: LevelKey, run: Record, replay: bytes | None, by_points: bool) -> None:
        before = self.records().get(key)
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
        return not (self._transact(ProgressRows.has_any) or self._unsaved)

    def runs(self) -> defaultdict[LevelKey, list[Run]]:
        """Gather the rows that count for each key."""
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
