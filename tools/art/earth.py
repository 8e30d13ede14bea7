"""What lies on or comes out of the ground: the burrow's ridge, the root arch and the nest."""

from random import Random

from art.outlines import Path, Point, blob, curve, leaf, mirrored, oval, polar, taper, wave
from art.pen import Pen, mix
from art.strips import Strip, still

SOIL = 0xC89864
DAMP = 0x6A4228
BARK = 0xB88452


def _clod(at: Point, radius: float, seed: int) -> Path:
    chance = Random(seed)
    return blob(*[polar(radius * chance.uniform(0.7, 1.2), 45 * i, at) for i in range(8)])


def crumb(pen: Pen, at: Point, radius: float, seed: int) -> None:
    pen.solid(_clod(at, radius, seed), mix(SOIL, 0xE2BA84, seed % 3 / 2), DAMP, 0.6)


def burrow(pen: Pen, phase: float) -> None:
    """Crumbs well up at the front, slide back along the ridge and sink, a row each cycle."""
    pen.ink = 0x3E281C
    heap = mirrored((0, -72), (38, -58), (50, -20), (40, 24), (26, 62), (0, 84))
    pen.fill(heap, pen.ink, 0.6, 6)
    chance = Random(4)
    row = [
        (across, chance.random(), chance.uniform(0.7, 1.2)) for across in (-1, 1, -0.55, 0.55, 0)
    ]
    for layer, (across, lag, bulk) in enumerate(row):
        for place in reversed(range(6)):
            age = (place + (phase + lag) % 1) / 6
            swell = min(1, 0.25 + 7 * age) * (1 - age**3)
            x = across * 42 * swell * (1 - 0.45 * age) + 5 * wave(2.3 * age + lag)
            y = 158 * age - 68 + 22 * across**2 * (1 - age)
            colour = mix(0xE4BA80, 0x8C6240, 0.4 * abs(across) + 0.6 * age)
            with pen.at(x, y, 260 * age):
                pen.solid(_clod((0, 0), 19 * swell * bulk + 1, layer), colour, DAMP, 0.4)
    for index in range(7):
        flight = (phase + index * 0.43) % 1
        crumb(pen, polar(50 + 22 * flight, 32 * index - 96, (0, -20)), 9 - 6 * flight, index)


def door(pen: Pen) -> None:
    """Roots twist from a stump on each edge, so that neighbouring arches share one."""
    pen.ink, pen.ink_width = 0x2C1A16, 4.5
    pen.line(curve((-130, 22), (130, 22)), pen.ink, 50, 0.35, 10)
    for twist, colour in ((0.67, 0x9C6C44), (0.33, BARK), (0, 0xDCAC74)):
        spine = [
            polar(104 + 15 * wave(bearing / 75 + twist), bearing, (0, 72))
            for bearing in range(-70, 71, 10)
        ]
        root = taper(spine, 32, 23, 20, 23, 32)
        pen.flat(root, colour)
        pen.round_off(root, DAMP, 9)
        for start in (1, 6, 10):
            pen.line(curve(*spine[start : start + 3]), DAMP, 2.4, 0.6)
    stump = mirrored((0, -8), (20, 2), (25, 32), (42, 58), (42, 58), (16, 54), (0, 66))
    for _ in pen.both_sides(100):
        pen.solid(stump, 0xC8965E, DAMP)
        pen.line(oval(0, 26, 8, 14), DAMP, 3, 0.8)
    for x, y, turn in ((-40, -36, -55), (-40, -36, 10), (50, -32, 45)):
        with pen.at(x, y, turn):
            pen.solid(leaf(34, 23), 0x84C050, edge=0.6)


def nest(pen: Pen) -> None:
    chance = Random(3)
    pen.glow(0, 0, 98, 0x7C6244, 0.75)
    for _ in range(16):
        radius = chance.uniform(10, 62)
        with pen.at(*polar(radius, chance.uniform(0, 360)), chance.uniform(0, 360)):
            pen.fill(
                leaf(34, 22), chance.choice((0x9A6238, 0x86543A, 0xA07C40)), 0.9 - radius / 130
            )
            pen.line(curve((0, 3), (0, -27)), DAMP, 1.6, 0.4)
    for _ in range(130):
        radius, start = chance.uniform(16, 88), chance.uniform(0, 360)
        straw = [polar(radius + chance.uniform(-7, 7), start + i * 1100 / radius) for i in range(3)]
        colour = chance.choice((0xBC9C60, 0xA08250, 0x5E4830))
        pen.line(curve(*straw), colour, 2.4, min(0.55, (96 - radius) / 70))


def strips() -> dict[str, Strip]:
    return {"burrow": Strip(burrow, 6), "door": still(door), "nest": still(nest)}
