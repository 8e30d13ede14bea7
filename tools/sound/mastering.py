"""Sets levels, and writes files.

The mixer adds a whole piece and up to four effects, so their peaks together stay under 1.
"""

from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile
from mutagen.ogg import OggPage
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from sound.effects import Effect
from sound.samples import SAMPLE_RATE, Samples, count, faded, in_room, peak_of, rms_of

_EFFECT_PEAK = 0.18
_EFFECT_DRIVE = 1.5  # into the limiter, so that an effect is heard over the music
_MUSIC_PEAK = 0.26  # The encoder overshoots a little.
_MUSIC_RMS = 0.05
_VORBIS_COMPRESSION = 0.5


def master_effect(effect: Effect) -> Samples:
    sound = np.pad(in_room(effect.sound, 0.2, 0.8), (0, count(effect.seconds)))
    sound = faded(sound[: count(effect.seconds)], 0.002, effect.seconds / 3)
    sound *= _EFFECT_DRIVE * effect.fullness / peak_of(sound)
    return sound * _limiter(np.abs(sound), 1) * _EFFECT_PEAK * effect.loudness


def master_piece(voices: list[Samples]) -> list[Samples]:
    """Every piece is equally loud. One limiter rides all voices, however many of them are in."""
    levelled = np.array(voices) * _MUSIC_RMS / rms_of(np.sum(voices, axis=0))
    loudest = np.abs(np.cumsum(levelled, axis=0)).max(axis=0)
    return list(levelled * _limiter(loudest, _MUSIC_PEAK))


def _limiter(level: Samples, ceiling: float) -> Samples:
    """A smooth gain that keeps the level under the ceiling."""
    gain, window = ceiling / np.maximum(level, ceiling), count(0.02) | 1
    return uniform_filter1d(minimum_filter1d(gain, window, mode="wrap"), window, mode="wrap")


def write_wav(path: Path, samples: Samples) -> None:
    soundfile.write(path, np.round(samples * 32767).astype(np.int16), SAMPLE_RATE)


def _encoded_loop(samples: Samples) -> BytesIO:
    """Vorbis errs differently at a file's two ends, so it gets more bits until they meet."""
    for compression in np.arange(_VORBIS_COMPRESSION, 0, -0.03):
        encoded = BytesIO()
        soundfile.write(encoded, samples, SAMPLE_RATE, format="OGG", compression_level=compression)
        decoded, _ = soundfile.read(BytesIO(encoded.getvalue()))
        beside = np.diff([decoded[: count(0.01)], decoded[-count(0.01) :]])
        if abs(decoded[0] - decoded[-1]) <= peak_of(beside):
            return encoded
    raise ValueError("the loop clicks at every quality")


def write_ogg(path: Path, samples: Samples) -> None:
    encoded = _encoded_loop(samples)
    size, pages = len(encoded.getvalue()), []
    encoded.seek(0)
    while encoded.tell() < size:
        page = OggPage(encoded)
        page.serial = 1  # The encoder picks one at random, so no two runs would be alike.
        pages.append(page.write())
    path.write_bytes(b"".join(pages))
