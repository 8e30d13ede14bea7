"""Strings, wood, bells and crickets. Each takes a pitch in hertz and how long the note is held."""

from collections.abc import Callable
from functools import cache

import numpy as np
from scipy.signal import lfilter

from sound.samples import SAMPLE_RATE, Samples, band, count, decay, dice, faded, noise, times

Instrument = Callable[[float, float], Samples]

_HIGHEST = 0.45 * SAMPLE_RATE
_TREBLE = 3000


def _string(
    hertz: float, seconds: float, *, ring: float, treble_ring: float, place: float, soft: float
) -> Samples:
    """Karplus and Strong's string: a pluck goes round a delay line, and is dulled on each lap.

    `place` is where along the string it is plucked, and `soft` how fast the overtones fall off.
    """
    period = SAMPLE_RATE / hertz
    treble_loss = 6.9 / (hertz * treble_ring) / (1 - np.cos(2 * np.pi * _TREBLE / SAMPLE_RATE))
    dulling = 0.5 - np.sqrt(0.25 - min(treble_loss, 0.25))
    delay = int(period - dulling - 0.5)
    # An all-pass filter supplies the fraction of a sample that puts the string in tune.
    fraction, half_turn = period - dulling - delay, np.pi / period
    tuning = np.sin(half_turn * (1 - fraction)) / np.sin(half_turn * (1 + fraction))
    lap = decay(1 / hertz, ring) * np.convolve([1 - dulling, dulling], [tuning, 1])
    feedback = np.concatenate([[1, tuning], np.zeros(delay - 2), -lap])

    overtones = np.arange(1, int(_HIGHEST / hertz) + 1)[:, None]
    phases = dice(round(hertz)).uniform(0, 2 * np.pi, overtones.shape)
    waves = np.sin(2 * np.pi * overtones * np.arange(delay) / delay + phases)
    pluck = np.zeros(count(seconds))
    pluck[:delay] = (waves * np.sin(np.pi * overtones * place) / overtones**soft).sum(axis=0)
    sound = band(lfilter([1, tuning], feedback, pluck), 45, 6500)
    return faded(sound / np.abs(sound).max(), 0.003, min(0.25, seconds / 2))


@cache
def harp(hertz: float, held: float) -> Samples:
    ring = 3.2 * (300 / hertz) ** 0.4
    return _string(hertz, held + 0.7, ring=ring, treble_ring=0.7, place=0.31, soft=1.6)


@cache
def guitar(hertz: float, held: float) -> Samples:
    return _string(hertz, held + 0.3, ring=2.6, treble_ring=0.45, place=0.18, soft=1.4)


@cache
def pizzicato(hertz: float, held: float) -> Samples:
    return _string(hertz, held + 0.2, ring=0.6, treble_ring=0.16, place=0.23, soft=1.4)


@cache
def bass(hertz: float, held: float) -> Samples:
    """Rich in low overtones, which is all that a small loudspeaker plays of it."""
    sound = _string(hertz, held + 0.15, ring=1.9, treble_ring=0.1, place=0.2, soft=1.4)
    return band(sound, 45, 1100)


def _struck(hertz: float, *modes: tuple[float, float, float]) -> Samples:
    """A body that rings in modes: each a multiple of the pitch, a strength and a decay time."""
    t = times(max(seconds for *_, seconds in modes))
    sound = sum(
        strength * np.sin(2 * np.pi * hertz * ratio * t) * decay(t, seconds)
        for ratio, strength, seconds in modes
        if hertz * ratio < _HIGHEST
    )
    return faded(sound, 0.002, 0.02)


def _knocked(sound: Samples, strength: float, low: float, high: float) -> Samples:
    knock = faded(noise(0.03, low, high) * decay(times(0.03), 0.03), 0.001, 0.005)
    sound[: len(knock)] += strength * knock
    return sound


@cache
def marimba(hertz: float, held: float = 0) -> Samples:
    ring = 1.1 * (330 / hertz) ** 0.6
    bar = _struck(hertz, (1, 0.85, ring), (3.99, 0.3, ring / 4), (9.9, 0.07, ring / 10))
    return _knocked(bar, 0.2, 400, 2200)


@cache
def block(hertz: float, held: float = 0) -> Samples:
    wood = _struck(hertz, (1, 0.7, 0.1), (1.58, 0.3, 0.06), (2.73, 0.2, 0.035))
    return _knocked(wood, 0.35, 900, 4000)


@cache
def bell(hertz: float, held: float = 0) -> Samples:
    """The second mode beats slowly against the first, as in a bell that is not quite round."""
    ring = 2.6 * (880 / hertz) ** 0.4
    return _struck(
        hertz,
        (1, 0.62, ring),
        (1.003, 0.18, ring),
        (2, 0.14, ring / 2),
        (2.76, 0.14, ring / 4),
        (5.4, 0.06, ring / 9),
    )


@cache
def droplet(hertz: float, held: float = 0) -> Samples:
    """A small bar whose pitch lifts into place, as that of a drop in water does."""
    t = times(0.5)
    phase = 2 * np.pi * hertz * (t + 0.16 * 0.006 * np.exp(-t / 0.006))
    sound = np.sin(phase) * decay(t, 0.42) + 0.16 * np.sin(2 * phase) * decay(t, 0.2)
    return faded(sound + 0.07 * np.sin(4 * phase) * decay(t, 0.07), 0.004, 0.05)


@cache
def cricket(hertz: float, held: float) -> Samples:
    """One chirp, of about thirty strokes of the wing a second."""
    t = times(held)
    strokes = np.sin(np.pi * 31 * t) ** 4
    song = np.sin(2 * np.pi * hertz * t + 2.5 * np.sin(2 * np.pi * 31 * t))
    return faded(strokes * song, held / 3, held / 3)


@cache
def seeds(hertz: float, held: float = 0) -> Samples:
    """A shaken seed pod."""
    return faded(noise(0.11, hertz, 2 * hertz) * decay(times(0.11), 0.16), 0.014, 0.03)
