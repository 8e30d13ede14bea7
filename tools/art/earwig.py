"""Ivo the earwig: long, striped and wriggling, with pincers behind."""

from collections.abc import Sequence

from art.anatomy import Mood, Pose, eyes, feeler, legs
from art.outlines import curve, mirrored, oval, polar, taper, union, wave
from art.pen import Pen

BRONZE = 0xF6A43E
HONEY = 0xFFDE94
RUST = 0xB4561E
COPPER = 0xFF9048


def _head(pen: Pen, pose: Pose) -> None:
    pen.solid(oval(0, 0, 37, 26), BRONZE, RUST)
    eyes(pen, pose, (16.5, -5), 14.5, 0xE0842C, lid=0.24, slant=8, glance=4.5)
    pen.line(curve((-10, 15), (2, 18), (13, 12)), pen.ink, 3)


def _tail(pen: Pen, joints: Sequence[tuple[float, float, float]], gape: float) -> None:
    """Plates at each (x, y, turn), from the neck back, and pincers on the last."""
    pincer = union(
        taper([(0, 0), (23, 14), (25, 34), (5, 49)], 21, 21, 15, 4),
        taper([(21, 21), (8, 26)], 10, 2),
    )
    with pen.at(*joints[-1]):
        for _ in pen.both_sides(12, 8, -gape):
            pen.solid(pincer, COPPER, RUST)
            pen.gloss((20, 16), 2.5, 7, -25)
    plate = mirrored((0, -15), (27, -14), (33, 3), (23, 15), (0, 18))
    for index, joint in reversed(list(enumerate(joints))):
        with pen.at(*joint, scale=1.06 - 0.05 * abs(index - 1.5)):
            pen.solid(plate, HONEY if index % 2 else 0xDC7628, BRONZE if index % 2 else RUST, 0.6)
            pen.gloss((-11, 7), 6, 2, 10)


def earwig(pen: Pen, pose: Pose) -> None:
    legs(pen, pose, 0xF6C070, [(25, -26, 72), (27, -10, 92), (25, 6, 110)], 36)
    bend = 2.6 if pose.mood is Mood.DAZED else 1.2
    joints = [
        (
            bend * i * wave(pose.phase - i / 8),
            15 * i - 31,
            -1.8 * bend * i * wave(pose.phase - i / 6),
        )
        for i in range(5)
    ]
    _tail(pen, joints, 8 + 9 * pose.sway)
    for side in pen.both_sides():
        flick = 4 * side * pose.sway
        feeler(pen, [(10, -74), (22, -88), (40, -89 + flick / 2), (55, -79 + flick)], HONEY)
    with pen.at(y=-56):
        _head(pen, pose)


def earwig_asleep(pen: Pen, pose: Pose) -> None:
    with pen.at(2, -2, scale=0.88):
        pen.fill(oval(0, 0, 20), pen.ink)
        _tail(pen, [(*polar(40, b), b - 90) for b in range(10, 200, 26)], -8)
        with pen.at(-24, -32, -30, 1.08):
            feeler(pen, [(8, -20), (26, -34), (48, -26)], HONEY)
            _head(pen, pose)
