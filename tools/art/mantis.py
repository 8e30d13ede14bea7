"""Sedge the mantis: a wide head between two folded arms, on a leaf of a body."""

from art.anatomy import Mood, Pose, eyes, feeler, legs
from art.outlines import curve, mirrored, oval, polar, polygon, taper
from art.pen import Pen

LIME = 0xA5DE32
MOSS = 0x3F8F2E
PALE = 0xD8F070


def _head(pen: Pen, pose: Pose) -> None:
    pen.solid(mirrored((0, -17), (30, -20), (40, -4), (22, 17), (7, 31), (0, 33)), LIME, MOSS)
    eyes(pen, pose, (23, -5), 15.5, 0x74B82C, lid=0.4, slant=12)
    pen.line(curve((-8, 19), (1, 22), (9, 16)), pen.ink, 3)


def _arm(pen: Pen, fold: float) -> None:
    """A right arm from its shoulder, with the spiny blade hooked back by `fold` degrees."""
    pen.solid(taper([(0, 0), (26, 2), (50, -8)], 12, 13, 15), LIME, MOSS)
    for y in (-26, -39, -52):
        pen.flat(polygon([(52, y - 6), (37, y + 2), (52, y + 5)]), 0xFFF3C4, 0.55)
    pen.solid(taper([(51, -8), (58, -38), (53, -70)], 16, 25, 14), LIME, MOSS)
    with pen.at(53, -71, -fold):
        pen.solid(taper([(0, 0), (-18, -6), (-37, 3)], 14, 13, 3), PALE, MOSS)


def mantis(pen: Pen, pose: Pose) -> None:
    legs(pen, pose, 0x8CC63C, [(16, 22, 98), (18, 44, 130)], 54)
    with pen.at(y=8, turn=5 * pose.sway):
        wings = mirrored((0, -4), (21, 6), (31, 34), (20, 64), (0, 87), (0, 87))
        pen.solid(wings, LIME, MOSS)
        pen.line(curve((0, 0), (0, 82)), MOSS, 3.5)
        for _ in pen.both_sides():
            for y in (16, 33, 50):
                pen.line(curve((0, y), (12, y + 6), (26 - y / 5, y + 16)), MOSS, 2.6, 0.8)
        pen.gloss((-13, 18), 3.5, 9, 20)
    for side in pen.both_sides(8, -6):
        limp = 30 * side if pose.mood is Mood.DAZED else 0
        with pen.at(turn=max(limp, -4) + 5 * side * pose.sway):
            _arm(pen, 8 + limp + 12 * side * pose.sway)
    pen.solid(taper([(0, -30), (0, 10)], 18, 26), LIME, MOSS)
    with pen.at(y=-42, turn=-4 * pose.sway):
        for _ in pen.both_sides():
            feeler(pen, [(4, -16), (6, -28), (13, -36)], PALE)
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
            pen.solid(taper([(40, 8), (30, 32), (5, 42)], 17, 22, 8), PALE, MOSS)
        _head(pen, pose)
