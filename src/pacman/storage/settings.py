"""The player's settings, in one small versioned JSON file."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from pacman.storage.envelope import Envelope, NewerFormat, Unreadable
from pacman.storage.home import Home, set_aside
from pacman.storage.store import Store
from pacman.system.atomic import write_atomically
from pacman.system.lock import locked
from pacman.system.reading import MAX_FILE_BYTES, patiently, reason

ENVELOPE = Envelope(1)
VOLUMES = range(11)
SPEED_PERCENTS = range(50, 101, 10)
WINDOW_SCALES = range(5)
TEXT_PERCENTS = range(100, 151, 25)


def _within(allowed: range) -> object:
    return Field(ge=allowed[0], le=allowed[-1], multiple_of=allowed.step)


class Settings(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    music_volume: Annotated[int, _within(VOLUMES)] = 6
    effects_volume: Annotated[int, _within(VOLUMES)] = 7
    muted: bool = False
    fullscreen: bool = False
    window_scale: Annotated[int, _within(WINDOW_SCALES)] = 0
    """0 is a size that suits the monitor."""
    keys: dict[str, Annotated[int, Field(gt=0, lt=2**31)]] = {}
    """The SDL keycode for each action that the player has bound anew."""
    buttons: dict[str, str] = {}
    """For each action that the player has moved, the one whose usual pad button it has."""
    colour_blind: bool = False
    high_contrast: bool = False
    reduced_flashing: bool = False
    motion: bool = True
    """Shakes, holds and particles."""
    text_percent: Annotated[int, _within(TEXT_PERCENTS)] = 100
    speed_percent: Annotated[int, _within(SPEED_PERCENTS)] = 100
    mode: str = ""
    maps: dict[str, str] = {}
    """The map last chosen in each mode."""
    name: str = "PLAYER"
    second_name: str = "FRIEND"
    introduced: list[str] = []
    """The tiles, goals and rules that the player has been shown."""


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
        self.current = self.current.model_copy(update=changes)
        self._unsaved |= changes
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with locked(self._path):
                if stored := self._read():
                    self._write(stored.model_copy(update=self._unsaved))
                    self._unsaved = {}
        except OSError as error:
            self.tell(f"Settings are not saved: {reason(error)}.")

    def _write(self, settings: Settings) -> None:
        document = ENVELOPE.wrap(settings.model_dump())
        write_atomically(self._path, json.dumps(document, indent=2).encode() + b"\n")

    def _read(self) -> Settings | None:
        """What the file holds; with no file, what is in use; None if it must be left alone."""
        try:
            with patiently(lambda: self._path.open("rb")) as file:
                data = file.read(MAX_FILE_BYTES)
            return self._parse(data)
        except (FileNotFoundError, NotADirectoryError):
            return self.current
        except NewerFormat:
            self.tell("The settings are from a newer version. They are not used or changed.")
        except OSError as error:
            self.tell(f"Settings are not saved: {reason(error)}.")
        return None

    def _parse(self, data: bytes) -> Settings:
        """A damaged file is set aside. One wrong value in it does not cost the player the rest."""
        try:
            document = ENVELOPE.read(data)
        except Unreadable:
            self._set_aside("The settings were damaged")
            return self.current
        try:
            return Settings.model_validate(document)
        except ValidationError as error:
            wrong = sorted({str(each["loc"][0]) for each in error.errors()})
        self._set_aside(f"These settings were wrong, and are reset: {', '.join(wrong)}")
        settings = Settings.model_validate({key: document[key] for key in document.keys() - wrong})
        self._write(settings)
        return settings

    def _set_aside(self, why: str) -> None:
        self.tell(f"{why}. The file is kept as {set_aside(self._path).name}.")
