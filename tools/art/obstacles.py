"""The garden's special tiles: gate, log, puddle, web, seed and bramble."""

from random import Random

from art.earth import BARK, DAMP
from art.outlines import (
    Path,
    blob,
    curve,
    leaf,
    mirrored,
    oval,
    polar,
    polygon,
    star,
    taper,
    wave,
)
from art.pen import WHITE, Colour, Pen, mix
from art.plants import veined_leaf
from art.strips import THING_SIZE, Strip, still

WOOD = 0xF0D4A0
STRAW = 0xB89460
WITHER_FRAMES = 8
# The two ends of a log have the same hole, with the same light in it.
HOLES: tuple[tuple[Path, Colour], ...] = (
    (
        blob(
            (16, -44),
            (16, -44),
            (-6, -18),
            (4, 14),
            (42, 18),
            (42, 18),
            (8, 44),
            (-34, 24),
            (-32, -26),
        ),
        0xFF8C70,
    ),
    (polygon([polar(51, 120 * index, (0, 5)) for index in range(3)]), 0xFFDC48),
    (polygon([polar(47, 90 * index) for index in range(4)]), 0x70C4FF),
    (star(0, 2, 53, 5, 0.45), 0x9CF470),
    (
        mirrored((0, -18), (0, -18), (20, -36), (43, -22), (36, 10), (0, 46), (0, 46)),
        0xF890F0,
    ),
)


def gate(pen: Pen) -> None:
    """Two wickets, pushed ajar the one way that they open, and a leaf that has blown through."""
    pen.ink, pen.ink_width = 0x2C1A16, 5
    with pen.at(0, 76):
        pen.flat(taper([(0, -10), (1, 4), (5, 15)], 11, 9), 0x7CC04C, 0.8)
        ivy = mirrored((0, -86), (0, -86), (20, -46), (46, -6), (46, -6), (18, -4), (0, -14))
        pen.solid(ivy, 0xB4EC68, 0x5CAC40, 0.9)
        for _ in pen.both_sides():
            pen.line(curve((0, -60), (0, -16)), 0x4C9038, 4)
            pen.line(curve((0, -30), (22, -16)), 0x4C9038, 3.5)
    for _ in pen.both_sides():
        wicket = polygon([(4, -92), (90, -12), (68, 16), (4, -44)])
        pen.solid(wicket, WOOD, 0xD8A868)
        with pen.inside(wicket):
            for x in (25, 46):
                pen.line(curve((x, -90), (x, 20)), BARK, 4)
        pen.solid(oval(76, 6, 18), 0xDCAC74, DAMP)
        pen.line(oval(76, 6, 8), DAMP, 3.5)


def log(pen: Pen, phase: float) -> None:
    """Each frame is the end of another log."""
    hole, light = HOLES[round(phase * len(HOLES))]
    pen.ink, pen.ink_width = 0x24140E, 5
    pen.flat(taper([(46, -46), (66, -66), (76, -80)], 26, 20), 0x8C5C38)
    trunk = mirrored((0, -92), (50, -80), (76, -40), (82, 16), (58, 74), (0, 92))
    pen.solid(trunk, 0x9C683E, 0x4A2C1C)
    with pen.inside(trunk):
        for x in range(-60, 61, 24):
            pen.line(curve((x * 0.8, -92), (x + 3, -64), (x * 1.1, -20)), 0x4A2C1C, 4.5, 0.8)
    with pen.at(0, 16):
        pen.solid(oval(0, 0, 78, 73), 0xE8C48C, BARK, 0.7)
        pen.line(oval(0, 0, 68, 64), BARK, 3, 0.8)
        pen.solid(oval(0, 0, 60, 57), 0x1C1014, 0x0C060A, 0.4)
        pen.fill(hole, light, 0.6, 6)
        pen.solid(hole, light, mix(light, DAMP, 0.3), 0)
    for turn in (-75, -15):
        with pen.at(-50, -52, turn):
            veined_leaf(pen, 40)


def puddle(pen: Pen, phase: float) -> None:
    """Dark and flat, so that it never passes for dew."""
    shore = blob(
        (-8, -66), (40, -74), (80, -42), (76, 2), (86, 42), (44, 72),
        (-4, 62), (-52, 74), (-86, 34), (-74, -8), (-66, -54),
    )  # fmt: skip
    pen.line(shore, 0x1C1420, 15, 0.7, 3)
    pen.line(shore, 0x8CB4D8, 7, 0.9)
    pen.fill(shore, 0x3C74B0)
    pen.round_off(shore, 0x1C3870, 22)
    with pen.inside(shore):
        pen.fill(oval(-20, 34, 60, 20), 0xB48CC8, 0.45, 12)
        for ring in range(2):
            age = (phase + ring) / 2
            ripple = oval(6, -4, 10 + 62 * age, 7 + 46 * age)
            pen.line(ripple, 0xCCE8FF, 6, min(0.85, 1.5 * (1 - age), 0.3 + 5 * age))
    pen.line(curve((-56, -22), (-48, -42), (-28, -48)), WHITE, 6, 0.7)


def web(pen: Pen) -> None:
    bearings = [22 + 45 * index + 5 * wave(index * 0.37) for index in range(8)]
    threads = [curve((0, 0), polar(101, bearing)) for bearing in bearings]
    for radius in (28, 54, 82):
        for first, second in zip(bearings, [*bearings[1:], bearings[0] + 360], strict=True):
            sag = polar(0.84 * radius, (first + second) / 2)
            threads.append(curve(polar(radius, first), sag, polar(radius, second)))
    pen.glow(0, 0, 92, 0xD8D4F0, 0.18)
    for colour, width, alpha in ((0x181024, 10, 0.4), (0xE4E0F4, 4.6, 1)):
        for thread in threads:
            pen.line(thread, colour, width, alpha)


def seed(pen: Pen, phase: float) -> None:
    """A sycamore's winged key, which rocks as if it were falling."""
    pen.ink, pen.ink_width = 0x3C2010, 5.5
    pen.glow(0, 0, 98, 0xFFD45E, 0.5 + 0.15 * wave(phase))
    with pen.at(-42, 46, 34 + 5 * wave(phase)):
        wing = blob(
            (-18, -8),
            (-24, -62),
            (-12, -122),
            (14, -144),
            (44, -122),
            (50, -74),
            (22, -30),
            (16, -4),
        )
        pen.solid(wing, 0xFFE890, 0xF0A838)
        with pen.inside(wing):
            for x, y in ((14, -132), (36, -108), (42, -76)):
                pen.line(curve((-4, -14), (x * 0.2 - 6, y * 0.6), (x, y)), 0xD88C28, 4.5)
            pen.line(curve((-18, -8), (-24, -62), (-12, -122), (14, -144)), 0xC07828, 16)
        pen.solid(oval(0, 0, 28, 37), 0xE0A050, 0x8C4C1C)
        pen.line(curve((10, -22), (15, 2), (8, 24)), 0x8C4C1C, 4)
        pen.gloss((-12, -6), 6, 12, 10)
    pen.sparkle(52, 50, 19 + 9 * wave(phase + 0.25))


def bramble(pen: Pen, decay: float = 0) -> None:
    """As `decay` nears 1 the canes dry out and draw back to the edge, and their leaves drop."""
    chance, dryness = Random(2), min(0.85, 2 * decay)
    pen.ink, pen.ink_width = 0x200C18, 4
    pen.fill(oval(0, 0, 80), pen.ink, 0.85 * max(0, 1 - 2.5 * decay), 5)
    pen.tone = lambda colour: colour if colour == pen.ink else mix(colour, STRAW, dryness)
    for index in range(9):
        with pen.at(*polar(34 + 40 * decay, 40 * index), 40 * index + 140 * decay, 1 - decay):
            pen.solid(leaf(56, 40), 0x549458)
    for turn, x in ((62, -40), (-38, 38), (250, -34), (146, 36), (190, 30), (20, -14)):
        with pen.at(turn=turn, scale=0.87), pen.at(x):
            _cane(pen, chance, 1 - decay)
    for x, y in ((-34, -14), (36, 22)) if decay < 0.4 else ():
        with pen.at(x, y, x, 1 - 2 * decay):
            for drupe in (*(polar(10, 72 * index) for index in range(5)), (0, 0)):
                pen.solid(oval(*drupe, 7), 0x7450B8, edge=0.5)


def _cane(pen: Pen, chance: Random, life: float) -> None:
    bow, steps = chance.uniform(10, 18), max(2, round(12 * life))
    spine = [(bow * wave(step / 12), 80 - 15 * step) for step in range(steps)]
    for step, at in enumerate(spine[1::2]):
        tip = polar(18 + 14 * life, 70 if step % 2 else -70, at)
        pen.flat(polygon([polar(11, 0, at), tip, polar(11, 180, at)]), 0xFFE8D0, 0.6)
    cane = taper(spine, 7 + 9 * life, 6 + 9 * life, 7)
    pen.flat(cane, mix(0xD8445C, 0xF47880, chance.random()))
    pen.round_off(cane, 0x8C2040, 5)


def _wither(pen: Pen, phase: float) -> None:
    bramble(pen, phase + 0.5 / WITHER_FRAMES)


def strips() -> dict[str, Strip]:
    return {
        "gate": still(gate),
        "log": Strip(log, len(HOLES), THING_SIZE),
        "puddle": Strip(puddle, 6, THING_SIZE),
        "web": still(web),
        "seed": Strip(seed, 4, THING_SIZE),
        "bramble": Strip(bramble, 1, THING_SIZE),
        "bramble_wither": Strip(_wither, WITHER_FRAMES, THING_SIZE),
    }
