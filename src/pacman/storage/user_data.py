"""All that is kept in the user's folder, opened once for a window."""

from pacman.content.maps.catalogue import MapCatalogue
from pacman.storage.diary import DiaryStore
from pacman.storage.home import Home
from pacman.storage.progress import ProgressStore
from pacman.storage.saved_games import SavedGames
from pacman.storage.scores import ScoreStore
from pacman.storage.settings import SettingsStore


class UserData:
    def __init__(self, home: Home, catalogue: MapCatalogue) -> None:
        self.home, self.catalogue = home, catalogue
        self.settings = SettingsStore(home)
        self.scores = ScoreStore(home)
        self.progress = ProgressStore(home)
        self.diary = DiaryStore(home)
        self.saved_games = SavedGames(home)

    def take_notices(self) -> list[str]:
        stores = self.settings, self.scores, self.progress, self.diary, self.saved_games
        return [notice for store in stores for notice in store.take_notices()]
