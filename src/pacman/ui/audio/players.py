"""The players of short effects and of music, which the speaker keeps busy."""

from collections.abc import Mapping, Sequence
from time import monotonic, sleep
from typing import cast

import pygame

from pacman.system.reading import AnyPath
from pacman.ui.audio.mixer import bytes_lasting, decode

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


_FADE_MS = 70
# Decoded music is large. There is room for three solos, or for one and a piece in several voices.
_ROOM, _MOST_ROOM_TAKEN = 3, 2
_TRIES_TO_START_TOGETHER = 8


def loudness(voice: int, voices: int, fullness: float) -> float:
    """A voice's volume is from 0 to 1. Voices come in at even intervals, each over half of one."""
    return min(max((fullness * voices - voice + 0.7) * 2, 0), 1)


class MusicPlayer:
    def __init__(self, pieces: Mapping[str, Sequence[AnyPath]]) -> None:
        self.pieces = pieces
        self._held: dict[str, list[pygame.mixer.Sound | None]] = {}
        """Voices by piece. The piece that was played longest ago comes first."""
        self._channels: Sequence[pygame.mixer.Channel] = ()
        self._playing: str | None = None
        self._cued: str | None = None
        self._began = self._fullness = self._volume = 0.0

    @property
    def channels_needed(self) -> int:
        return max(map(len, self.pieces.values()), default=0) + 1

    def start(self, channels: Sequence[pygame.mixer.Channel]) -> None:
        self._channels = channels

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        if self._playing:
            voices = self._held[self._playing]
            for number, voice in enumerate(voices):
                if voice:
                    voice.set_volume(volume * loudness(number, len(voices), self._fullness))

    def play(self, name: str | None, fullness: float) -> None:
        self._fullness = fullness
        if name == self._playing:
            self.set_volume(self._volume)
            return
        self._break_off()
        if name and name in self.pieces:
            resumed = name in self._held and name != self._cued
            voices = self._hold(name)
            self._playing, self._cued = name, None
            self.set_volume(self._volume)
            self._strike_up([voice for voice in voices if voice], _FADE_MS if resumed else 0)

    def cue(self, name: str) -> None:
        """Fall silent, and decode a piece so that it can begin on time."""
        self._break_off()
        if name in self.pieces and name not in self._held:
            self._hold(name)
            self._cued = name

    def drop_silent(self) -> None:
        wanted = self._playing or self._cued
        self._held = {name: it for name, it in self._held.items() if name == wanted}

    def forget(self) -> None:
        self._held, self._channels, self._playing = {}, (), None

    def _hold(self, name: str) -> list[pygame.mixer.Sound | None]:
        self._held[name] = self._held.pop(name) if name in self._held else self._load(name)
        return self._held[name]

    def _load(self, name: str) -> list[pygame.mixer.Sound | None]:
        """Solos make room first, so a level's tune outlasts whatever interrupts it."""
        while sum(map(self._room_taken, [name, *self._held])) > _ROOM:
            del self._held[min(self._held, key=self._room_taken)]
        return [decode(file) for file in self.pieces[name]]

    def _room_taken(self, name: str) -> int:
        return min(len(self.pieces[name]), _MOST_ROOM_TAKEN)

    def _strike_up(self, voices: list[pygame.mixer.Sound], fade_ms: int) -> None:
        """SDL starts channels one by one. If it mixes in between, they are out of step for good.

        One sample of silence is started first. While it is still waiting, nothing has been mixed.
        """
        *channels, witness = self._channels
        silence = pygame.mixer.Sound(buffer=bytes(bytes_lasting(0)))
        for _ in range(_TRIES_TO_START_TOGETHER):
            witness.play(silence)
            for channel, voice in zip(channels, voices, strict=False):
                channel.stop()
                channel.set_volume(1)
                channel.play(voice, loops=-1, fade_ms=fade_ms)
            if witness.get_busy():
                break
        self._began = monotonic()

    def _break_off(self) -> None:
        """Paused channels could not be set going together, so the voices are wound on instead."""
        if not self._playing:
            return
        played = bytes_lasting(monotonic() - self._began)
        for channel in self._channels:
            channel.fadeout(_FADE_MS)
        sleep(_FADE_MS / 1000)
        for channel in self._channels:
            channel.stop()
        for voice in filter(None, self._held[self._playing]):
            _wind_on(voice, played)
        self._playing = None


def _wind_on(voice: pygame.mixer.Sound, played: int) -> None:
    """Move the bytes that have been played from the front of a loop to its back."""
    # A Sound is a buffer, though not every version's stubs say so.
    with memoryview(cast(bytearray, voice)).cast("B") as data:
        cut = played % len(data)
        front, rest = bytes(data[:cut]), len(data) - cut
        data[:rest] = data[cut:]
        data[rest:] = front
