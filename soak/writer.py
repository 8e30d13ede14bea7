"""One running copy of the game, which stores things until it is killed. `soak.storage` runs it."""

import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.cell import Cell, Rows
from pacman.model.geometry import Direction
from pacman.modes.factory import plan_game
from pacman.modes.party import Party
from pacman.play.session import Session, SessionOptions
from pacman.storage.diary import Diary, DiaryStore
from pacman.storage.home import Home
from pacman.storage.level_keys import LevelKey
from pacman.storage.progress import ProgressStore, Record
from pacman.storage.replays.replay import Replay
from pacman.storage.saved_games import SavedGames, SaveMetadata
from pacman.storage.score_table import ScoreTable
from pacman.storage.scores import AlreadyCounted, ScoreStore
from pacman.storage.settings import SettingsStore
from pacman.system.atomic import write_atomically
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.rescue import SECONDS_BETWEEN_WRITES, RescueCopy

OWN_SETTINGS = {"one": "name", "two": "mode"}
"""For each copy, a setting that takes any text and that the other leaves alone."""
CONTESTED = ScoreTable("soak", "contested", "")
"""A full table, in which a new score pushes out an old one."""


class Step(NamedTuple):
    """One copy's nth pass over all that can be stored. All it writes follows from these two."""

    copy: str
    number: int

    @property
    def label(self) -> str:
        return f"{self.copy} {self.number}"

    @property
    def table(self) -> ScoreTable:
        """Shared by the two copies, and never full."""
        return ScoreTable("soak", str(self.number // 2), "")

    @property
    def content(self) -> bytes:
        """Several pages long, and different all the way through, so that a torn write shows."""
        return f"{self.label}\n".encode() * 1_000

    @property
    def level(self) -> LevelKey:
        """Both copies finish it, each with a medal of its own."""
        return LevelKey("", str(self.number))

    @property
    def drawing(self) -> Rows:
        """The label's bits, as hedge and path."""
        bits = (f"{byte:08b}" for byte in self.label.encode())
        return tuple(tuple(Cell.WALL if bit == "1" else Cell.FLOOR for bit in row) for row in bits)

    def files(self, home: Home) -> list[Path]:
        """The copy's own map, and the replay that both copies write."""
        return [home.maps / f"{self.copy}.txt", home.last_replay]


def table_of_saved(game: str) -> ScoreTable:
    return ScoreTable("saved", game, "")


def count_once(scores: ScoreStore, game: str) -> None:
    """As at the end of a resumed game, whose file may outlive it through a kill."""
    with suppress(AlreadyCounted):
        scores.add(table_of_saved(game), game, 1, 1, None, saved_game=game)


def _short_game(party: Party) -> Replay:
    plan = plan_game("tour", MapCatalogue(), seed=1, ready=False, party=party)
    session = Session(SessionOptions(plan))
    for _ in range(20):
        session.step(*(Direction.LEFT, Direction.RIGHT)[: party.seats])
    return session.replay()


def write_for_ever(home: Home, copy: str, first: int) -> None:
    """Prints each step's number once all of it is stored. Any notice is a failure."""
    scores, settings = ScoreStore(home), SettingsStore(home)
    progress, saved_games = ProgressStore(home), SavedGames(home)
    games_so_far = [_short_game(party) for party in Party]
    setting, diary = OWN_SETTINGS[copy], DiaryStore(home)
    rescue = RescueCopy(home, Document.new(MapCatalogue()))
    for number in count(first):
        step = Step(copy, number)
        rescue.document.draft.replace(step.drawing)
        if notice := rescue.update(SECONDS_BETWEEN_WRITES):
            sys.exit(notice)
        if placing := scores.add(step.table, "unnamed", number, 1, step.content):
            scores.rename(placing.id, step.label)
        scores.add(CONTESTED, step.label, number, 1, step.content)
        progress.add(step.level, Record(frozenset({copy}), 60, number), step.content)
        earlier = [each for each in saved_games.all() if each.title.startswith(copy)]
        saved_games.save(
            games_so_far[number % len(Party)], SaveMetadata(game=step.label), step.label
        )
        for each in earlier:
            count_once(scores, each.title)
            saved_games.discard(each.path)
        for path in step.files(home):
            path.parent.mkdir(exist_ok=True)
            write_atomically(path, step.content)
        in_file = getattr(SettingsStore(home).current, setting)
        if number > first and in_file != getattr(settings.current, setting):
            sys.exit(f"the other copy has undone the setting of {copy} {number - 1}")
        settings.change(**{setting: step.label})
        diary.apply(Diary(days=[step.label]).joined)
        stores = scores, settings, progress, saved_games, diary
        if notices := [notice for store in stores for notice in store.take_notices()]:
            sys.exit(" ".join(notices))
        print(number, flush=True)


if __name__ == "__main__":
    folder, copy, first = sys.argv[1:]
    write_for_ever(Home(Path(folder)), copy, int(first))
