"""The looping sirens."""

import numpy as np

from .synthesiser import SAMPLE_RATE, Samples, oscillate, sample_count

# Almost a sine, because a siren is heard for a whole level.
SOFT = (1.0, 0.12, 0.1)


def siren(seconds: float, centre_hz: float, semitones: float, sweeps: int = 1) -> Samples:
    angle = np.linspace(0, 2 * np.pi * sweeps, sample_count(seconds), endpoint=False)
    frequencies = centre_hz * 2 ** (semitones / 12 * np.sin(angle))
    # Retune very slightly to a whole number of cycles, so the phase meets itself at the seam.
    cycles = frequencies.sum() / SAMPLE_RATE
    frequencies *= round(cycles) / cycles
    return oscillate(frequencies, SOFT) * (0.85 + 0.15 * np.sin(angle))


# Each siren with its peak level.
SIRENS: dict[str, tuple[Samples, float]] = {
    "siren_0": (siren(0.72, 392, 2.5), 0.040),
    "siren_1": (siren(0.62, 440, 2.5), 0.041),
    "siren_2": (siren(0.54, 523, 2.5), 0.042),
    "siren_3": (siren(0.46, 587, 2.5), 0.043),
    "siren_4": (siren(0.40, 659, 2.5), 0.044),
    "siren_eyes": (siren(0.36, 1047, 4.0, sweeps=3), 0.050),
}
