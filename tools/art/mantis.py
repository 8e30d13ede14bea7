"""Sedge the mantis: a wide head between two folded arms, on a leaf of a body."""

from art.anatomy import Mood, Pose, eyes, feeler, legs
from art.outlines import curve, mirrored, oval, polar, taper
from art.pen import Pen

LIME = 0xB8EA3C
MOSS = 0x4A9C30
PALE = 0xE2F684


def _head(pen: Pen, pose: Pose) -> None:
    pen.solid(mirrored((0, -17), (30, -20), (40, -4), (22, 17), (7, 31), (0, 33)), LIME, MOSS)
    eyes(pen, pose, (23, -5), 15.5, 0x94D234, lid=0.33, slant=12)
    pen.line(curve((-8, 19), (1, 22), (9, 16)), pen.ink, 3)


def _arm(pen: Pen, reach: float) -> None:
    """A right arm from its shoulder. The blade folds back, and swings out by `reach` degrees."""
    pen.solid(taper([(0, 0), (14, 10), (28, 13)], 14, 15), LIME, MOSS)
    with pen.at(58, -34, -reach):
        for y in (22, 35):
            pen.flat(taper([(14, y - 4), (1, y + 3)], 9, 1), 0xFFF3C4, 0.55)
        pen.solid(taper([(0, 0), (16, 16), (19, 36), (12, 54)], 16, 19, 13, 3), PALE, MOSS)
    pen.solid(taper([(28, 13), (42, -10), (58, -34)], 16, 24, 17), LIME, MOSS)


def mantis(pen: Pen, pose: Pose) -> None:
    legs(pen, pose, 0xA4D844, [(18, 36, 108), (16, 54, 136)], 44)
    with pen.at(y=8, turn=5 * pose.sway):
        wings = mirrored((0, -4), (22, 6), (32, 34), (21, 64), (0, 87), (0, 87))
        pen.solid(wings, LIME, MOSS)
        pen.line(curve((0, 0), (0, 82)), MOSS, 3.5)
        for _ in pen.both_sides():
            for y in (16, 33, 50):
                pen.line(curve((0, y), (12, y + 6), (26 - y / 5, y + 16)), MOSS, 2.6, 0.8)
        pen.gloss((-13, 18), 3.5, 9, 20)
    for side in pen.both_sides(8, -10):
        limp = 30 * side if pose.mood is Mood.DAZED else 0
        with pen.at(turn=limp / 2 + 6 * side * pose.sway):
            _arm(pen, abs(limp) / 2 + 7 * side * pose.sway)
    pen.solid(taper([(0, -30), (0, 10)], 20, 28), LIME, MOSS)
    with pen.at(y=-54, turn=-4 * pose.sway):
        for _ in pen.both_sides():
            feeler(pen, [(4, -16), (9, -30), (22, -39)], PALE)
        _head(pen, pose)


def mantis_asleep(pen: Pen, pose: Pose) -> None:
    coil = [polar(40, bearing, (0, 4)) for bearing in (10, 60, 110, 160, 210, 255)]
    pen.fill(oval(0, 4, 30), pen.ink)
    pen.solid(taper(coil, 24, 50, 54, 36, 4), LIME, MOSS)
    pen.line(curve(*coil[1:]), MOSS, 3.5)
    for bearing in (80, 115, 150, 185):
        vein = [
            polar(r, bearing + turn, (0, 4)) for r, turn in ((58, 18), (40, 0), (40, 0), (26, 22))
        ]
        pen.line(curve(*vein), MOSS, 2.6)
    with pen.at(-14, -26, -24):
        for _ in pen.both_sides():
            feeler(pen, [(4, -16), (14, -33), (34, -35)], PALE)
            pen.solid(taper([(40, 8), (30, 32), (5, 42)], 17, 22, 8), PALE, MOSS)
        _head(pen, pose)
