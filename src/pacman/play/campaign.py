"""A pack as it is played level by level: what is open, what has been won, and what comes next."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pacman.content.config.loading import Config, load_config
from pacman.content.packs.listing import GARDEN
from pacman.modes.factory import PACK_MODE, bundled_maps, plan_game
from pacman.modes.mode import Party, Plan
from pacman.modes.pack_levels import MEDALS, PackLevel, PackTuning
from pacman.storage.fingerprints import LevelKey, keys_of, played
from pacman.storage.migrations import former_keys
from pacman.storage.progress import ProgressStore, Record, Run, record_of
from pacman.system.jobs import in_steps


class Place(NamedTuple):
    """A place says where a game's medals belong."""

    campaign: Campaign
    key: LevelKey


class Campaign:
    """A campaign reads its pack when first needed, and anything may then raise `InvalidFile`."""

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
    def levels(self) -> tuple[PackLevel, ...]:
        return PackTuning.of(self.config).levels

    @cached_property
    def _played(self) -> list[str]:
        levels = list(enumerate(self.levels, 1))
        return [played(self.config, number, level) for number, level in in_steps(levels)]

    @cached_property
    def _former_keys(self) -> list[LevelKey]:
        return former_keys(self.config)

    def read(self) -> Campaign:
        """Read all the maps now, which takes a while for a large pack. Return this campaign."""
        _ = self._played, self._former_keys
        return self

    def copied_to(self, path: Path) -> Campaign:
        """Open the same pack in another file, without reading its maps again."""
        copy = Campaign(path, self.party, self.computer_seat)
        copy._played, copy._former_keys = self._played, self._former_keys
        return copy

    @property
    def keys(self) -> list[LevelKey]:
        return [_of_party(key, self.party) for key in keys_of(self._played)]

    def records(self, progress: ProgressStore) -> list[Record | None]:
        """Give each level's medals from every party, and this party's best run or another's."""
        return [run and run.record for run in self._best_runs(progress.runs())]

    def best_replay(self, progress: ProgressStore, number: int) -> bytes | None:
        run = self._best_runs(progress.runs())[number - 1]
        return run and progress.replay(run.key)

    def _best_runs(self, stored: Mapping[LevelKey, list[Run]]) -> list[Run | None]:
        best: list[Run | None] = []
        for level, *keys in zip(self.levels, keys_of(self._played), self._former_keys, strict=True):
            of_each_party = (
                record_of((run for key in keys for run in stored[_of_party(key, party)]), level)
                for party in dict.fromkeys([self.party, *Party])
            )
            runs = list(filter(None, of_each_party))
            medals = frozenset[str]().union(*(run.record.medals for run in runs))
            best.append(Run(runs[0].key, runs[0].record._replace(medals=medals)) if runs else None)
        return best

    @property
    def medals_needed(self) -> list[int | None]:
        """The medals that each level needs, if it opens by medals."""
        return [level.medals_needed for level in self.config.levels]

    def level_after(self, number: int) -> int | None:
        """Find the next level along the path. Levels that open by medals are not on it."""
        later = enumerate(self.medals_needed[number:], number + 1)
        return next((each for each, needed in later if not needed), None)

    def medal_count(self, records: list[Record | None]) -> tuple[int, int]:
        """Count the medals that have been won, and all that there are."""
        won = sum(len(record.medals) for record in records if record)
        return won, sum(len(medals_of(level)) for level in self.levels)

    def place(self, number: int) -> Place:
        return Place(self, self.keys[number - 1])

    def number_of(self, key: LevelKey) -> int | None:
        """Find a key's level, unless that was edited or removed since its game was saved."""
        for keys in self.keys, [_of_party(each, self.party) for each in self._former_keys]:
            if key in keys:
                return keys.index(key) + 1
        return None

    def plan(self, number: int) -> Plan:
        plan = plan_game(
            PACK_MODE, bundled_maps(), config=self.config, level=number, party=self.party
        )
        self.at = number
        # Its map may have been edited since the pack was opened.
        self._played[number - 1] = played(self.config, number, self.levels[number - 1])
        return plan


def _of_party(key: LevelKey, party: Party) -> LevelKey:
    """Each party has best runs of its own."""
    return key._replace(level=party.label(key.level))


def medals_of(level: PackLevel) -> tuple[str, ...]:
    """List the medals that a level offers."""
    return tuple(medal for medal in MEDALS if level.par or medal != "par")
