"""SDL's mixer. All sounds are decoded to the format that it is open in."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from pacman.content.limits import MAX_THEME_FILE_BYTES
from pacman.model.problem import InvalidFile
from pacman.system.reading import AnyPath, read_bytes

SAMPLE_RATE = 22_050
SAMPLE_BYTES = 2
_BUFFER_SAMPLES = 512
_DRIVER = "SDL_AUDIODRIVER"


def open_mixer(channels: int) -> list[pygame.mixer.Channel]:
    """Open the mixer and give its channels. Without a sound device there are none.

    A mixer that a plug-in has opened keeps its format, which the plug-in's own sounds are in.
    """
    try:
        pygame.mixer.init(SAMPLE_RATE, -8 * SAMPLE_BYTES, 1, _BUFFER_SAMPLES, allowedchanges=0)
        pygame.mixer.set_num_channels(channels)
        return [pygame.mixer.Channel(number) for number in range(channels)]
    except (pygame.error, NotImplementedError):
        return []


@contextmanager
def any_mixer() -> Iterator[None]:
    """Decoding takes a mixer, so if none is open, lend one that needs no sound device."""
    if pygame.mixer.get_init():
        yield
        return
    driver = os.environ.get(_DRIVER)
    os.environ[_DRIVER] = "dummy"
    open_mixer(1)
    del os.environ[_DRIVER]
    if driver is not None:
        os.environ[_DRIVER] = driver
    try:
        yield
    finally:
        pygame.mixer.quit()


def has_channels(count: int) -> bool:
    return bool(pygame.mixer.get_init()) and pygame.mixer.get_num_channels() >= count


def bytes_lasting(seconds: float) -> int:
    """Measure that much sound, in whole samples for every loudspeaker, and at least one.

    SDL refuses to play less than one, and pygame crashes on the refusal.
    """
    rate, bits, loudspeakers = pygame.mixer.get_init()
    return max(round(seconds * rate), 1) * abs(bits) // 8 * loudspeakers


def decode(file: AnyPath) -> pygame.mixer.Sound | None:
    """Give a file's sound, or None if the file is empty or SDL cannot read it."""
    try:
        sound = pygame.mixer.Sound(file=io.BytesIO(read_bytes(file, MAX_THEME_FILE_BYTES)))
    except (pygame.error, InvalidFile):
        return None
    return sound if sound.get_length() else None
