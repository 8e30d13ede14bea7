"""The user's data folder."""

import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from pacman.system.reading import patiently

_FOLDER_NAME = "pacman-game"


class Home(NamedTuple):
    """Where things go. Nothing is created until something is saved."""

    folder: Path

    @classmethod
    def default(cls) -> "Home":
        chosen = os.environ.get("PACMAN_HOME")
        return cls(Path(chosen) if chosen else user_data_path(_FOLDER_NAME, appauthor=False))

    @property
    def maps(self) -> Path:
        return self.folder / "maps"

    @property
    def packs(self) -> Path:
        return self.folder / "packs"

    @property
    def themes(self) -> Path:
        return self.folder / "themes"

    @property
    def removed(self) -> Path:
        return self.folder / "removed"

    @property
    def exports(self) -> Path:
        return self.folder / "exports"

    @property
    def scores(self) -> Path:
        return self.folder / "scores.sqlite"

    @property
    def progress(self) -> Path:
        return self.folder / "progress.sqlite"

    @property
    def saved_games(self) -> Path:
        return self.folder / "saved"

    @property
    def settings(self) -> Path:
        return self.folder / "settings.json"

    @property
    def diary(self) -> Path:
        return self.folder / "night.json"

    @property
    def rescue(self) -> Path:
        return self.folder / "rescue"

    @property
    def last_replay(self) -> Path:
        return self.folder / "replays" / "last.replay"


def set_aside(path: Path) -> Path:
    """Rename a damaged file, never over one that was set aside before."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    free = next(name for name in names if not name.exists())
    return patiently(lambda: path.rename(free))
