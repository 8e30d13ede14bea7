"""The voices and drums that the music and the jingles share."""

from .synthesiser import (
    BELL,
    REED,
    ROUND,
    SINE,
    SQUARE,
    TRIANGLE,
    Samples,
    Voice,
    glide,
    noise,
    oscillate,
    pulse,
    shape,
)

FLUTE = Voice(pulse(0.42, count=6), attack=0.015, decay=0.8, release=0.08, vibrato=0.15)
LEAD = Voice(REED, decay=0.55, gate=0.8, vibrato=0.18)
BRASS = Voice(pulse(0.33), attack=0.008, decay=1.2, release=0.06, gate=0.8, vibrato=0.15)
STEEL_DRUM = Voice((1.0, 0.55, 0.3, 0.18, 0.0, 0.06), decay=0.28, release=0.1, scoop=0.4)
PLUCK = Voice(pulse(0.5, count=8), decay=0.11)
KEYS = Voice(TRIANGLE, attack=0.008, decay=0.4, release=0.08)
PAD = Voice(TRIANGLE, attack=0.25, decay=4.0, release=0.35, gate=0.95)
MUSIC_BOX = Voice(BELL, attack=0.004, decay=0.35, release=0.5)
CHIME = Voice(pulse(0.4, count=8), attack=0.003, decay=0.4, release=0.09, gate=0.4)
BLIP = Voice(SQUARE, attack=0.003, decay=0.4, release=0.02)
BUBBLE = Voice(pulse(0.5, count=6), decay=0.12, release=0.025, gate=0.75, scoop=7.0)
BASS = Voice(ROUND, attack=0.007, decay=0.45, release=0.035, gate=0.8)

DRUMS: dict[str, Samples] = {
    "kick": shape(oscillate(glide(0.12, 170, 75, 55, 48), SINE), 0.002, 0.04, decay=0.05),
    "snare": shape(
        noise(0.12, 900, 5500) + 0.35 * oscillate(glide(0.12, 220, 160), SINE),
        attack=0.002,
        release=0.04,
        decay=0.04,
    ),
    "hat": 0.45 * shape(noise(0.05, 5000, 7500), 0.001, 0.02, decay=0.014),
    "rim": 0.5 * shape(oscillate(glide(0.05, 920, 840), TRIANGLE), 0.001, 0.02, decay=0.01),
}
