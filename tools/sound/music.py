"""The pieces. All are in keys that contain D, E, F#, A and B, which are the dewdrops' notes."""

from sound.instruments import (
    bass,
    bell,
    block,
    cricket,
    droplet,
    guitar,
    harp,
    marimba,
    pizzicato,
    seeds,
)
from sound.score import Part, Piece

# A stroll in six-eight, in D major.
_LAWN_TUNE = """
    A4:2 D5:1 F#5:2 E5:1 | D5:2 B4:1 G4:2 B4:1 | A4:2 D5:1 F#5 G5 A5 | E5:5 r:1 |
    F#5:2 B5:1 A5:2 F#5:1 | G5:2 D5:1 B4:2 D5:1 | E5 F#5 G5 B4:2 D5:1 | C#5:3 r:1 A4 C#5 |
    D5:2 G5:1 B5:3 | A5:2 E5:1 C#5:3 | C#5:2 F#5:1 A5:2 G5:1 | F#5:2 D5:1 B4:3 |
    B4:1 D5 G5 B5:2 A5:1 | F#5:2 A5:1 D5:2 F#5:1 | E5:2 A4:1 G5 F#5 E5 | D5:4 r:2"""
_LAWN_ANSWER = """
    F#4:3 A4 | B4 D4 | F#4 D4 | r:1 A4 B4 C#5 B4 A4 |
    D5:3 B4 | B4 G4 | G4 E4 | E4:1 F#4 G4 A4:3 |
    B4:3 r:1 G4 B4 | C#5:3 r:1 E4 A4 | A4:3 r:1 F#4 A4 | B4:3 r:1 D4 F#4 |
    G4:3 D5 | A4 F#4 | C#5 A4 | r:1 F#4 A4 B4 A4 F#4"""
_LAWN_BELLS = """
    D6:6 | r:3 B5 | A5:6 | r:3 E6:1 C#6 A5 | D6:6 | r:3 B5 | G5:6 | A5:3 E6 |
    D6:6 | E6 | F#6 | D6:3 F#6 | G6:6 | F#6 | E6:3 C#6 | D6:2 A5:1 D6:3"""
LAWN = Piece(
    quaver=0.27,
    bar=6,
    stresses=(0, 3),
    chords="D G D A  Bm G Em A  G A F#m Bm  G D A D",
    voices=(
        (Part(harp, 1, _LAWN_TUNE), Part(bass, 0.85, "0:3 1 | 0:3 1:2 2:1")),
        (Part(guitar, 0.6, "2:1 3 4 5 4 3 | 2 3 4 5:2 3:1"),),
        (
            Part(marimba, 0.55, _LAWN_ANSWER),
            Part(block, 0.22, "r:2 A5:1 D5:2 A5:1 | r:2 A5:1 D5 A5 A5"),
        ),
        (
            Part(bell, 0.42, _LAWN_BELLS),
            Part(cricket, 0.07, "r:1 D8:.5 r D8 r:3.5 | r:4 D8:.5 r D8 r"),
            Part(seeds, 0.14, "A7:2 A7:1 A7:2 A7:1"),
        ),
    ),
)

# Windfalls bouncing: a swung marimba in G major, in three phrases.
_ORCHARD_TUNE = """
    B4:1 D5 r G5 r D5 E5 D5 | B4:2 G4:1 B4:3 r:2 | C5:1 E5 r G5 r E5 A5 G5 | F#5:2 D5:1 A4:3 r:2 |
    B4:1 D5 r G5 r A5 B5 A5 | G5:2 E5:1 B4:3 D5:1 E5 | C5:2 E5:1 A5 r G5 E5 C5 |
    D5:3 r:1 D5 E5 F#5 A5 | G5:2 r:1 E5 G5:2 E5 | F#5 r:1 D5 F#5:2 B4 |
    C5:1 E5 A5 E5 D5 C5 B4 A4 | G4:2 B4:1 G4:3 r:2"""
_ORCHARD_ANSWER = """
    G4:4 B4 | r:4 E5:1 D5 B4 G4 | E4:4 G4 | r:4 F#4:1 A4 B4 A4 |
    G4:4 D5 | B4:4 G4 | A4 C5 | A4:1 F#4 E4 D4:5 |
    E4:1 G4 C5:6 | D4:1 F#4 B4:6 | A4:4 E4 | r:3 D4:1 E4 G4 A4:2"""
_ORCHARD_BELLS = """
    D6:8 | r:5 B5:1 E6:2 | E6:8 | r:5 A5:1 D6:2 | D6:4 G6 | E6:8 | E6:4 C6 | D6:8 |
    E6:3 G6:5 | D6:3 F#6:5 | E6:4 C6 | B5:3 D6:1 G6:4"""
ORCHARD = Piece(
    quaver=0.265,
    bar=8,
    stresses=(0, 3, 4),
    swing=0.28,
    wet=0.22,
    chords="G Em C D  G Em Am D  C Bm Am G",
    voices=(
        (Part(marimba, 1, _ORCHARD_TUNE), Part(bass, 0.95, "0:2 r 1 r | 0:2 r:1 0 1:2 2")),
        (
            Part(guitar, 0.75, "r:2 3+4+5:1 r:3 3+4+5:1 r | r:2 3+4+5:1 r:2 5+4+3:1 3+4+5 r"),
            Part(seeds, 0.16, "A7:2 A7:1 A7 A7:2 A7:1 A7"),
        ),
        (
            Part(harp, 0.62, _ORCHARD_ANSWER),
            Part(block, 0.3, "r:2 D5:4 D5:1 A5 | r:2 D5:3 A5:1 D5:2"),
        ),
        (
            Part(bell, 0.4, _ORCHARD_BELLS),
            Part(pizzicato, 0.45, "r:1 3 r 4 r 5 r 4", octaves_up=1),
            Part(cricket, 0.06, "r:8 | r:4 B7:.5 r:1.5 B7:.5 r:1.5"),
        ),
    ),
)

# A slow boat song for guitar, in the Dorian mode on E.
_POND_TUNE = """
    B4:3 E5:1 F#5 G5 | E5:4 C#5:2 | B4:3 G4:1 A4 B4 | A4:6 |
    B4:3 D5:1 F#5:2 | A5:3 F#5:1 D5:2 | E5:2 D5:1 B4:3 | C#5:4 r:1 A4 |
    D5:2 G5 B5 | A5:3 F#5:1 E5 D5 | E5:2 G5:1 F#5 E5 D5 | B4:6 |
    G4:1 B4 D5:2 F#5 | E5:3 C#5:1 A4:2 | B4:2 D5 F#4 | E4+B4+E5:6"""
_POND_BELLS = """
    G5:6 | r:2 A5 E6 | D6:6 | r:2 F#5:1 A5 D6 E6 | F#6:6 | r:4 A5:2 | G5:4 B5:2 | r A5 E6 |
    D6:6 | F#6 | B5 | r:2 F#6:1 D6 B5 F#5 | B5:6 | C#6 | D6 | r:2 B5 G5"""
POND = Piece(
    quaver=0.33,
    bar=6,
    stresses=(0,),
    wet=0.42,
    chords="Em7 A Em7 D  Bm D/F# Gmaj7 A  G D/F# Em Bm  Gmaj7 A Bm Em",
    voices=(
        (Part(guitar, 1.15, _POND_TUNE), Part(bass, 0.7, "0:6"), Part(guitar, 0.35, "r:2 2+3:4")),
        (Part(harp, 0.45, "2:1 3 4 5 4 3 | 2:.5 3 4 5 4:1 3 5 4"),),
        (
            Part(bell, 0.36, _POND_BELLS),
            Part(droplet, 0.25, "r:3 5:1.5 4 | r:5 3:1", octaves_up=2),
            Part(block, 0.2, "r:6 | r:4 B3:.25 B3 B3 E4:1.25"),  # A frog.
            Part(cricket, 0.06, "r:1 B7:.5 r B7 r B7 r:2.5 | r:3 E8:2 r:1"),
        ),
    ),
)

# Bells on tiptoe in five-four, in B minor.
_FROST_TUNE = """
    F#5:2 B5:1 C#6 D6:2 B5:4 | D6:2 B5:1 A5 F#5:2 G5:4 |
    F#5:2 A5:1 D6 F#6:2 E6 D6 | C#6:3 B5:1 A5:2 E5:4 |
    G5:2 B5:1 D6 E6:2 G6 F#6 | D6:3 B5:1 F#5:2 B5:4 |
    A5:2 C#6:1 E6 C#6:2 A5 F#5 | B5:6 r:4"""
_FROST_ANSWER = """
    D5:6 F#4:2 A4 | B4:6 D5:2 B4 | A4:6 F#4:2 A4 | E4:4 A4:2 C#5:1 B4 A4:2 |
    B4:6 E5:2 D5 | B4:6 G4:2 D5 | C#5:6 F#4:2 A4 | B4:2 D5:1 F#5 D5:2 C#5 A4"""
FROST = Piece(
    quaver=0.32,
    bar=10,
    stresses=(0, 6),
    wet=0.48,
    chords="Bm Gmaj7 D A  Em Gmaj7 F#m Bm",
    voices=(
        (Part(bell, 0.8, _FROST_TUNE), Part(bass, 0.75, "0:6 1:4")),
        (Part(pizzicato, 0.8, "2:1 3 5 3 4 3 2 4 5 4"),),
        (Part(harp, 0.7, _FROST_ANSWER), Part(block, 0.16, "r:4 B5:4 F#6:1 B5")),
        (
            Part(bell, 0.2, "r:7 5:.5 4 3:2 | r:3 3:.5 4 5:6", octaves_up=3),
            Part(marimba, 0.55, "2+4:3 2+4 3+5:2 3+5"),
            Part(seeds, 0.12, "r:1 C8:2 C8 C8 C8 C8:1"),
        ),
    ),
)

# The garden gate at dusk.
_MENU_TUNE = """
    F#5:3 A5:1 E5:2 D5 | B4:1 D5 F#5:2 B5:3 A5:1 | G5:2 F#5:1 D5 B4:3 D5:1 | E5:6 A4:1 D5 |
    F#5:3 A5:1 D6:2 A5 | B5:3 A5:1 G5:2 D5 | E5:1 G5 B4:2 D5 E5 | D5:6 r:2"""
MENU = Piece(
    quaver=0.39,
    bar=8,
    stresses=(0, 4),
    wet=0.4,
    chords="D Bm Gmaj7 Asus  D/F# G Em7 D",
    voices=(
        (
            Part(harp, 1, _MENU_TUNE),
            Part(guitar, 0.42, "r:1 2 3 4 5 4 3:2"),
            Part(bass, 0.6, "0:8"),
            Part(bell, 0.25, "r:8 | r | r | r:2 A5:1 D6 E6:4 | r:8 | r | r | r:2 F#6:1 E6 D6 A5:3"),
            Part(cricket, 0.05, "r:1 D8:.5 r D8 r D8 r:4.5 | r:5 B7:.5 r B7 r:1.5"),
        ),
    ),
)

# Stepping from flag to flag, and stopping to listen.
_TERRACE_TUNE = """
    E4:1 r G4 r B4 A4 G4 r | A4 r C#5 r E5:2 r | E5:1 r D5 B4 G4 r B4 r | A4 F#4 D4:2 r:4 |
    G4:1 r B4 r D5 E5 D5 r | F#5 r D5 r A4:2 r | B4:1 D5 F#5 D5 B4 r A4 r | C#5 B4 A4:2 r:4 |
    B4:1 r D5 r G5 F#5 E5 D5 | E5 r C#5 r A4:2 r | F#4:1 A4 B4 D5 B4 r F#4 r | E4:2 E5 r:4"""
TERRACE = Piece(
    quaver=0.265,
    bar=8,
    stresses=(0, 4),
    chords="Em A Em D  G D Bm A  G A Bm Em",
    voices=(
        (
            Part(pizzicato, 1.1, _TERRACE_TUNE),
            Part(marimba, 0.3, _TERRACE_TUNE),
            Part(bass, 0.7, "0:2 r 1 r"),
            Part(guitar, 0.35, "r:2 3+4:1 r:3 3+5:1 r"),
            Part(bell, 0.3, "r:8 | r:6 5:2 | r:8 | r:4 3:1 4 5:2", octaves_up=2),
            Part(block, 0.18, "r:7 B5:1 | r:5 E5:1 B5:2"),
        ),
    ),
)

# The lantern blazes: a jig in A major.
_FRIGHTENED_TUNE = """
    A5:1 E5 A5 C#6 B5 A5 | F#5 A5 D6 F#6:2 D6:1 | E6 C#6 A5 E5 A5 C#6 | B5:2 G#5:1 E5 F#5 G#5 |
    A5 F#5 A5 C#6 B5 A5 | D6 A5 D6 F#6 E6 D6 | B5 E6 B5 G#5 A5 B5 | A5:2 E6:1 A5:2 E5:1"""
FRIGHTENED = Piece(
    quaver=0.14,
    bar=6,
    stresses=(0, 3),
    wet=0.2,
    chords="A D A E  F#m D E A",
    voices=(
        (
            Part(marimba, 0.8, _FRIGHTENED_TUNE),
            Part(harp, 0.4, _FRIGHTENED_TUNE, octaves_up=-1),
            Part(bass, 0.9, "0:2 r:1 1:2 r:1"),
            Part(guitar, 0.55, "r:2 3+4+5:1 r:2 3+4+5:1"),
            Part(bell, 0.25, "5:6", octaves_up=2),
            Part(block, 0.25, "E5:2 A5:1 E5 A5 A5"),
            Part(seeds, 0.2, "A7:1 A7 A7 A7 A7 A7"),
        ),
    ),
)

# A lullaby in G major.
_ASLEEP_TUNE = """
    D6:3 B5:1 G5:2 | B5:4 E5:2 | G5:3 A5:1 G5 E5 | A5:6 |
    D6:3 B5:1 F#5:2 | G5:3 E5:1 C6:2 | A5:2 F#5 D5 | G5:6"""
ASLEEP = Piece(
    quaver=0.33,
    bar=6,
    stresses=(0,),
    wet=0.45,
    chords="G Em C D  Bm C D G",
    voices=(
        (
            Part(bell, 0.7, _ASLEEP_TUNE),
            Part(harp, 0.5, "0:2 3 4 | 0 3:1 4 5:2"),
            Part(cricket, 0.04, "r:3 B7:.5 r B7 r:1.5"),
        ),
    ),
)

PIECES = {
    "lawn": LAWN,
    "orchard": ORCHARD,
    "pond": POND,
    "frost": FROST,
    "menu": MENU,
    "terrace": TERRACE,
    "frightened": FRIGHTENED,
    "asleep": ASLEEP,
}
