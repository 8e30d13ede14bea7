"""Sets each sound's level and writes it as a WAV file."""

import wave
from pathlib import Path

import numpy as np

from .synthesiser import SAMPLE_RATE, Samples

# The game adds up one tune, one siren and four effects: 0.22 + 0.08 + 4 * 0.17 stays below 1.
MUSIC_PEAK_LIMIT = 0.22
SIREN_PEAK_LIMIT = 0.08
EFFECT_PEAK_LIMIT = 0.17
FULL_SCALE = 32767


def peak_of(samples: Samples) -> float:
    return float(np.abs(samples).max())


def rms_of(samples: Samples) -> float:
    return float(np.sqrt(np.mean(samples**2)))


def master_music(loop: Samples, rms: float) -> Samples:
    centred = loop - loop.mean()
    return _within(MUSIC_PEAK_LIMIT, centred * rms / rms_of(centred))


def master_siren(loop: Samples, peak: float) -> Samples:
    centred = loop - loop.mean()
    return _within(SIREN_PEAK_LIMIT, centred * peak / peak_of(centred))


def master_effect(effect: Samples, peak: float) -> Samples:
    # Subtracting a constant would lift both ends off silence, so the offset leaves in a window.
    window = np.hanning(len(effect))
    centred = effect - window * effect.sum() / window.sum()
    return _within(EFFECT_PEAK_LIMIT, centred * peak / peak_of(centred))


def write_wav(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(np.round(samples * FULL_SCALE).astype(np.int16).tobytes())


def _within(limit: float, samples: Samples) -> Samples:
    if peak_of(samples) > limit:
        raise ValueError(f"a peak of {peak_of(samples):.3f} is over the limit of {limit}")
    return samples
