"""The user's data folder."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from pacman.system.reading import patiently

_FOLDER_NAME = "pacman-game"


class Home:
    """The home says where things go. Nothing is created until something is saved."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.maps = folder / "maps"
        self.packs = folder / "packs"
        self.themes = folder / "themes"
        self.removed = folder / "removed"
        self.exports = folder / "exports"
        self.scores = folder / "scores.sqlite"
        self.progress = folder / "progress.sqlite"
        self.saved_games = folder / "saved"
        self.settings = folder / "settings.json"
        self.diary = folder / "night.json"
        self.rescue = folder / "rescue"
        self.last_replay = folder / "replays" / "last.replay"

    @classmethod
    def default(cls) -> "Home":
        chosen = os.environ.get("PACMAN_HOME")
        return cls(Path(chosen) if chosen else user_data_path(_FOLDER_NAME, appauthor=False))


def set_aside(path: Path) -> Path:
    """Rename a damaged file, never over one that was set aside before."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    free = next(name for name in names if not name.exists())
    return patiently(lambda: path.rename(free))
