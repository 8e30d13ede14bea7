"""The player's settings, in one small versioned JSON file."""

from typing import Annotated

from pydantic import BaseModel, Field

from pacman.storage.envelope import Envelope
from pacman.storage.home import Home
from pacman.storage.store import ModelFile

VOLUMES = range(11)
SPEED_PERCENTS = range(50, 101, 10)
WINDOW_SCALES = range(5)
TEXT_PERCENTS = range(100, 151, 25)


def _within(allowed: range) -> object:
    return Field(ge=allowed[0], le=allowed[-1], multiple_of=allowed.step)


class Settings(BaseModel, strict=True, frozen=True):
    music_volume: Annotated[int, _within(VOLUMES)] = 6
    effects_volume: Annotated[int, _within(VOLUMES)] = 7
    muted: bool = False
    fullscreen: bool = False
    window_scale: Annotated[int, _within(WINDOW_SCALES)] = 0
    """A scale of 0 is a size that suits the monitor."""
    keys: dict[str, Annotated[int, Field(gt=0, lt=2**31)]] = {}
    """The SDL keycode for each action that the player has bound anew."""
    buttons: dict[str, str] = {}
    """Each action that the player has moved names the one whose usual pad button it has."""
    colour_blind: bool = False
    high_contrast: bool = False
    reduced_flashing: bool = False
    motion: bool = True
    """Whether there are shakes, holds and particles."""
    text_percent: Annotated[int, _within(TEXT_PERCENTS)] = 100
    speed_percent: Annotated[int, _within(SPEED_PERCENTS)] = 100
    theme: str = ""
    """The name of the theme's file among the kept ones, or nothing for the game's own."""
    mode: str = ""
    maps: dict[str, str] = {}
    """The map last chosen in each mode."""
    name: str = "PLAYER"
    second_name: str = "FRIEND"
    introduced: list[str] = []
    """The tiles, goals and rules that the player has been shown."""


class SettingsStore(ModelFile[Settings]):
    envelope, content = Envelope(1), "settings"

    def __init__(self, home: Home) -> None:
        super().__init__(home.settings, Settings())

    def change(self, **changes: object) -> None:
        self.apply(lambda settings: settings.model_copy(update=changes))
