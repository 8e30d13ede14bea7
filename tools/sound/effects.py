"""The sounds that play once. Those heard during play keep to C, D, E, G and A."""

from .instruments import BASS, BLIP, BRASS, BUBBLE, CHIME, FLUTE, KEYS
from .score import Part, Score, steps_of
from .synthesiser import (
    REED,
    ROUND,
    SQUARE,
    TRIANGLE,
    Samples,
    Voice,
    glide,
    mix,
    oscillate,
    pulse,
    shape,
    wobble,
)


def run(voice: Voice, step_seconds: float, line: str) -> Samples:
    return Score(60 / step_seconds, len(steps_of(line)), (Part(voice, 1.0, line),)).once()


def munch(start_hz: float, end_hz: float) -> Samples:
    """Low, rounded and with a gap before the next, so that eight a second do not tire."""
    wave = oscillate(glide(0.085, start_hz, end_hz), (1.0, 0.3, 0.2, 0.05))
    return shape(wave, attack=0.01, release=0.035)


def power_pellet() -> Samples:
    pitch = wobble(glide(0.42, 131, 330, 523), rate_hz=22, semitones=2)
    return shape(oscillate(pitch, SQUARE), attack=0.008, release=0.12)


def ghost_eaten() -> Samples:
    """A gulp, then a sparkle for the points."""
    gulp = shape(oscillate(glide(0.14, 660, 196, 880), SQUARE), attack=0.005, release=0.02)
    return mix([(0, gulp), (0.13, run(CHIME, 0.05, "A5 E6 A6 -"))])


def banana() -> Samples:
    """A yawn: the mouth opens as the pitch rises, and closes on the long slide down."""
    pitch = wobble(glide(0.7, 330, 523, 587, 494, 370, 277, 220), rate_hz=7, semitones=0.3)
    closed = shape(oscillate(pitch, TRIANGLE), attack=0.04, release=0.2)
    opened = shape(oscillate(pitch, (0.0, 1.0, 0.8, 0.3)), attack=0.22, release=0.45)
    return closed + 0.6 * opened


def super_pellet() -> Samples:
    surge = shape(oscillate(glide(0.3, 131, 523), REED), attack=0.01, release=0.1)
    return mix([(0, 0.5 * surge), (0, run(BLIP, 0.04, "C5 G5 D5 A5 E5 C6 G5 D6 A5 E6 G6 - -"))])


def step() -> Samples:
    return shape(oscillate(glide(0.04, 880, 587), TRIANGLE), 0.002, 0.02, decay=0.03)


def ready() -> Samples:
    """C, F, G, C: three run-ups and a landing."""
    parts = (
        Part(BRASS, 1.0, "G4 . C5 E5 | A4 . C5 F5 | D5 G5 A5 B5 | C6 - - -"),
        Part(KEYS, 0.35, "E4 . G4 G4 | F4 . A4 A4 | B4 B4 D5 D5 | E5 - - -"),
        Part(BASS, 0.55, "C3 C3 | F2 F3 | G2 G3 | C3 -"),
        Part(None, 0.45, "kick hat | kick hat | snare snare | kick ."),
    )
    return Score(136, 4, parts).once()


def death() -> Samples:
    """A stumble down a diminished chord, a deflating slide and a thud."""
    stumble = run(BLIP, 0.075, "A5 . Eb5 F#5 C5 Eb5 A4 C5")
    pitch = wobble(glide(0.6, 440, 330, 123), rate_hz=13, semitones=1.2)
    slide = shape(oscillate(pitch, pulse(0.4)), attack=0.01, release=0.2)
    thud = shape(oscillate(glide(0.2, 160, 55), ROUND), 0.004, 0.1, decay=0.15)
    return mix([(0, stumble), (0.6, 0.85 * slide), (1.2, thud)])


def level_cleared() -> Samples:
    """F, G, C in triplets."""
    parts = (
        Part(BRASS, 1.0, "C5 A5 F5 | D5 B5 G5 | E6 . D6 | C6 - -"),
        Part(KEYS, 0.35, "A4 - C5 | B4 - D5 | G5 . F5 | E5 - -"),
        Part(BASS, 0.55, "F3 G3 G2 C3"),
        Part(None, 0.45, "kick snare snare kick"),
    )
    return Score(148, 4, parts).once()


def game_over() -> Samples:
    """Dm, E, Am, sinking."""
    parts = (
        Part(FLUTE, 1.0, "F5 D5 B4 G#4 A4 - - -"),
        Part(KEYS, 0.4, "A4 F4 E4 D4 C4 - - -"),
        Part(BASS, 0.6, "D3 E3 A2 -"),
    )
    return Score(128, 4, parts).once()


def won() -> Samples:
    """C, F, Dm, G, and a held chord of C."""
    parts = (
        Part(BRASS, 1.0, "E5 . C5 G5 - E5 | A5 . F5 C6 - A5 | D6 A5 F5 G5 B5 D6 | C6 - - - - -"),
        Part(BRASS, 0.35, "C5 . G4 E5 - C5 | F5 . C5 A5 - F5 | F5 F5 D5 D5 G5 B5 | E5 - - - - -"),
        Part(BASS, 0.55, "C3 G2 | F2 F3 | D3 G2 | C3 -"),
        Part(None, 0.45, "kick . snare | kick . snare | snare snare snare | kick . ."),
    )
    return Score(176, 8, parts).once()


FULL = 0.165

# Each effect with its peak level. Those that repeat many times a second are softer.
EFFECTS: dict[str, tuple[Samples, float]] = {
    "pellet_0": (munch(523, 294), 0.11),
    "pellet_1": (munch(262, 494), 0.11),
    "coin": (run(CHIME, 0.035, "G5 D6 A6 - -"), FULL),
    "power_pellet": (power_pellet(), FULL),
    "ghost_eaten": (ghost_eaten(), FULL),
    "fruit": (run(BUBBLE, 0.065, "G5 E5 A5 D6 -"), FULL),
    "banana": (banana(), FULL),
    "item_appears": (run(CHIME, 0.06, "D6 A5 . E6 -"), FULL),
    "super_pellet": (super_pellet(), FULL),
    "step": (step(), 0.12),
    "extra_life": (run(BLIP, 0.06, "C6 G5 C6 . D6 A5 D6 . G6 - -"), FULL),
    "ready": (ready(), FULL),
    "death": (death(), FULL),
    "level_cleared": (level_cleared(), FULL),
    "game_over": (game_over(), FULL),
    "won": (won(), FULL),
    "menu_move": (run(BLIP, 0.035, "A5"), 0.12),
    "menu_select": (run(BLIP, 0.05, "G5 C6 -"), 0.15),
    "menu_back": (run(BLIP, 0.05, "D5 G4 -"), 0.15),
}
