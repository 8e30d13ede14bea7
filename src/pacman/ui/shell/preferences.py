"""The settings that act on a device, applied as they are changed."""

from pacman.storage.settings import WINDOW_SCALES
from pacman.storage.user_data import UserData
from pacman.ui.audio.speaker import Speaker
from pacman.ui.shell.display import Display, usual_shape


class Preferences:
    """`--mute` and `--fullscreen` hold for one run, so what is in force may not be saved."""

    def __init__(self, user: UserData, display: Display, speaker: Speaker) -> None:
        self.settings, self.home = user.settings, user.home
        self.display, self._speaker = display, speaker
        self.mute(self.settings.current.muted)

    def mute(self, muted: bool) -> None:
        self.muted = muted
        self._speaker.set_volumes(self.settings.current, muted)

    def toggle_mute(self) -> None:
        self.settings.change(muted=not self.muted)
        self.mute(not self.muted)

    def set_volume(self, name: str, volume: int) -> None:
        self.settings.change(**{name: volume}, muted=False)
        self.mute(False)

    def toggle_fullscreen(self) -> None:
        self.display.show(fullscreen=not self.display.fullscreen)
        self.settings.change(fullscreen=self.display.fullscreen)

    @property
    def window_scales(self) -> list[int]:
        return [n for n in WINDOW_SCALES if n <= 1 or self.display.fits(usual_shape(n))]

    def set_window_scale(self, scale: int) -> None:
        self.settings.change(window_scale=scale)
        size = self.display.size_for(usual_shape, scale)
        self.display.show(size, fullscreen=self.display.fullscreen)
