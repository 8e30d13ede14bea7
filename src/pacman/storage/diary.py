"""What the player has seen and won over many games. Each game says what it adds."""

from datetime import date, timedelta
from typing import Any

from pydantic import BaseModel, ConfigDict

from pacman.storage.envelope import Envelope
from pacman.storage.home import Home
from pacman.storage.store import ModelFile


class Diary(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    dawns: list[int] = []
    """The moons under which dawn was reached."""
    met: list[str] = []
    """The charms and visitors that the player has met."""
    days: list[str] = []
    """The days whose game of the day was played."""

    def streak(self, today: date) -> int:
        """Count the days in a row up to `today`, which breaks no streak before it is over."""
        days, length = set(self.days), 0
        last = today if today.isoformat() in days else today - timedelta(1)
        while (last - timedelta(length)).isoformat() in days:
            length += 1
        return length

    def joined(self, other: "Diary") -> "Diary":
        return Diary(**{name: sorted({*mine, *getattr(other, name)}) for name, mine in self})


class DiaryStore(ModelFile[Diary]):
    envelope, content = Envelope(1), "records of the night"

    def __init__(self, home: Home) -> None:
        super().__init__(home.diary, Diary())

    def note(self, entry: dict[str, list[Any]]) -> bool:
        """Add a game's `diary_entry`, and say whether all of it is on disk."""
        news = Diary(**entry)
        if self.current.joined(news) != self.current:
            self.apply(news.joined)
        return self.save()
