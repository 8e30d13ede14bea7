"""The sound device. Without one, every call does nothing."""

from contextlib import suppress

import pygame

from pacman.files.catalogue import RESOURCES
from pacman.storage.settings import VOLUMES, Settings

# The files are mastered so that one music, one siren and this many effects cannot clip.
EFFECT_CHANNELS = 4
_LOOP_CHANNELS = 2
_FORMAT = 22_050, -16, 1
_BUFFER_SAMPLES = 512


class Speaker:
    def __init__(self) -> None:
        self._loops: list[pygame.mixer.Channel] = []
        self._effects: list[pygame.mixer.Channel] = []
        """The one that was started longest ago comes first."""
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._looping: list[str | None] = [None] * _LOOP_CHANNELS
        self._wanted: tuple[str | None, ...] = (None,) * _LOOP_CHANNELS
        self._music_volume = self._effects_volume = 0.0

    def start(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(*_FORMAT, _BUFFER_SAMPLES, allowedchanges=0)
            channels = [pygame.mixer.Channel(n) for n in range(_LOOP_CHANNELS + EFFECT_CHANNELS)]
            self._loops, self._effects = channels[:_LOOP_CHANNELS], channels[_LOOP_CHANNELS:]
            self._wanted = (None,) * _LOOP_CHANNELS

    def set_volumes(self, settings: Settings, muted: bool) -> None:
        step = 0 if muted else 1 / max(VOLUMES)
        self._music_volume = settings.music_volume * step
        self._effects_volume = settings.effects_volume * step
        for name, sound in self._sounds.items():
            sound.set_volume(self._volume_of(name))

    def play(self, name: str) -> None:
        """An effect, over whatever else sounds. If all channels are busy, the oldest gives way."""
        if self._effects:
            channel = next(
                (each for each in self._effects if not each.get_busy()), self._effects[0]
            )
            self._effects.remove(channel)
            self._effects.append(channel)
            channel.play(self._sound(name))

    def stop_effects(self) -> None:
        for channel in self._effects:
            channel.stop()

    def loop(self, wanted: tuple[str | None, ...]) -> None:
        """Have this music and this siren sounding. One that fell silent goes on where it was."""
        if wanted == self._wanted:
            return
        self._wanted = wanted
        for place, (channel, name) in enumerate(zip(self._loops, wanted, strict=False)):
            if name is None:
                channel.pause()
                continue
            if name != self._looping[place]:
                self._sounds.pop(self._looping[place] or "", None)  # Music is large.
                self._looping[place] = name
                channel.play(self._sound(name), loops=-1)
            channel.unpause()

    def _sound(self, name: str) -> "pygame.mixer.Sound":
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(RESOURCES / "sounds" / f"{name}.wav")
            self._sounds[name].set_volume(self._volume_of(name))
        return self._sounds[name]

    def _volume_of(self, name: str) -> float:
        return self._music_volume if name.startswith("music") else self._effects_volume
