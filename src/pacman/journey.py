"""A pack as it is played level by level: what is open, what has been won, and what comes next."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pacman.files.config import load_config
from pacman.files.packs import GARDEN
from pacman.modes.factory import bundled_maps, plan_game
from pacman.modes.garden.mode import MEDALS, GardenMode
from pacman.modes.garden.tuning import GardenLevel
from pacman.modes.mode import Plan
from pacman.modes.party import Party
from pacman.storage.progress import LevelKey, ProgressStore, Record

if TYPE_CHECKING:
    from pacman.files.config import Config


class Place(NamedTuple):
    """Where a game's medals belong."""

    journey: Journey
    key: LevelKey


class Journey:
    """The pack is read when it is first needed, and anything may then raise `InvalidFile`."""

    def __init__(
        self, path: Path = GARDEN, party: Party = Party.SOLO, computer_seat: int | None = None
    ) -> None:
        self.path = path.absolute()
        self.party, self.computer_seat = party, computer_seat
        self.at: int | None = None
        """The level that was begun last."""

    @property
    def is_the_garden(self) -> bool:
        return self.path == GARDEN

    @cached_property
    def config(self) -> Config:
        return load_config(self.path)

    @cached_property
    def levels(self) -> tuple[GardenLevel, ...]:
        return GardenMode().tuning(self.config).levels

    @cached_property
    def keys(self) -> list[LevelKey]:
        """Each party has best runs of its own."""
        return [LevelKey(pack, self.party.label(level)) for pack, level in self._plain_keys]

    @cached_property
    def _plain_keys(self) -> list[LevelKey]:
        """Levels that are the same in every way still have medals of their own."""
        config, seen, keys = self.config, Counter[str](), []
        pack = config.identity
        for fingerprint in map(config.fingerprint, range(1, len(config.levels) + 1)):
            seen[fingerprint] += 1
            keys.append(LevelKey(pack, f"{fingerprint}-{seen[fingerprint]}"))
        return keys

    def records(self, progress: ProgressStore) -> list[Record | None]:
        """With the medals of every party, and another's best run where this one has none."""
        stored = progress.records(self.config.identity)
        records: list[Record | None] = []
        for place in range(len(self.keys)):
            runs = [stored[key.level] for key in self._every_key(place) if key.level in stored]
            medals = frozenset[str]().union(*(run.medals for run in runs))
            records.append(runs[0]._replace(medals=medals) if runs else None)
        return records

    def best_replay(self, progress: ProgressStore, number: int) -> bytes | None:
        return next(filter(None, map(progress.replay, self._every_key(number - 1))), None)

    def _every_key(self, place: int) -> list[LevelKey]:
        """This party's comes first."""
        pack, level = self._plain_keys[place]
        return [LevelKey(pack, party.label(level)) for party in dict.fromkeys([self.party, *Party])]

    def medal_count(self, records: list[Record | None]) -> tuple[int, int]:
        """So many won, of so many."""
        won = sum(len(record.medals) for record in records if record)
        return won, sum(len(medals_of(level)) for level in self.levels)

    def place(self, number: int) -> Place:
        return Place(self, self.keys[number - 1])

    def number_of(self, key: LevelKey) -> int | None:
        """None for a level that has been edited or removed since its game was saved."""
        return self.keys.index(key) + 1 if key in self.keys else None

    def plan(self, number: int) -> Plan:
        plan = plan_game(
            GardenMode.name, bundled_maps(), config=self.config, level=number, party=self.party
        )
        self.at = number
        return plan


def medals_of(level: GardenLevel) -> tuple[str, ...]:
    """Those that there are to win."""
    return tuple(medal for medal in MEDALS if level.par or medal != "par")
