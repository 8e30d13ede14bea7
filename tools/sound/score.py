"""A small tracker notation, and the sequencer that turns it into samples.

A line is a row of steps, with "|" between bars. A step is a note ("F#4"), several notes
("C4+E4"), a drum ("kick"), "-" to hold what came before, or "." for a rest.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .instruments import DRUMS
from .synthesiser import Samples, Voice, mix, wrap

HOLD = "-"
REST = "."
SEMITONES_ABOVE_C = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
ECHO_LEVEL = 0.25


def frequency_of(note: str) -> float:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if match is None:
        raise ValueError(f"{note!r} is not a note")
    letter, accidental, octave = match.groups()
    above_c4 = SEMITONES_ABOVE_C[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) - 4)
    return 440 * 2 ** ((above_c4 - SEMITONES_ABOVE_C["A"]) / 12)


def steps_of(line: str) -> list[str]:
    bars = [bar.split() for bar in line.split("|")]
    if len({len(bar) for bar in bars}) != 1:
        raise ValueError(f"the bars differ in length: {[len(bar) for bar in bars]}")
    return [step for bar in bars for step in bar]


def notes_of(steps: list[str]) -> Iterator[tuple[str, int, int]]:
    """Yield each note with the step on which it starts and the step on which it has ended."""
    changes = [index for index, step in enumerate(steps) if step != HOLD]
    for start, end in zip(changes, [*changes[1:], len(steps)], strict=True):
        if steps[start] != REST:
            for note in steps[start].split("+"):
                yield note, start, end


def accompany(chords: str, pattern: str) -> str:
    """Play a one-bar pattern on each chord; its digits pick the chord's notes, from 1."""
    bars = []
    for chord in chords.split("|"):
        template = re.sub(r"\d", lambda digit: f"{{{int(digit[0]) - 1}}}", pattern)
        bars.append(template.format(*chord.split()))
    return " | ".join(bars)


@dataclass(frozen=True)
class Part:
    """One line of a score. With no voice, it is played on the drums."""

    voice: Voice | None
    level: float
    line: str
    echo_beats: float = 0.0


@dataclass(frozen=True)
class Score:
    """Parts that each span all the beats, so a part with more steps plays shorter ones."""

    beats_per_minute: float
    beats: int
    parts: tuple[Part, ...]
    # How late the second half of each beat comes, in beats.
    swing: float = 0.0

    def once(self) -> Samples:
        return mix([sound for part in self.parts for sound in self._sounds(part)])

    def loop(self) -> Samples:
        return wrap(self.once(), self._seconds_at(self.beats))

    def _seconds_at(self, beat: float) -> float:
        delay = self.swing * (1 - abs(2 * (beat % 1) - 1))
        return (beat + delay) * 60 / self.beats_per_minute

    def _sounds(self, part: Part) -> Iterator[tuple[float, Samples]]:
        steps = steps_of(part.line)
        for note, first_step, end_step in notes_of(steps):
            beat = first_step * self.beats / len(steps)
            start = self._seconds_at(beat)
            end = self._seconds_at(end_step * self.beats / len(steps))
            wave = part.voice.play(frequency_of(note), end - start) if part.voice else DRUMS[note]
            yield start, part.level * wave
            if part.echo_beats:
                yield self._seconds_at(beat + part.echo_beats), ECHO_LEVEL * part.level * wave


def repeat(bar: str, times: int) -> str:
    return " | ".join([bar] * times)
