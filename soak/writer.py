"""One running copy of the game, which stores things until it is killed. `soak.storage` runs it."""

import sys
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pacman.content.maps.catalogue import MapCatalogue
from pacman.content.packs.files import zipped
from pacman.model.cell import Cell, Rows
from pacman.model.problem import InvalidFile
from pacman.storage.database import RETRY_PATIENCE_SECONDS, WRITE_PATIENCE_SECONDS
from pacman.storage.diary import Diary
from pacman.storage.fingerprints import LevelKey
from pacman.storage.home import Home
from pacman.storage.progress import Record
from pacman.storage.scores import ScoreTable
from pacman.storage.settings import SettingsStore
from pacman.storage.user_data import UserData
from pacman.system.atomic import write_atomically
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.rescue import SECONDS_BETWEEN_WRITES, RescueCopy
from pacman.workshop.shelf import keep, pack_offer, theme_offer
from soak import games

OWN_SETTINGS = {"one": "name", "two": "mode"}
"""Each copy has a setting that takes any text and that the other leaves alone."""
CONTESTED = ScoreTable("soak", "contested", "")
"""A full table, in which a new score pushes out an old one."""
_ROOMS = None, 0, 4_000, None, 30_000
"""How large a file can grow in each step. In between, some parts of a result fit and others not."""
_RETRIES = round(WRITE_PATIENCE_SECONDS / RETRY_PATIENCE_SECONDS)
"""One retry waits only briefly for the other copy. Together they wait as long as a first try."""


class Step(NamedTuple):
    """One copy's nth pass over all that can be stored. All it writes follows from these two."""

    copy: str
    number: int

    @property
    def label(self) -> str:
        return f"{self.copy} {self.number}"

    @property
    def table(self) -> ScoreTable:
        """The table is shared by the two copies, and is never full."""
        return ScoreTable("soak", str(self.number // 2), "")

    @property
    def content(self) -> bytes:
        """The content is several pages long and varies throughout, so that a torn write shows."""
        return f"{self.label}\n".encode() * 1_000

    @property
    def level(self) -> LevelKey:
        """Both copies finish this level, each with a medal of its own."""
        return LevelKey("", str(self.number))

    @property
    def drawing(self) -> Rows:
        """The label's bits, as hedge and path."""
        bits = (f"{byte:08b}" for byte in self.label.encode())
        return tuple(tuple(Cell.WALL if bit == "1" else Cell.FLOOR for bit in row) for row in bits)

    @property
    def game(self) -> int:
        """The number of the game that the step begins."""
        return 2 * self.number + list(OWN_SETTINGS).index(self.copy)

    @property
    def room(self) -> int | None:
        return _ROOMS[self.game % len(_ROOMS)]

    def zip_of(self, chief: str) -> bytes:
        """A new version of the copy's pack or theme."""
        return zipped({chief: f'{{"step": "{self.label}"}}'.encode()})

    def files(self, home: Home) -> list[Path]:
        """The copy's own map, and the replay that both copies write."""
        return [home.maps / f"{self.copy}.txt", home.last_replay]


def _keep_zips(home: Home, step: Step) -> None:
    """Each zip is dropped three times: on a full disk, then with room, and then once more."""
    for chief, offer_of in ("config.json", pack_offer), ("theme.json", theme_offer):
        source = home.folder / f"{step.copy}'s (new).zip"
        source.write_bytes(step.zip_of(chief))
        for room in 0, None, None:
            offer = offer_of(source, home)
            try:
                with games.disk_with_room_for(room):
                    _ = offer.twin() or keep(offer, home, replace=True)
            except InvalidFile:
                if room is None:
                    raise


def write_for_ever(home: Home, copy: str, first: int) -> None:
    """Print each step's number once all of it is stored. With room, any notice is a failure."""
    user, setting = UserData(home, MapCatalogue()), OWN_SETTINGS[copy]
    scores, settings = user.scores, user.settings
    rescue = RescueCopy(home, Document.new(MapCatalogue()))
    for number in count(first):
        step = Step(copy, number)
        rescue.document.draft.replace(step.drawing)
        if notice := rescue.update(SECONDS_BETWEEN_WRITES):
            sys.exit(notice)
        if placing := scores.add(step.table, "unnamed", number, 1, step.content):
            scores.rename(placing.id, step.label)
        scores.add(CONTESTED, step.label, number, 1, step.content)
        user.progress.add(step.level, Record(frozenset({copy}), 60, number), step.content)
        games.begin(user, step.game)
        _keep_zips(home, step)
        for path in step.files(home):
            path.parent.mkdir(exist_ok=True)
            write_atomically(path, step.content)
        in_file = getattr(SettingsStore(home).current, setting)
        if number > first and in_file != getattr(settings.current, setting):
            sys.exit(f"the other copy has undone the setting of {copy} {number - 1}")
        settings.change(**{setting: step.label})
        user.diary.apply(Diary(days=[step.label]).joined)
        if notices := user.take_notices():
            sys.exit(" ".join(notices))
        print(number, flush=True)
        games.finish_one(user, step.room)
        for _ in range(_RETRIES):
            user.settle()
            if not user.owed:
                break
        notices = user.take_notices()
        if user.owed or (notices and step.room is None):
            sys.exit(f"a result is still owed: {notices}")


if __name__ == "__main__":
    folder, copy, first = sys.argv[1:]
    write_for_ever(Home(Path(folder)), copy, int(first))
