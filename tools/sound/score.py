"""A notation for tunes, and how they are played.

A line of music is bars between `|`. A note is a pitch such as `F#5`, pitches joined by `+`, or `r`
for a rest. `:2` after it gives its length in quavers, which holds until another is given. In an
accompaniment a digit stands for a note of the bar's chord, counted from the bass up.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

import numpy as np

from sound.instruments import Instrument
from sound.samples import Samples, dice, in_room, looped, mix

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_CHORDS = {
    "D": "D2 A2 D3 A3 D4 F#4",
    "D/F#": "F#2 A2 F#3 A3 D4 F#4",
    "E": "E2 B2 E3 G#3 B3 E4",
    "Em": "E2 B2 E3 G3 B3 E4",
    "Em7": "E2 B2 E3 G3 D4 F#4",
    "F#m": "F#2 C#3 F#3 A3 C#4 F#4",
    "G": "G2 D3 G3 B3 D4 G4",
    "Gmaj7": "G2 D3 G3 B3 D4 F#4",
    "A": "A2 E2 E3 A3 C#4 E4",
    "Asus": "A2 E2 E3 A3 D4 E4",
    "Am": "A2 E2 E3 A3 C4 E4",
    "Bm": "B2 F#2 F#3 B3 D4 F#4",
    "C": "C3 G2 E3 G3 C4 E4",
}
_STRUM = 0.014
"""Seconds between the strings of a chord."""


def hertz(pitch: str) -> float:
    letter, sharp, octave = re.fullmatch(r"([A-G])(#?)(\d)", pitch).groups()
    return 440 * 2 ** ((_SEMITONES[letter] + len(sharp) - 9) / 12 + int(octave) - 4)


class Part(NamedTuple):
    """What one instrument plays. A line that is shorter than the piece is repeated."""

    instrument: Instrument
    loudness: float
    line: str
    octaves_up: int = 0


@dataclass(frozen=True)
class Piece:
    quaver: float
    """In seconds."""
    bar: int
    """In quavers."""
    stresses: tuple[int, ...]
    """The quavers of a bar that are leant on."""
    chords: str
    voices: tuple[tuple[Part, ...], ...]
    swing: float = 0
    """How late every second quaver comes, in quavers."""
    wet: float = 0.3

    @property
    def seconds(self) -> float:
        return len(self.chords.split()) * self.bar * self.quaver

    def play(self) -> list[Samples]:
        """A loop for each voice."""
        dry = (mix(*(n for part in parts for n in self._perform(part))) for parts in self.voices)
        return [looped(in_room(voice, self.wet), self.seconds) for voice in dry]

    def _perform(self, part: Part) -> Iterator[tuple[float, Samples]]:
        """Phrases of four bars swell and ease, and no two notes are quite alike."""
        hand = dice(part.line)
        for start, length, pitches in self._read(part.line):
            swell = 0.85 + 0.15 * np.sin(np.pi * (start / self.bar % 4) / 4)
            stress = 1 if start % self.bar in self.stresses else 0.78
            force = part.loudness * swell * stress * hand.uniform(0.9, 1.05) / len(pitches) ** 0.7
            # Nothing begins on the seam, where the encoder would smear it.
            at = (start + self.swing * (start % 2 == 1)) * self.quaver + hand.uniform(0.03, 0.04)
            for place, pitch in enumerate(pitches):
                note = part.instrument(hertz(pitch) * 2**part.octaves_up, length * self.quaver)
                yield at + place * _STRUM, force * note

    def _read(self, line: str) -> Iterator[tuple[float, float, list[str]]]:
        chords, bars = self.chords.split(), line.split("|")
        if len(chords) % len(bars):
            raise ValueError(f"{len(bars)} bars do not go into {len(chords)}: {line}")
        start, length = 0.0, 1.0
        for number, (chord, bar) in enumerate(zip(chords, cycle(bars)), 1):
            tones = _CHORDS[chord].split()
            for note in bar.split():
                names, _, given = note.partition(":")
                length = float(given or length)
                if names != "r":
                    pitches = [tones[int(n)] if n.isdigit() else n for n in names.split("+")]
                    yield start, length, pitches
                start += length
            if start != number * self.bar:
                raise ValueError(f"bar {number} is not {self.bar} quavers long: {bar}")
