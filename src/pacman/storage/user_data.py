"""All that is kept in the user's folder, opened once for a window."""

from typing import Protocol

from pacman.content.maps.catalogue import MapCatalogue
from pacman.storage.diary import DiaryStore
from pacman.storage.home import Home
from pacman.storage.progress import ProgressStore
from pacman.storage.saved_games import SavedGames
from pacman.storage.scores import ScoreStore
from pacman.storage.settings import SettingsStore
from pacman.storage.store import Store


class Debt(Protocol):
    """Something that the player has earned, and that is not all on disk yet."""

    @property
    def is_at_risk(self) -> bool:
        """Whether closing the window would lose what is owed."""

    def settle(self) -> None:
        """Try again. A debt that is paid takes itself off the list."""

    def hand_on(self) -> None:
        """Leave what is on disk of the debt to another window."""


class UserData(Store):
    def __init__(self, home: Home, catalogue: MapCatalogue) -> None:
        super().__init__()
        self.home, self.catalogue = home, catalogue
        self.settings = SettingsStore(home)
        self.scores = ScoreStore(home)
        self.progress = ProgressStore(home)
        self.diary = DiaryStore(home)
        self.saved_games = SavedGames(home)
        self.owed: list[Debt] = []

    def settle(self) -> None:
        """Try again to write all that could not be written."""
        self.settings.save()
        self.diary.save()
        for debt in self.owed[:]:
            debt.settle()

    def close(self) -> None:
        self.settle()
        while self.owed:
            self.owed.pop().hand_on()

    def take_notices(self) -> list[str]:
        stores = self.settings, self.scores, self.progress, self.diary, self.saved_games
        return [it for store in stores for it in store.take_notices()] + super().take_notices()
