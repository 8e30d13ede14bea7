"""What lies on or comes out of the ground: the burrow's ridge, the root arch and the nest."""

from random import Random

from art.outlines import Point, blob, curve, leaf, mirrored, polar, taper, wave
from art.pen import Pen, mix
from art.strips import Strip, still

SOIL = 0xC08E5C
DAMP = 0x6A4228
BARK = 0xB88452


def crumb(pen: Pen, at: Point, radius: float, seed: int) -> None:
    chance = Random(seed)
    edge = [polar(radius * chance.uniform(0.75, 1.15), 60 * i + 17 * seed, at) for i in range(6)]
    pen.solid(blob(*edge), mix(SOIL, 0xE2BA84, chance.random()), DAMP, 0.6)


def burrow(pen: Pen, phase: float) -> None:
    pen.ink = 0x33201A
    ridge = mirrored((0, -68), (34, -54), (46, -18), (34, 28), (18, 68), (0, 88))
    pen.fill(ridge, pen.ink, 0.6, 5)
    pen.solid(ridge, 0x96683F, DAMP)
    # Each row of clods moves back one place in a cycle, growing at the nose and sinking behind.
    for row in reversed(range(6)):
        age = (row + phase) / 6
        size = 24 * min(1, 0.5 + 4 * age) * (1 - age**2)
        for side in (-1, 1):
            crumb(pen, (side * size * (1 - age / 2), 140 * age - 42 + 6 * side), size + 1, side + 4)
    with pen.at(y=-40, turn=7 * wave(phase), scale=1 + 0.06 * wave(phase + 0.25)):
        crumb(pen, (0, 0), 35, 8)
        for bearing in (-70, 20, 150):
            crack = [polar(r, bearing + turn) for r, turn in ((0, 0), (12, 25), (12, 25), (26, 0))]
            pen.line(curve(*crack), DAMP, 3.5)
    for index in range(7):
        flight = (phase + index * 0.43) % 1
        crumb(pen, polar(42 + 22 * flight, 36 * index - 108, (0, -28)), 9 - 5 * flight, index)


def door(pen: Pen) -> None:
    pen.ink, pen.ink_width = 0x2C1A16, 5
    pen.line(curve((-120, 26), (0, 16), (120, 26)), pen.ink, 44, 0.4, 8)
    for x, y, lean in ((-58, -1, -16), (-14, 1, 14), (30, -1, 18), (68, 1, -12)):
        pen.solid(
            taper([(x, 0), (x + lean / 3, 34 * y), (x + lean, 52 * y)], 18, 10, 3), BARK, DAMP
        )
    # Each root repeats every frame's width and runs past both edges, so that arches join.
    for shift, colour, width in ((0.6, 0x94643C, 22), (0.3, BARK, 25), (0, 0xD2A068, 24)):
        spine = [
            (x, 19 * wave(x / 200 + shift) + 5 * wave(x / 66.67 + 2 * shift))
            for x in range(-140, 141, 20)
        ]
        root = taper(spine, width, width)
        pen.flat(root, colour)
        pen.round_off(root, DAMP, 9)
        for start in (2, 6, 10):
            pen.line(curve(*spine[start : start + 3]), DAMP, 2.6, 0.7)
    for x, y, turn in ((-40, -8, -40), (-40, -8, 30), (48, 12, 140)):
        with pen.at(x, y, turn):
            pen.solid(leaf(30, 20), 0x74B04A, edge=0.6)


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
