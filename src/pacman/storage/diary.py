"""What the player has seen and won in the night. Its scores are with all the others."""

from datetime import date, timedelta

from pydantic import BaseModel, ConfigDict

from pacman.engine.game import Phase
from pacman.modes.night.mode import NightGame
from pacman.modes.night.tuning import HOURS, MOONS
from pacman.storage.envelope import Envelope
from pacman.storage.home import Home
from pacman.storage.model_file import ModelFile


class Diary(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    dawns: list[int] = []
    """The moons under which dawn was reached."""
    met: list[str] = []
    """Charms and visitors."""
    days: list[str] = []
    """Those whose Tonight was played."""

    @property
    def last_open_moon(self) -> int:
        return max(min(max(self.dawns, default=0) + 1, MOONS[-1]), 1)

    def streak(self, today: date) -> int:
        """The days in a row up to that one, which breaks no streak before it is over."""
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

    def note(self, game: NightGame) -> bool:
        """Says whether all that the night has brought is on disk."""
        tuning = game.night.tuning
        is_earned = game.phase is Phase.WON and len(game.night.flown) == HOURS and not tuning.charms
        news = Diary(
            dawns=[tuning.moon] * is_earned,
            met=list(game.met),
            days=[tuning.day] * bool(tuning.day),
        )
        if self.current.joined(news) != self.current:
            self.apply(news.joined)
        return self.save()
