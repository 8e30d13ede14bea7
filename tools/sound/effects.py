"""The effects. Their notes are mostly D, E, F#, A and B, so they suit whatever piece is playing."""

from typing import NamedTuple

import numpy as np

from sound.instruments import (
    Instrument,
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
from sound.samples import Samples, decay, faded, mix, noise, times
from sound.score import hertz

_SCALE = "A4 B4 D5 E5 F#5 A5 B5 D6 E6 F#6"


class Effect(NamedTuple):
    sound: Samples
    seconds: float
    loudness: float = 1
    """Its peak, as a share of what an effect may have."""
    fullness: float = 1
    """How much harder than others it is driven into the limiter: louder, at the same peak."""


def _run(instrument: Instrument, pitches: str, gap: float, ease: float = 1) -> Samples:
    """Notes one after another. Each is `ease` times as loud as the last, and `r` is a rest."""
    return mix(
        *(
            (place * gap, ease**place * instrument(hertz(pitch), max(gap, 0.5)))
            for place, pitch in enumerate(pitches.split())
            if pitch != "r"
        )
    )


def _note(instrument: Instrument, pitch: str) -> Samples:
    return instrument(hertz(pitch), 1.2)


def _breath(seconds: float, low: float, high: float, rise: float) -> Samples:
    return faded(noise(seconds, low, high), rise, seconds - rise)


def _coin(pitch: str) -> Samples:
    """A light tap on thin metal."""
    ring = _note(bell, pitch)
    ring = ring * decay(np.arange(len(ring)) / len(ring), 0.2)
    return mix((0, ring), (0, 0.35 * _note(pizzicato, pitch)), (0, 0.12 * block(4 * hertz(pitch))))


def _bloom(pitches: str, chime: str) -> Samples:
    return mix(
        (0, 0.7 * _run(harp, pitches, 0.036, 1.04)),
        (0, 0.7 * _note(bass, "D3")),
        (0, 0.2 * _breath(0.6, 2500, 7000, 0.3)),
        (0.3, 0.7 * _run(bell, chime, 0.07)),
    )


def _tumble(pitches: str) -> Samples:
    """A puff of pollen, and a hunter who bounces away, each hop shorter than the last."""
    hops = [
        (0.09 + 0.5 * (1 - 0.76**hop), 0.86**hop * mix((0, marimba(pitch)), (0, block(pitch) / 2)))
        for hop, pitch in enumerate(map(hertz, pitches.split()))
    ]
    return mix((0, 1.2 * _breath(0.26, 500, 3200, 0.015)), (0, 0.6 * marimba(hertz("D3"))), *hops)


def _death() -> Samples:
    """The flame flutters ever more slowly, and then a seed rocks from side to side as it sinks."""
    t = times(0.55)
    flutter = np.sin(2 * np.pi * (11 * t - 6 * t**2)) ** 2
    flame = _breath(0.55, 250, 1600, 0.03) + 0.4 * _note(bell, "B5")[: len(t)]
    return mix(
        (0, faded(flame * flutter, 0.01, 0.2)),
        (0.36, 0.7 * _run(harp, "F#5 A5 r D5 E5 r B4", 0.105, 0.95)),
        (0.4, 0.07 * _breath(0.9, 1500, 4000, 0.4)),
        (0.99, 0.4 * _note(guitar, "B3")),
    )


def _ready() -> Samples:
    """A cricket, and a lantern being lit."""
    return mix(
        (0, 0.12 * cricket(hertz("D8"), 0.13)),
        (0.2, 0.12 * cricket(hertz("D8"), 0.13)),
        (0.1, 0.6 * _run(guitar, "D3 A3 E4 F#4", 0.09)),
        (0.55, _run(harp, "A4 r B4 E5", 0.14)),
        (1.11, 0.7 * _note(bell, "A5")),
        (1.11, 0.5 * _run(guitar, "A2 E3 A3", 0.02)),
    )


def _level_cleared() -> Samples:
    return mix(
        (0, 0.6 * _run(harp, "G3 D4 G4 B4 D5 A4 E5 A5", 0.06)),
        (0.52, 0.8 * _run(guitar, "D3 A3 D4 F#4", 0.016)),
        (0.52, 0.8 * _run(bell, "F#6 D6 A5 D6 r A6", 0.12, 0.9)),
        (0.52, 0.6 * _note(bass, "D2")),
    )


def _game_over() -> Samples:
    """Good night: it sinks, but comes to rest in the major."""
    return mix(
        (0, _run(harp, "B4 A4 r G4 E4 r F#4", 0.2, 0.96)),
        (0, 0.5 * _run(guitar, "G2 D3 B3", 0.04)),
        (0.6, 0.5 * _run(guitar, "E2 B2 G3", 0.04)),
        (1.2, 0.5 * _run(harp, "D3 A3 D4", 0.06)),
        (1.75, 0.06 * cricket(hertz("B7"), 0.16)),
    )


def _won() -> Samples:
    """The lawn's tune, brought home."""
    tune = "A4 r D5 F#5 G5 A5 B5 r C#6 D6"
    return mix(
        (0, 0.8 * _run(harp, tune, 0.14)),
        (0, 0.5 * _run(marimba, tune, 0.14)),
        (0, 0.7 * _run(bass, "D2 F#2 G2 D2", 0.42)),
        (0.84, 0.4 * _run(guitar, "G3 B3 D4", 0.016)),
        (1.26, 0.5 * _run(guitar, "D3 A3 D4 F#4", 0.016)),
        (1.4, 0.6 * _run(bell, "F#6 A6 D6 F#6 A6 D7", 0.09, 0.9)),
    )


def _gate() -> Samples:
    """Two leaves swish open, and the latch drops."""
    return mix((0, 0.5 * _breath(0.12, 900, 3000, 0.05)), (0.07, _run(block, "B4 E5", 0.06)))


def _log() -> Samples:
    """Knocks that run down inside hollow wood, and up out of the far end."""
    return mix(
        (0, _run(marimba, "A4 E4 B3 r D4 A4", 0.045)),
        (0, 0.5 * _run(block, "A3 r r r r D4", 0.045)),
        (0, 0.5 * _breath(0.3, 200, 700, 0.15)),
    )


def _puddle() -> Samples:
    """Lower than any dewdrop, so as not to pass for one."""
    return mix(
        (0, 0.7 * _breath(0.2, 1200, 5000, 0.01)), (0.02, _run(droplet, "D4 A3 F#4", 0.06, 0.7))
    )


def _web() -> Samples:
    """A thread that is plucked, and quivers."""
    thread = _run(guitar, "B4 F#4", 0.05)
    return thread * (0.6 + 0.4 * np.cos(2 * np.pi * 17 * times(1)[: len(thread)]))


def _bramble() -> Samples:
    """Dry canes snap ever more slowly, and the way lies open."""
    pitches = map(hertz, ("B6", "E6", "A6", "D6", "F#6", "B5", "A5"))
    snaps = [(0.035 * n**1.35, 0.88**n * block(pitch)) for n, pitch in enumerate(pitches)]
    return mix(
        *snaps, (0, 0.45 * _breath(0.6, 1500, 6000, 0.05)), (0.4, _run(harp, "D4 A4 E5", 0.07))
    )


def _flash() -> Samples:
    """A harp sweeps up into a wide chord of bells, and sparks drift down from it.

    It has no knock and no bass, for those are what a catch is made of.
    """
    crest = 0.2
    t = times(1.9)
    halo = sum(
        np.sin(2 * np.pi * hertz(pitch) * t) * (1 + 0.6 * np.sin(2 * np.pi * (7 + 1.3 * n) * t))
        for n, pitch in enumerate(("D5", "A5", "D6", "F#6", "A6", "E7"))
    )
    return mix(
        (0, 0.15 * _note(bell, "A6")),
        (0, 0.09 * _run(harp, "D4 A4 D5 E5 F#5 A5 B5 D6", crest / 8, 1.2)),
        (0, 0.4 * _breath(0.6, 3000, 9000, crest)),
        (0, 0.2 * faded(halo * decay(t, 3.5), crest, 0.5)),
        (crest, 0.6 * _run(bell, "D6 F#6 A6 D7", 0.012)),
        (crest, 0.22 * _run(guitar, "D3 A3 F#4", 0.012)),
        (0.38, 0.42 * _run(bell, "A7 E7 F#7 D7 B7 F#7 A7 E7 B6 D7 F#7 A6 E7 B6 D7", 0.075, 0.94)),
    )


def _feat() -> Samples:
    """Three small bells are rung down twice, and a fourth tops them."""
    return mix(
        (0, 0.7 * _run(bell, "B6 A6 F#6 B6 A6 F#6", 0.075)),
        (0.5, _note(bell, "D7")),
        (0.5, 0.5 * _run(harp, "D5 A5", 0.02)),
    )


def _family_bonus() -> Samples:
    """Wood, string and bell each give a note, and then all sound them together."""
    notes = [_note(marimba, "D5"), _note(harp, "F#5"), _note(bell, "A5")]
    return mix(
        *((0.15 * place, 0.8 * note) for place, note in enumerate(notes)),
        *((0.54, 0.7 * note) for note in notes),
        (0.54, 0.4 * _run(guitar, "D4 F#4 A4", 0.008)),
    )


def _garden() -> dict[str, Effect]:
    """What is heard often is soft."""
    return {
        "gate": Effect(_gate(), 0.3, 0.8),
        "log": Effect(_log(), 0.45, 0.9),
        "puddle": Effect(_puddle(), 0.4, 0.55),
        "web": Effect(_web(), 0.4, 0.7),
        "seed": Effect(
            mix((0, _run(seeds, "A7 B7", 0.07)), (0.1, _run(pizzicato, "D5 F#5 B5", 0.07))), 0.65
        ),
        "bramble": Effect(_bramble(), 0.95),
        "medal": Effect(
            mix((0, _run(bell, "A5 D6 A6", 0.07)), (0.14, 0.6 * _run(guitar, "D4 A4 F#5", 0.016))),
            0.85,
        ),
        "revive": Effect(
            mix(
                (0, 0.4 * _breath(0.35, 250, 1600, 0.25)),
                (0.05, _run(harp, "B4 E5 D5 A5", 0.07, 1.1)),
                (0.33, 0.8 * _note(bell, "D6")),
            ),
            0.8,
        ),
        "regrow": Effect(_run(droplet, "D6 A5 E6 B5 F#6", 0.055, 0.9), 0.5, 0.6),
        "hurry": Effect(_run(block, "B5 F#5", 0.14), 0.3),
        "join": Effect(
            mix((0, _run(marimba, "D5 F#5", 0.09)), (0.22, _run(bell, "A5 D6", 0.09))), 0.65, 0.85
        ),
    }


def _night() -> dict[str, Effect]:
    """Each visitor's warning is unlike the others, and unlike anything else."""
    thud = mix((0, _note(bass, "B2")), (0, _note(block, "B3")))
    return {
        "flash": Effect(_flash(), 1.9, fullness=2.2),
        "feat": Effect(_feat(), 1.2, 0.75),
        "family_bonus": Effect(_family_bonus(), 1.4),
        "lantern_full": Effect(
            mix((0, _run(bell, "A5 E6", 0.1)), (0, 0.3 * _breath(0.3, 300, 1500, 0.2))), 0.6, 0.7
        ),
        "way_opened": Effect(
            mix((0, _run(harp, "D4 A4 D5 E5 F#5 A5", 0.05)), (0.35, _run(bell, "D6 r D6", 0.1))),
            1.1,
        ),
        "quicken": Effect(_run(block, "E4 E4 A4 A4 E5 E5", 0.06, 1.05), 0.5),
        "charm_taken": Effect(
            mix((0, _run(bell, "F#5 A5 D6 F#6", 0.07)), (0.2, _run(guitar, "D3 A3 F#4", 0.02))), 1
        ),
        "charm_worked": Effect(_run(bell, "B6 F#6", 0.05), 0.3, 0.45),
        "toad_warns": Effect(_run(block, "E3 E3 E3 E3 r r A3 A3 A3 A3 B3", 0.045), 0.65),
        "spider_warns": Effect(
            mix(
                (0, _run(seeds, "A6 B6 A6 B6 A6 B6 A6", 0.06)),
                (0, _run(pizzicato, "F#5 G5 F#5 G5 F#5 G5", 0.07)),
            ),
            0.7,
        ),
        "dragonfly_warns": Effect(
            mix((0, cricket(hertz("E4"), 0.7)), (0.2, 0.6 * cricket(hertz("B4"), 0.5))), 0.75, 0.8
        ),
        "owl_warns": Effect(_run(droplet, "B4 r r G4 G4", 0.11), 0.9),
        "strike": Effect(mix((0, _breath(0.25, 600, 5000, 0.04)), (0.05, thud)), 0.45),
    }


def effects() -> dict[str, list[Effect]]:
    """By file name, each with the steps of its scale. Higher notes are made softer."""
    scale = list(enumerate(_SCALE.split()))
    single = {
        "power_pellet": Effect(_bloom("D4 F#4 A4 B4 D5 E5 F#5 A5", "D6 A6"), 1),
        "super_pellet": Effect(_bloom("A3 D4 E4 A4 D5 E5 A5 B5", "D6 F#6 A6 D7"), 1.2),
        "fruit": Effect(
            mix((0, _run(marimba, "D4 A4 F#5 D5", 0.06)), (0.18, _note(droplet, "A5"))), 0.6
        ),
        "banana": Effect(
            mix((0, _run(pizzicato, "B3 F#4 D4 A4 E4 B4", 0.055)), (0.33, _note(marimba, "F#5"))),
            0.75,
        ),
        "bonus": Effect(mix((0, _note(block, "A5")), (0.05, _run(bell, "A5 F#6 D6", 0.08))), 0.85),
        "item_appears": Effect(_run(bell, "A6 E6 B6", 0.09, 0.75), 0.6, 0.55),
        "danger": Effect(
            mix((0, _run(pizzicato, "B3 B3", 0.09)), (0, _note(bass, "B2"))), 0.4, 0.8
        ),
        "last_drops": Effect(_run(droplet, "A5 D6 A6", 0.08), 0.6, 0.6),
        "caught": Effect(
            mix(
                (0, _note(bass, "E2")),
                (0, _note(block, "E3")),
                (0, _breath(0.15, 200, 1500, 0.005)),
            ),
            0.4,
        ),
        "extra_life": Effect(
            mix((0, _run(bell, "D6 A5 E6 B5 F#6", 0.1)), (0, _run(harp, "D4 A4 F#5", 0.2))), 1.1
        ),
        "level_cleared": Effect(_level_cleared(), 1.85),
        "ready": Effect(_ready(), 1.75),
        "death": Effect(_death(), 1.5),
        "game_over": Effect(_game_over(), 2.3),
        "won": Effect(_won(), 2.6),
        "menu_move": Effect(mix((0, _note(block, "A5")), (0, _note(marimba, "A4"))), 0.14, 0.45),
        "menu_select": Effect(_run(harp, "D5 A5", 0.06), 0.4, 0.75),
        "menu_back": Effect(_run(marimba, "A4 D4", 0.07), 0.32, 0.6),
    }
    return {
        "dew": [Effect(_note(droplet, pitch), 0.26, 0.7 * 0.97**n) for n, pitch in scale],
        "coin": [Effect(_coin(pitch), 0.24, 0.8 * 0.97**n) for n, pitch in scale],
        "ghost_eaten": [
            Effect(
                mix((0, _tumble("A4 F#4 E4 D4 B3 A3")), (0.04, 0.8 * _run(bell, chime, 0.06))), 0.8
            )
            for chime in ("D5", "D5 A5", "D5 A5 D6", "D5 A5 D6 F#6 A6")
        ],
        "step": [Effect(_note(block, pitch), 0.12, 0.5) for pitch in ("E4", "B4")],
    } | {name: [effect] for name, effect in (single | _garden() | _night()).items()}
