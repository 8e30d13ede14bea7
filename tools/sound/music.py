"""The looping tunes.

Their keys all contain C, D, E, G and A, the notes of the effects that play over them.
"""

from .instruments import BASS, BUBBLE, FLUTE, KEYS, LEAD, MUSIC_BOX, PAD, PLUCK, STEEL_DRUM
from .score import Part, Score, accompany, repeat


def menu() -> Score:
    """F major, swung: a question, the same a step higher, and a long answer."""
    melody = """
        A4  C5 .  E5 -  C5 D5 C5 | F5 - -  D5 - -  .  A4 |
        Bb4 D5 .  F5 -  D5 E5 D5 | G5 - -  E5 - -  .  C5 |
        A5  -  G5 E5 .  C5 E5 G5 | F5 - E5 D5 . A4 C5 D5 |
        G5  -  F5 D5 E5 -  G4 E5 | F5 - -  -  . .  C5 Bb4
    """
    # Fmaj7, Dm7, Gm7, C7, Am7, Dm7, Gm7 to C7, F6.
    chords = """
        . A3+C4+E4  - . A3+C4+E4  - - . | . A3+C4+F4  - . A3+C4+F4  - - . |
        . Bb3+D4+F4 - . Bb3+D4+F4 - - . | . Bb3+E4+G4 - . Bb3+E4+G4 - - . |
        . C4+E4+G4  - . C4+E4+G4  - - . | . A3+C4+F4  - . A3+C4+F4  - - . |
        . Bb3+D4+F4 - . Bb3+C4+E4 - - . | . A3+D4+F4  - . A3+D4+F4  - - .
    """
    bass = """
        F2 - . F2 C3 - A2 - | D3 - . D3 A2 - F2  - | G2 - . G2 D3 - Bb2 - | C3 - . C3 G2 - Bb2 - |
        A2 - . A2 E3 - C3 - | D3 - . D3 A2 - F2  - | G2 - . G2 C3 - E2  - | F2 - . F2 A2 - C3  -
    """
    return Score(
        beats_per_minute=104,
        beats=32,
        swing=0.12,
        parts=(
            Part(FLUTE, 1.0, melody, echo_beats=1),
            Part(KEYS, 0.3, chords),
            Part(BASS, 0.85, bass),
            Part(None, 0.7, repeat("kick+hat . rim hat kick+hat . rim hat", 8)),
        ),
    )


def maze() -> Score:
    """A minor: a syncopated riff with two endings, then a bridge that climbs back to it."""
    melody = """
        A4 - . A4 . . E5 - D5 - C5 - D5 E5 - . | A5 - - G5  - - E5 - - - . . D5 - E5  - |
        F5 - . F5 . . C5 - A4 - C5 - E5 F5 - . | G5 - - D5  - - B4 - - - . . C5 - B4  - |
        A4 - . A4 . . E5 - D5 - C5 - D5 E5 - . | A5 - - B5  - - C6 - - - . . B5 - G5  - |
        A5 - . A5 . . F5 - C5 - F5 - G5 A5 - . | B5 - - G#5 - - E5 - - - - - .  . .   . |
        F5 - - -  - - D5 - A4 - -  - D5 -  F5 - | E5 - - -  - - C5 - A4 - - - C5 - E5 - |
        F5 - - A5 - - C6 - -  - A5 - F5 -  A5 - | G#5 - - E5 - - B4 - D5 - C5 - B4 - G#4 -
    """
    # Am, Am, F, G; Am, Am, F, E; Dm, Am, F, E7.
    chords = """
        A3 C4 E4 | A3 C4 E4 | A3 C4 F4 | B3  D4 G4 |
        A3 C4 E4 | A3 C4 E4 | A3 C4 F4 | G#3 B3 E4 |
        A3 D4 F4 | A3 C4 E4 | A3 C4 F4 | G#3 D4 E4
    """
    bass = """
        A2 E3 A3 | A2 E3 A3 | F2 C3 F3 | G2 D3 G3 |
        A2 E3 A3 | A2 E3 A3 | F2 C3 F3 | E2 B2 E3 |
        D2 A2 D3 | A2 E3 A3 | F2 C3 F3 | E2 B2 E3
    """
    groove = "kick . hat . snare . hat . kick . kick+hat . snare . hat hat"
    fill = "kick . hat . snare . hat . kick . snare . snare . snare snare"
    return Score(
        beats_per_minute=144,
        beats=48,
        parts=(
            Part(LEAD, 1.0, melody, echo_beats=0.75),
            Part(PLUCK, 0.33, accompany(chords, "1 2 3 2 1 2 3 2 1 2 3 2 1 3 2 3")),
            Part(BASS, 0.9, accompany(bass, "1 - 1 - 3 - 1 1 . 1 1 - 2 - 3 -")),
            Part(None, 1.0, repeat(f"{repeat(groove, 3)} | {fill}", 3)),
        ),
    )


def tour() -> Score:
    """G major, with a calypso lilt."""
    melody = """
        D5 - - G5 - - B5 - A5 - G5 - . . D5 - | E5  - - G5 - - C6 - - - . . B5 - A5  - |
        B5 - - G5 - - D5 - E5 - G5 - . . B5 - | A5  - - F#5 - - D5 - - - - - . . B4  C5 |
        D5 - - G5 - - B5 - A5 - G5 - . . B5 - | C6  - - G5 - - E5 - - - . . G5 - E5  - |
        F#5 - - A5 - - D6 - C6 - A5 - . . F#5 - | G5 - - D5 - - G5 - - - - - . . .   .
    """
    # G, C, Em, D; G, C, D7, G.
    chords = """
        B3 D4 G4 | C4 E4 G4 | B3 E4 G4 | A3 D4 F#4 | B3 D4 G4 | C4 E4 G4 | C4 D4 F#4 | B3 D4 G4
    """
    bass = """
        G2 B2 D3 | C3 E3 G2 | E2 G2 B2 | D3 A2 F#2 | G2 B2 D3 | C3 E3 G2 | D3 A2 F#2 | G2 B2 D3
    """
    groove = "kick . hat rim . . rim+hat . kick . hat rim . . snare hat"
    return Score(
        beats_per_minute=128,
        beats=32,
        parts=(
            Part(STEEL_DRUM, 1.0, melody, echo_beats=0.5),
            Part(PLUCK, 0.3, accompany(chords, ". 1+2+3 . 1+2+3 . 1+2+3 . 1+2+3")),
            Part(BASS, 0.8, accompany(bass, "1 - . 2 - . 3 -")),
            Part(None, 0.7, repeat(groove, 8)),
        ),
    )


def grid() -> Score:
    """D minor: half-step sighs over a heartbeat and a clock, ending unresolved."""
    melody = """
        . . A4 - Bb4 - A4 - | . . . . F5 - E5 - | . . D5 - - - Bb4 - | . . E5 - C#5 - - -
    """
    # Dm, Dm, Gm, A7.
    chords = "F3+A3 | F3+A3 | G3+Bb3 | G3+C#4"
    return Score(
        beats_per_minute=106,
        beats=16,
        parts=(
            Part(MUSIC_BOX, 0.8, melody, echo_beats=0.75),
            Part(PAD, 0.16, chords),
            Part(BASS, 1.0, accompany("D2 | D2 | G2 | A2", "1 . 1 - . . . . . . . . . . 1 .")),
            Part(None, 0.45, repeat("hat rim hat rim", 4)),
        ),
    )


def arcade() -> Score:
    """A bass pulse on A, low enough to leave the sirens' register empty."""
    return Score(
        beats_per_minute=132,
        beats=8,
        parts=(
            Part(BASS, 1.0, "A2 . . . A2 . . E2 | A2 . . . G2 . E2 ."),
            Part(None, 0.35, repeat("kick hat kick hat", 2)),
        ),
    )


def frightened() -> Score:
    """A minor: bubbles rise through Am, F, Dm and E7 over a running bass."""
    melody = """
        A4 E5 C5 A5 E5 C6 B5 A5 | A4 F5 C5 A5 F5 C6 A5 F5 |
        A4 F5 D5 A5 F5 D6 C6 A5 | B5 G#5 E5 G#5 D5 E5 B4 G#4
    """
    bass = accompany("A2 A3 | F2 F3 | D2 D3 | E2 E3", "1 1 2 . 1 1 2 .")
    return Score(
        beats_per_minute=136,
        beats=8,
        parts=(
            Part(BUBBLE, 1.0, melody, echo_beats=0.375),
            Part(BASS, 0.75, bass),
            Part(None, 0.8, repeat("kick hat hat hat snare hat kick hat", 4)),
        ),
    )


def asleep() -> Score:
    """C major: two rocking bars of six-eight on a music box."""
    return Score(
        beats_per_minute=180,
        beats=12,
        parts=(
            Part(MUSIC_BOX, 1.0, "E5 - C6 G5 - - | A5 - F5 D5 - B4", echo_beats=1),
            Part(KEYS, 0.45, "C4 G4 E4 C4 G4 E4 | C4 A4 F4 B3 G4 D4"),
            Part(PAD, 0.35, "C3 - | F3 G3"),
        ),
    )


# Each tune with its RMS level. They stay far below the peak limit so that effects stand out.
TUNES: dict[str, tuple[Score, float]] = {
    "music_menu": (menu(), 0.045),
    "music_maze": (maze(), 0.038),
    "music_tour": (tour(), 0.038),
    "music_grid": (grid(), 0.028),
    "music_arcade": (arcade(), 0.024),
    "music_frightened": (frightened(), 0.040),
    "music_asleep": (asleep(), 0.033),
}
