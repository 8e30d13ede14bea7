"""Ivo the earwig: long, striped and wriggling, with pincers behind."""

from collections.abc import Sequence

from art.anatomy import Mood, Pose, eyes, feeler, legs
from art.outlines import curve, mirrored, oval, polar, taper, union, wave
from art.pen import Pen

BRONZE = 0xE8862C
HONEY = 0xFFCF78
RUST = 0x8E3C1C
COPPER = 0xF0663A


def _head(pen: Pen, pose: Pose) -> None:
    pen.solid(oval(0, 0, 33, 25), BRONZE, RUST)
    eyes(pen, pose, (15, -5), 13.5, 0xC4621F, lid=0.24, slant=8, glance=4.5)
    pen.line(curve((-10, 15), (2, 18), (13, 12)), pen.ink, 3)


def _tail(pen: Pen, joints: Sequence[tuple[float, float, float]], gape: float) -> None:
    """Plates at each (x, y, turn), from the neck back, and pincers on the last."""
    pincer = union(
        taper([(0, 0), (20, 15), (21, 35), (2, 50)], 19, 18, 13, 3),
        taper([(18, 22), (5, 27)], 10, 2),
    )
    with pen.at(*joints[-1]):
        for _ in pen.both_sides(12, 8, -gape):
            pen.solid(pincer, COPPER, RUST)
            pen.gloss((20, 16), 2.5, 7, -25)
    plate = mirrored((0, -14), (25, -13), (30, 3), (21, 13), (0, 16))
    for index, joint in reversed(list(enumerate(joints))):
        with pen.at(*joint, scale=1.06 - 0.05 * abs(index - 1.5)):
            pen.solid(plate, HONEY if index % 2 else 0xBC5A22, BRONZE if index % 2 else RUST, 0.8)
            pen.gloss((-11, 7), 6, 2, 10)


def earwig(pen: Pen, pose: Pose) -> None:
    legs(pen, pose, 0xE8AC5C, [(22, -28, 72), (24, -10, 94), (22, 8, 116)], 40)
    bend = 2.6 if pose.mood is Mood.DAZED else 1.2
    joints = [
        (
            bend * i * wave(pose.phase - i / 8),
            15.5 * i - 30,
            -1.8 * bend * i * wave(pose.phase - i / 6),
        )
        for i in range(5)
    ]
    _tail(pen, joints, 8 + 9 * pose.sway)
    for side in pen.both_sides():
        flick = 4 * side * pose.sway
        feeler(pen, [(10, -74), (22, -89), (40, -90 + flick / 2), (55, -79 + flick)], HONEY)
    with pen.at(y=-56):
        _head(pen, pose)


def earwig_asleep(pen: Pen, pose: Pose) -> None:
    with pen.at(2, -2, scale=0.92):
        pen.fill(oval(0, 0, 20), pen.ink)
        _tail(pen, [(*polar(40, b), b - 90) for b in range(10, 200, 26)], -16)
        with pen.at(-24, -32, -30, 1.08):
            feeler(pen, [(8, -20), (26, -34), (48, -26)], HONEY)
            _head(pen, pose)
