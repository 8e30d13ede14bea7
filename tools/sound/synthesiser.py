"""Band-limited oscillators, envelopes and noise."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Harmonics = tuple[float, ...]

SAMPLE_RATE = 22050
# Harmonics fade out between these, well below half the sample rate, so nothing can alias.
ROLL_OFF_START_HZ = 3500.0
ROLL_OFF_END_HZ = 8500.0
VIBRATO_HZ = 5.5
VIBRATO_ONSET_SECONDS = 0.3
SCOOP_SECONDS = 0.011


def pulse(duty: float, count: int = 16) -> Harmonics:
    """A pulse wave whose upper harmonics taper off, which rounds its edges."""
    return tuple(
        float(np.sin(np.pi * number * duty) / number * np.sinc(number / (count + 1)))
        for number in range(1, count + 1)
    )


SINE: Harmonics = (1.0,)
TRIANGLE: Harmonics = (1.0, 0.0, -1 / 9, 0.0, 1 / 25, 0.0, -1 / 49)
SQUARE = pulse(0.5)
REED = pulse(0.25)
BELL: Harmonics = (1.0, 0.2, 0.0, 0.14, 0.0, 0.04)
# Small speakers cannot play a bass note's fundamental; the ear infers it from these overtones.
ROUND: Harmonics = (1.0, 0.5, 0.28, 0.12, 0.05)


def sample_count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def timeline(seconds: float) -> Samples:
    return np.arange(sample_count(seconds)) / SAMPLE_RATE


@cache
def flattest_phases(harmonics: Harmonics) -> Samples:
    """Phases that give a low peak: the timbre is the same, but louder under a peak limit."""
    numbers = np.arange(1, len(harmonics) + 1)
    cycle = np.outer(np.linspace(0, 2 * np.pi, 256, endpoint=False), numbers)
    candidates = np.random.RandomState(0).uniform(0, 2 * np.pi, (2000, len(harmonics)))
    return min(candidates, key=lambda phases: np.abs(np.sin(cycle + phases) @ harmonics).max())


def oscillate(frequencies: Samples, harmonics: Harmonics) -> Samples:
    """Sum sine harmonics along a pitch curve that holds one frequency per sample."""
    phase = 2 * np.pi * (np.cumsum(frequencies) - frequencies) / SAMPLE_RATE
    wave = np.zeros_like(phase)
    offsets = flattest_phases(harmonics)
    for number, level in enumerate(harmonics, start=1):
        roll_off = np.interp(number * frequencies, (ROLL_OFF_START_HZ, ROLL_OFF_END_HZ), (1, 0))
        wave += level * roll_off * np.sin(number * phase + offsets[number - 1])
    return wave / np.linalg.norm(harmonics)


def shape(wave: Samples, attack: float, release: float, decay: float = np.inf) -> Samples:
    """Apply an envelope that starts and ends at zero. All times are in seconds."""
    time = np.arange(len(wave)) / SAMPLE_RATE
    rise = np.sin(np.pi / 2 * np.minimum(time / attack, 1)) ** 2
    fall = np.sin(np.pi / 2 * np.minimum(time[::-1] / release, 1)) ** 2
    return wave * rise * fall * np.exp(-time / decay)


def glide(seconds: float, *waypoints_hz: float) -> Samples:
    """A pitch curve through evenly spaced waypoints, straight in semitones."""
    progress = np.linspace(0, len(waypoints_hz) - 1, sample_count(seconds))
    return np.exp(np.interp(progress, np.arange(len(waypoints_hz)), np.log(waypoints_hz)))


def wobble(frequencies: Samples, rate_hz: float, semitones: float | Samples) -> Samples:
    time = np.arange(len(frequencies)) / SAMPLE_RATE
    return frequencies * 2 ** (semitones / 12 * np.sin(2 * np.pi * rate_hz * time))


def noise(seconds: float, low_hz: float, high_hz: float) -> Samples:
    """Noise in one band, with a peak of 1."""
    count = sample_count(seconds)
    # RandomState, unlike Generator, promises the same numbers in every version of numpy.
    spectrum = np.fft.rfft(np.random.RandomState(0).uniform(-1, 1, count))
    corners = (low_hz / 2, low_hz, high_hz, high_hz * 1.3)
    spectrum *= np.interp(np.fft.rfftfreq(count, 1 / SAMPLE_RATE), corners, (0, 1, 1, 0))
    wave = np.fft.irfft(spectrum, count)
    return wave / np.abs(wave).max()


def mix(sounds: Sequence[tuple[float, Samples]]) -> Samples:
    """Add up sounds, each given with the second at which it starts."""
    total = np.zeros(max(sample_count(start) + len(wave) for start, wave in sounds))
    for start, wave in sounds:
        first = sample_count(start)
        total[first : first + len(wave)] += wave
    return total


def wrap(wave: Samples, seconds: float) -> Samples:
    """Make a loop: whatever rings on past its end is heard over its start."""
    count = sample_count(seconds)
    return np.pad(wave, (0, -len(wave) % count)).reshape(-1, count).sum(axis=0)


@dataclass(frozen=True)
class Voice:
    """An instrument. Times are in seconds; vibrato and scoop are in semitones."""

    harmonics: Harmonics
    attack: float = 0.005
    decay: float = 0.5
    release: float = 0.04
    # The share of its written length for which a note is held before the release.
    gate: float = 0.85
    vibrato: float = 0.0
    # How far below its pitch a note starts.
    scoop: float = 0.0

    def play(self, frequency: float, seconds: float) -> Samples:
        time = timeline(seconds * self.gate + self.release)
        pitch = frequency * 2 ** (-self.scoop / 12 * np.exp(-time / SCOOP_SECONDS))
        depth = self.vibrato * np.minimum(time / VIBRATO_ONSET_SECONDS, 1)
        wave = oscillate(wobble(pitch, VIBRATO_HZ, depth), self.harmonics)
        return shape(wave, self.attack, self.release, self.decay)
