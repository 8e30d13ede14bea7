"""Short sounds, all held in memory."""

from collections.abc import Mapping, Sequence
from time import monotonic

import pygame

from pacman.system.reading import AnyPath
from pacman.ui.audio.mixer import decode

# How far below the top of its scale a long run goes on: down in thirds, and up again.
_MEANDER = 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 3, 4, 2, 3, 1, 0


class SoundEffects:
    CHANNELS = 4
    """Our files are mastered so that a whole piece and this many effects cannot clip."""

    def __init__(self, scales: Mapping[str, Sequence[AnyPath]]) -> None:
        self.scales = scales
        self._sounds: dict[AnyPath, pygame.mixer.Sound] = {}
        self._free_at: dict[pygame.mixer.Channel, float] = {}
        self._volume = 0.0

    def file_for(self, name: str, step: int) -> AnyPath | None:
        scale = self.scales.get(name, self.scales.get(name.rpartition(".")[2]))
        if not scale:
            return None
        if step < len(scale):
            return scale[step]
        return scale[-1 - _MEANDER[(step - len(scale)) % len(_MEANDER)] % len(scale)]

    def start(self, channels: Sequence[pygame.mixer.Channel]) -> None:
        self._free_at = dict.fromkeys(channels, 0.0)
        files = {file for scale in self.scales.values() for file in scale}
        self._sounds = {file: sound for file in files if (sound := decode(file))}
        self.set_volume(self._volume)

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        for sound in self._sounds.values():
            sound.set_volume(volume)

    def play(self, file: AnyPath) -> None:
        """If all channels are busy, the sound that is nearest its end gives way."""
        if sound := self._sounds.get(file):
            channel = min(self._free_at, key=self._free_at.__getitem__)
            self._free_at[channel] = monotonic() + sound.get_length()
            channel.play(sound)

    def stop(self) -> None:
        for channel in self._free_at:
            self._free_at[channel] = 0
            channel.stop()

    def forget(self) -> None:
        self._sounds, self._free_at = {}, {}
