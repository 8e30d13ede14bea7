"""SDL's mixer, in the one format that all sounds are decoded to."""

from pathlib import Path

import pygame

SAMPLE_RATE = 22_050
SAMPLE_BYTES = 2
_BUFFER_SAMPLES = 512


def open_mixer(channels: int) -> list[pygame.mixer.Channel]:
    """Empty if there is no sound device."""
    try:
        pygame.mixer.init(SAMPLE_RATE, -8 * SAMPLE_BYTES, 1, _BUFFER_SAMPLES, allowedchanges=0)
        pygame.mixer.set_num_channels(channels)
        return [pygame.mixer.Channel(number) for number in range(channels)]
    except (pygame.error, NotImplementedError):
        return []


def decode(file: Path) -> pygame.mixer.Sound | None:
    """None if the file is missing, damaged or empty."""
    try:
        sound = pygame.mixer.Sound(file=str(file))
    except (pygame.error, OSError):
        return None
    return sound if sound.get_length() else None
