"""The night's pieces: one for each visitor, and the bower's."""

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

# A heavy hop, and a wait.
_TOAD_TUNE = """
    E4:1 r:2 G4:1 B4:2 r | A4:1 r:2 F#4:1 D4:2 r | E4:1 r:2 G4:1 B4 C5 B4 G4 | F#4:2 B3 r:4 |
    C5:1 r:2 B4:1 G4:2 E4 | D5:1 r:2 A4:1 F#4:2 A4 | G4:1 E4 C4 E4 G4 A4 B4 C5 | B4:2 F#4 B3 r |
    E5:1 r:2 B4:1 G4:2 B4 | A4:1 C5 E5:2 C5 A4 | F#4:1 A4 D5:2 B4 F#4 | E4:2 r E3 r"""
TOAD = Piece(
    quaver=0.215,
    bar=8,
    stresses=(0, 4),
    swing=0.2,
    wet=0.2,
    chords="Em D Em Bm  C D C Bm  Em Am Bm Em",
    voices=(
        (
            Part(marimba, 1, _TOAD_TUNE),
            Part(bass, 1.1, "0:2 r:1 0 1:2 r"),
            Part(guitar, 0.45, "r:2 2+3+4:1 r:3 2+3+4:1 r"),
            Part(block, 0.35, "r:8 | r:6 B3:.25 B3 B3 E4:1.25"),
        ),
    ),
)

# Eight legs on tiptoe, in seven.
_SPIDER_TUNE = """
    B4:1 D5 C#5 B4 F#5:2 r:1 | G5 F#5 E5 D5 B4:2 r:1 | B4 E5 G5 F#5 E5 D5 C#5 | C#5 A4 F#4:2 r:3 |
    B4:1 D5 C#5 B4 F#5 G5 A5 | B5:2 G5:1 D5 B4:2 r:1 |
    A5 F#5 C#5 A4 C#5 E5 C#5 | B4:2 F#4 B4:1 r:2"""
SPIDER = Piece(
    quaver=0.19,
    bar=7,
    stresses=(0, 4),
    chords="Bm G Em F#m  Bm G F#m Bm  Bm G Em F#m  Bm G F#m Bm",
    voices=(
        (
            Part(pizzicato, 1.1, _SPIDER_TUNE),
            Part(harp, 0.4, "2:1 4 3 5 2 4 3"),
            Part(bass, 0.85, "0:4 1:3"),
            Part(bell, 0.2, "r:7 | r | r | r:4 5:3", octaves_up=2),
            Part(block, 0.18, "r:4 B5:1 F#5 B5"),
        ),
    ),
)

# Quick runs that stop dead, and hover.
_DRAGONFLY_TUNE = """
    A4:.5 B4 C#5 E5 A5:4 | G5:.5 F#5 D5 B4 G4:4 | F#4:.5 A4 D5 F#5 A5:2 F#5 | E5:1 r E5 r:3 |
    A4:.5 C#5 E5 A5 C#6:4 | B5:.5 A5 G5 D5 B5:2 G5 | E5:.5 G5 B5 E6 D6:1 B5 G5 E5 | A5:1 r A4 r:3"""
DRAGONFLY = Piece(
    quaver=0.21,
    bar=6,
    stresses=(0, 2),
    wet=0.35,
    chords="A G D A  A G Em A  F#m G D A  F#m G Em A",
    voices=(
        (
            Part(harp, 1, _DRAGONFLY_TUNE),
            Part(guitar, 0.45, "3:.5 4 3 4 3 4 5 4 3 4 3 4"),
            Part(bass, 0.9, "0:2 0:1 r 1:2"),
            Part(seeds, 0.2, "A7:.5 A7 A7:1 A7:.5 A7 A7:1 A7 A7"),
            Part(droplet, 0.2, "r:6 | r:4 5:1 4", octaves_up=2),
        ),
    ),
)

# Slow wings, and a call in falling thirds.
_OWL_TUNE = """
    B5:3 G5:5 | r:2 B5:1 B5 G5:4 | A5:3 E5:5 | F#5:2 D5 B4:4 |
    E6:3 B5:5 | r:2 E6:1 D6 C6:4 | A5:2 F#5 D5 F#5 | E5:6 r:2"""
OWL = Piece(
    quaver=0.3,
    bar=8,
    stresses=(0,),
    wet=0.5,
    chords="Em C Am Bm  Em C D Em",
    voices=(
        (
            Part(bell, 0.7, _OWL_TUNE),
            Part(marimba, 0.5, _OWL_TUNE, octaves_up=-1),
            Part(bass, 1, "0:1 0:3 0:1 0:3"),
            Part(harp, 0.45, "1:1 2 3 4 5 4 3 2"),
        ),
    ),
)

# A music box among the leaves.
_BOWER_TUNE = """
    A5:2 F#5:1 A5 D6:2 | B5:4 G5:2 | G5:2 E5:1 G5 B5:2 | A5:6 |
    F#6:2 E6:1 D6 A5:2 | B5:2 D6 G5 | A5:3 G5:1 E5:2 | D5:6"""
BOWER = Piece(
    quaver=0.34,
    bar=6,
    stresses=(0,),
    wet=0.45,
    chords="D G Em Asus  D/F# G Asus D",
    voices=(
        (
            Part(bell, 0.6, _BOWER_TUNE),
            Part(guitar, 0.55, "0:1 2 3 5 4 3"),
            Part(cricket, 0.05, "r:2 D8:.5 r D8 r:2.5"),
        ),
    ),
)

PIECES = {"toad": TOAD, "spider": SPIDER, "dragonfly": DRAGONFLY, "owl": OWL, "bower": BOWER}
