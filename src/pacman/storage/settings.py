"""The player's settings, in one small versioned JSON file.

They are checked by hand: the first frame needs them, and pydantic takes longer to import than
the whole window takes to open.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pacman.files.atomic import write_atomically
from pacman.files.limits import MAX_FILE_BYTES
from pacman.files.reading import patiently, reason
from pacman.storage.home import Home, set_aside
from pacman.storage.store import NewerFormat, Store

FORMAT_VERSION = 1
VOLUMES = range(11)
SPEED_PERCENTS = range(50, 101, 10)
WINDOW_SCALES = range(5)


class Settings(NamedTuple):
    music_volume: int = 6
    effects_volume: int = 7
    muted: bool = False
    fullscreen: bool = False
    window_scale: int = 0
    """0 is a size that suits the monitor."""
    keys: Mapping[str, int] = {}
    """The SDL keycode for each action that the player has bound anew."""
    colour_blind: bool = False
    high_contrast: bool = False
    reduced_flashing: bool = False
    speed_percent: int = 100
    mode: str = ""
    maps: Mapping[str, str] = {}
    """The map last chosen in each mode."""
    name: str = "PLAYER"
    second_name: str = "FRIEND"


def _whole(allowed: range) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and value in allowed


def _table_of(fits: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, dict) and all(map(fits, value.values()))


_CHECKS = {
    "music_volume": _whole(VOLUMES),
    "effects_volume": _whole(VOLUMES),
    "window_scale": _whole(WINDOW_SCALES),
    "speed_percent": _whole(SPEED_PERCENTS),
    "keys": _table_of(_whole(range(1, 2**31))),
    "maps": _table_of(lambda value: isinstance(value, str)),
}


class SettingsStore(Store):
    """No fault of the file or the folder raises. The player is told through `take_notices`."""

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._path = home.settings
        self._unsaved: dict[str, Any] = {}
        self.current = Settings()
        self.current = self._read() or self.current

    def change(self, **changes: Any) -> None:  # noqa: ANN401
        """Apply and save. What another running copy has saved meanwhile stays in the file."""
        from pacman.storage.lock import locked  # sqlite3 is not needed for the first frame.

        self.current = self.current._replace(**changes)
        self._unsaved |= changes
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with locked(self._path):
                if stored := self._read():
                    self._write(stored._replace(**self._unsaved))
        except OSError as error:
            self._tell(f"Settings are not saved: {reason(error)}.")

    def _write(self, settings: Settings) -> None:
        document = {"version": FORMAT_VERSION, **settings._asdict()}
        write_atomically(self._path, json.dumps(document, indent=2).encode() + b"\n")
        self._unsaved = {}

    def _read(self) -> Settings | None:
        """What the file holds; with no file, what is in use; None if it must be left alone."""
        try:
            try:
                with patiently(lambda: self._path.open("rb")) as file:
                    return _parse(file.read(MAX_FILE_BYTES))
            except (ValueError, RecursionError):
                kept = set_aside(self._path)
                self._tell(f"The settings were damaged. The file is kept as {kept.name}.")
                return self.current
        except (FileNotFoundError, NotADirectoryError):
            return self.current
        except NewerFormat:
            self._tell("The settings are from a newer version. They are not used or changed.")
        except OSError as error:
            self._tell(f"Settings are not saved: {reason(error)}.")
        return None


def _parse(data: bytes) -> Settings:
    document = json.loads(data)
    if not isinstance(document, dict) or type(document.get("version")) is not int:
        raise ValueError("no version")
    if document["version"] > FORMAT_VERSION:
        raise NewerFormat
    values = {name: document[name] for name in Settings._fields if name in document}
    for name, value in values.items():
        fits = _CHECKS.get(name)
        if not (fits(value) if fits else type(value) is type(Settings._field_defaults[name])):
            raise ValueError(name)
    return Settings(**values)
