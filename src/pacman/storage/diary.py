"""What the player has seen and won over many games. Each game says what it adds."""

from datetime import date, timedelta
from typing import Any

from pydantic import BaseModel

from pacman.storage.envelope import Envelope
from pacman.storage.home import Home
from pacman.storage.store import ModelFile


class Diary(BaseModel, strict=True, frozen=True):
    dawns: list[int] = []
    """The moons under which dawn was reached."""
    met: list[str] = []
    """The charms and visitors that the player has met."""
    days: list[str] = []
    """The days whose game of the day was played."""
    feats: dict[str, int] = {}
    """For each charm that a feat opens, the nearest that one night has come to it."""
    marks: dict[str, int] = {}
    """For each charm, the highest moon under which it was carried to dawn."""

    def streak(self, today: date) -> int:
        """Count the days in a row up to `today`, which breaks no streak before it is over."""
        days, length = set(self.days), 0
        last = today if today.isoformat() in days else today - timedelta(1)
        while (last - timedelta(length)).isoformat() in days:
            length += 1
        return length

    def joined(self, other: "Diary") -> "Diary":
        """Keep all that either has, and the better of two figures. Twice changes nothing."""
        return Diary(**{name: _joined(mine, getattr(other, name)) for name, mine in self})


def _joined(mine: list[Any] | dict[str, int], theirs: Any) -> Any:  # noqa: ANN401
    every = sorted({*mine, *theirs})
    if isinstance(mine, list):
        return every
    return {id: max(mine.get(id, 0), theirs.get(id, 0)) for id in every}


class DiaryStore(ModelFile[Diary]):
    """Version 1 lacks the feats and the marks, and so reads as having none."""

    envelope, content = Envelope(2), "records of the night"

    def __init__(self, home: Home) -> None:
        super().__init__(home.diary, Diary())

    def note(self, entry: dict[str, Any]) -> bool:
        """Add a game's `diary_entry`, and say whether all of it is on disk."""
        news = Diary(**entry)
        if self.current.joined(news) != self.current:
            self.apply(news.joined)
        return self.save()
