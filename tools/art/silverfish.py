"""Slink the silverfish: a wedge of scales, nose to the ground, with three bristles behind.

His silver is banded with rose, because a pale hunter is a dazzled one.
"""

from collections.abc import Sequence

from art.anatomy import Mood, Pose, eyes, feeler, legs
from art.outlines import curve, mirrored, oval, polar, taper, wave
from art.pen import Pen

STEEL = 0xA4B4C8
TARNISH = 0x68789C
SILVER = 0xF4F8FF
ROSE = 0xFF6488
WINE = 0xD03464


def _head(pen: Pen, pose: Pose) -> None:
    face = mirrored((0, -35), (14, -28), (34, -10), (40, 12), (24, 24), (0, 26))
    pen.solid(face, ROSE, WINE)
    eyes(pen, pose, (17, 0), 14.5, WINE, lid=0.36, slant=18, glance=4 * pose.sway)
    pen.flat(oval(0, -29, 6.5, 5), WINE, 0.5)
    pen.line(curve((-9, 19), (1, 21), (10, 17)), pen.ink, 2.8)


def _body(pen: Pen, joints: Sequence[tuple[float, float, float]], fan: float) -> None:
    """Ever smaller scales at each (x, y, turn), from the neck back, and bristles on the last."""
    with pen.at(*joints[-1]):
        for bearing, length in (-fan, 50), (fan, 50), (0, 39):
            with pen.at(y=4, turn=bearing):
                bristle = taper([(0, 0), (0, length / 2), (-bearing / 12, length)], 10, 8, 4)
                pen.flat(bristle, ROSE, 0.7)
    for index, joint in reversed(list(enumerate(joints))):
        half = 52 - 42 * index / (len(joints) - 1)
        tip = (half, 5)
        plate = mirrored((0, -22), (half * 0.8, -16), tip, tip, (half * 0.5, 11), (0, 16))
        hem = curve((-half, 5), (-half * 0.5, 11), (0, 15), (half * 0.5, 11), tip)
        with pen.at(*joint):
            pen.solid(plate, STEEL, TARNISH, 0.55)
            with pen.inside(plate):
                pen.line(hem, ROSE, 11)
                pen.line(curve((-half * 0.55, 1), (-half * 0.15, 5)), SILVER, 3.6, 0.9)


def silverfish(pen: Pen, pose: Pose) -> None:
    legs(pen, pose, ROSE, [(40, -26, 92), (33, -10, 108), (24, 6, 122)], 27)
    bend = 3.2 if pose.mood is Mood.DAZED else 2
    joints = [
        (
            bend * i * wave(pose.phase - i / 7),
            16.5 * i - 28,
            -1.3 * bend * i * wave(pose.phase - i / 7 - 0.15),
        )
        for i in range(6)
    ]
    _body(pen, joints, 52)
    for side in pen.both_sides():
        sweep = 6 * side * pose.sway
        feeler(pen, [(18, -74), (44, -86), (72, -78 + sweep / 2), (91, -52 + sweep)], ROSE)
    with pen.at(y=-57, turn=-5 * pose.sway):
        _head(pen, pose)


def silverfish_asleep(pen: Pen, pose: Pose) -> None:
    with pen.at(-2, 2, scale=0.8):
        pen.fill(oval(0, 0, 26), pen.ink)
        _body(pen, [(*polar(30 + b / 9, b), b - 90) for b in range(30, 211, 30)], 26)
        with pen.at(-18, -30, -30, 1.18):
            for _ in pen.both_sides():
                feeler(pen, [(14, -24), (32, -32), (47, -16)], ROSE)
            _head(pen, pose)
