"""The fireflies, Pip and Luma, who differ in colour and wing."""

from dataclasses import dataclass
from functools import partial

from art.anatomy import Mood, Pose, eyes, feeler
from art.outlines import Point, blob, curve, mirrored, oval, polar, polygon, wave
from art.pen import WHITE, Colour, Pen, mix
from art.strips import THING_SIZE, Strip

GOLD = 0xFFD75A
FALL_FRAMES = 12


@dataclass(frozen=True)
class Firefly:
    body: Colour
    ink: Colour
    light: Colour
    wing_tint: Colour
    wing: tuple[Point, ...]  # the edge of a right wing, which points right from the origin
    hind_wing: tuple[Point, ...]
    stroke: float = 1  # how far the wings beat, as a share of Pip's
    sweep: float = 0  # how far back the fore wings are set, in degrees


_ROUND_WING = ((0, 0), (24, -14), (58, -22), (80, -12), (78, 8), (54, 18), (22, 11))
PIP = Firefly(
    body=0x3AEAD6,
    ink=0x0B4048,
    light=0x84FFC8,
    wing_tint=0xBFF0FF,
    wing=_ROUND_WING,
    hind_wing=_ROUND_WING,
)
# Four long points make her a saltire, where Pip is a cross.
LUMA = Firefly(
    body=0xFFC23E,
    ink=0x5A2C0C,
    light=0xFFBC3C,
    wing_tint=0xFFC860,
    wing=((0, 0), (26, -13), (56, -19), (86, -16), (86, -16), (68, 8), (42, 17), (18, 11)),
    hind_wing=((0, 0), (36, -18), (76, -21), (121, 12), (121, 12), (80, 17), (40, 14)),
    stroke=0.45,
    sweep=-34,
)


def draw(pen: Pen, fly: Firefly, pose: Pose, spread: float, light: Colour, lit: float = 1) -> None:
    """`spread` is the wings' angle back from straight out, and `lit` the lantern's strength."""
    pen.ink, pen.ink_width = fly.ink, 3.3
    pen.glow(0, 42, 58, light, 0.9 * lit)
    for _ in pen.both_sides(10, -16):
        with pen.at(turn=spread * 0.6 + 36, scale=0.8):
            _wing(pen, fly, fly.hind_wing)
        with pen.at(turn=spread + fly.sweep):
            _wing(pen, fly, fly.wing)
    _lantern(pen, light, lit)
    pen.solid(oval(0, -12, 25, 20), fly.body, mix(fly.body, fly.ink, 0.45))
    pen.line(curve((-15, -5), (0, 1), (15, -5)), WHITE, 3.5, 0.6)
    for _ in pen.both_sides():
        nod = 2 * pose.sway
        feeler(pen, [(9, -68), (15, -83), (25, -88), (35 + nod, -84 + nod)], fly.body, 6)
    pen.solid(oval(0, -47, 36, 28), fly.body, mix(fly.body, fly.ink, 0.35))
    for _ in pen.both_sides():
        pen.fill(oval(21, -33, 6.5, 4.5), 0xFFB4B4, 0.9, 1.2)
    eyes(pen, pose, (16, -53), 14, fly.body)
    smile = 5 if pose.mood is Mood.ALERT else -3
    pen.line(curve((-7, -32), (0, -32 + smile), (7, -32)), fly.ink, 3)


def _wing(pen: Pen, fly: Firefly, edge: tuple[Point, ...]) -> None:
    wing = blob(*edge)
    pen.line(wing, fly.wing_tint, 9, 0.5, 2)
    pen.line(wing, mix(fly.ink, fly.body, 0.45), 4.5)
    pen.solid(wing, WHITE, fly.wing_tint, 0)
    with pen.inside(wing):
        for end in (-12, 6):
            pen.line(
                curve((4, 0), (36, end * 0.3 - 3), (66, end)), mix(fly.wing_tint, fly.body, 0.3), 2
            )


def _lantern(pen: Pen, light: Colour, lit: float) -> None:
    lantern = mirrored((0, -6), (25, 3), (39, 32), (35, 62), (17, 82), (0, 87))
    glass = mix(0x5C7C84, light, lit)
    pen.line(lantern, mix(pen.ink, glass, 0.6 * lit), 5)
    pen.solid(lantern, mix(glass, WHITE, 0.9 * lit), glass, 0)
    with pen.inside(lantern):
        for y in (20, 40, 60):
            pen.line(
                curve((-38, y - 5), (0, y + 5), (38, y - 5)), mix(glass, pen.ink, 0.1), 2.6, 0.8
            )
    pen.glow(0, 44, 32, WHITE, lit)


def _beat(fly: Firefly, phase: float) -> float:
    return 8 + 27 * fly.stroke * wave(phase + 0.04)


def _move(fly: Firefly, pen: Pen, phase: float) -> None:
    draw(pen, fly, Pose(phase), _beat(fly, phase), fly.light)


def _blaze(fly: Firefly, pen: Pen, phase: float) -> None:
    draw(pen, fly, Pose(phase), _beat(fly, phase) - 12 * fly.stroke, GOLD)
    pen.glow(0, 40, 59, 0xFFCE48)
    for index in range(-7, 8):
        length = (53 if index % 2 else 64) + 4 * wave(phase + index / 4)
        with pen.at(0, 38, 180 + 18 * index, min(1.1, 0.86 + 0.05 * abs(index))):
            ray = polygon([(-9, -26), (0, -length), (9, -26)])
            pen.line(ray, 0xFFC83C, 4, 0.8, 1.2)
            pen.fill(ray, 0xFFF4B4)
    pen.solid(oval(0, 38, 35, 39), WHITE, 0xFFE88C, 0)
    pen.glow(0, 38, 46, WHITE)


def _fall(fly: Firefly, pen: Pen, phase: float) -> None:
    guttering = (1, 0.45, 0.9, 0.3, 0.65, 0.2, 0.35, 0.1, 0.15, 0, 0, 0)
    lit = guttering[round(phase * FALL_FRAMES)]
    drift = max(0, phase - 0.2) / 0.72
    pose = Pose(0, Mood.SHUT_EYED if phase else Mood.ALERT)
    pen.tone = lambda colour: mix(colour, 0x6A6488, 0.4 * drift)
    with pen.at(
        22 * drift * wave(drift * 1.5), 16 * drift, 400 * drift**1.3, 1 - 0.84 * drift**1.2
    ):
        draw(pen, fly, pose, min(68, 190 * phase - 12), fly.light, lit)
    for index in range(5 if drift else 0):
        mote = polar(40 + 48 * drift, 72 * index + 70 * drift + 30)
        pen.sparkle(*mote, 11 * (1.15 - drift), fly.light)


def _ember(fly: Firefly, pen: Pen, phase: float) -> None:
    """Where she fell: her wings lie folded round a coal that still breathes."""
    breath = 0.5 + 0.5 * wave(phase)
    pen.ink = fly.ink
    pen.glow(0, 10, 72 + 16 * breath, fly.light, 0.4 + 0.25 * breath)
    for _ in pen.both_sides(6, 58, -38):
        with pen.at(scale=0.88):
            _wing(pen, fly, fly.wing)
    lean = 9 * wave(phase + 0.25)
    tip = lean, -58 - 12 * breath
    flame = blob(
        tip, tip, (18, -22), (33, 18), (22, 50), (-22, 50), (-33, 14), (-26, -14), (-12, -6)
    )
    pen.solid(flame, fly.body, mix(fly.body, fly.ink, 0.4))
    pen.glow(0, 24, 22 + 8 * breath, WHITE)
    for index in range(3):
        rise = (phase + index / 3) % 1
        pen.sparkle(42 * (index - 1), -28 - 60 * rise, 15 * (1 - rise), fly.light)


def strips(name: str, fly: Firefly) -> dict[str, Strip]:
    return {
        f"{name}_move": Strip(partial(_move, fly), 6),
        f"{name}_blaze": Strip(partial(_blaze, fly), 6),
        f"{name}_fall": Strip(partial(_fall, fly), FALL_FRAMES),
        f"{name}_ember": Strip(partial(_ember, fly), 6, THING_SIZE),
    }
