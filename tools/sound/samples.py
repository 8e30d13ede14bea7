"""Samples, and what is done to them whatever they sound like."""

from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.signal import butter, fftconvolve, sosfilt

SAMPLE_RATE = 22_050
Samples = NDArray[np.float64]


def count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def times(seconds: float) -> Samples:
    return np.arange(count(seconds)) / SAMPLE_RATE


def dice(*seed: object) -> np.random.Generator:
    """The same seed gives the same numbers, whatever else has been made before."""
    return np.random.default_rng(crc32(repr(seed).encode()))


def decay(t: Samples, seconds: float) -> Samples:
    """Falls by 60 dB in `seconds`."""
    return 10 ** (-3 * t / seconds)


def peak_of(samples: Samples) -> float:
    return float(np.abs(samples).max())


def rms_of(samples: Samples) -> float:
    return float(np.sqrt(np.mean(samples**2)))


def band(samples: Samples, low: float, high: float) -> Samples:
    return sosfilt(butter(2, (low, high), "bandpass", fs=SAMPLE_RATE, output="sos"), samples)


def noise(seconds: float, low: float, high: float) -> Samples:
    samples = band(dice(seconds, low, high).standard_normal(count(seconds)), low, high)
    return samples / peak_of(samples)


def faded(samples: Samples, rise: float, fall: float) -> Samples:
    """Begins and ends at zero."""
    t = np.arange(len(samples)) / SAMPLE_RATE
    ramp = np.minimum(t / rise, 1) * np.minimum(t[::-1] / fall, 1)
    return samples * np.sin(ramp * np.pi / 2) ** 2


def mix(*sounds: tuple[float, Samples]) -> Samples:
    """Each sound comes with the second at which it begins."""
    whole = np.zeros(max(count(start) + len(samples) for start, samples in sounds))
    for start, samples in sounds:
        whole[count(start) :][: len(samples)] += samples
    return whole


def in_room(samples: Samples, wet: float, seconds: float = 1.3) -> Samples:
    """With reverberation, whose highs die first."""
    t = times(seconds)
    echo = noise(seconds, 180, 1800) * decay(t, seconds)
    echo += 0.6 * noise(seconds, 1800, 6000) * decay(t, seconds / 2)
    echo = faded(echo, 0.02, 0.1)
    return mix((0, samples), (0.015, wet * fftconvolve(samples, echo / np.linalg.norm(echo))))


def looped(samples: Samples, seconds: float) -> Samples:
    """What rings on past the end is heard over the beginning, so the loop has no seam."""
    length = count(seconds)
    return np.pad(samples, (0, -len(samples) % length)).reshape(-1, length).sum(axis=0)
