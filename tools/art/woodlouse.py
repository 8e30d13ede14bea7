"""Cobble the woodlouse: a worried face under a stack of plates."""

from art.anatomy import Pose, eyes, feeler
from art.outlines import curve, mirrored, oval, polar, polygon, taper, wave
from art.pen import Pen

SLATE = 0x78AAD8
DEEP = 0x3C5C98
PALE = 0xC4E0F6


def _face(pen: Pen, pose: Pose) -> None:
    pen.solid(oval(0, 0, 39, 26), 0x9CC4E8, DEEP)
    eyes(pen, pose, (16.5, -3), 14.5, SLATE, lid=0.16, slant=-28, glance=2.5 * pose.sway)
    pen.line(curve((-8, 19), (-3, 16), (3, 19), (8, 16)), pen.ink, 2.8)


def woodlouse(pen: Pen, pose: Pose) -> None:
    plates = [(63, 36), (42, 52), (19, 60), (-5, 60), (-29, 52)]
    for side in pen.both_sides():
        for index, (y, half) in enumerate(plates):
            bearing = 98 + y * 0.6 + 24 * wave(pose.phase + index / 3 + side / 4)
            hip = (half - 10, y + 2)
            pen.flat(taper([hip, polar(27, bearing, hip)], 8, 6), PALE, 0.75)
        pen.flat(taper([(8, 80), (13, 93)], 9, 4), PALE, 0.75)
        quiver = 4 * side * pose.sway
        feeler(pen, [(14, -72), (27, -89), (27, -89), (50, -80 + quiver)], PALE)
    for y, half in plates:
        with pen.at(1.5 * wave(pose.phase + y / 120), y):
            tip = (half, 10)
            plate = mirrored(
                (0, -26), (half * 0.7, -19), (half * 0.95, -6), tip, tip, (half * 0.55, 16), (0, 20)
            )
            pen.solid(plate, SLATE, DEEP, 0.65)
            pen.line(curve((-half * 0.75, 9), (0, 15), (half * 0.75, 9)), PALE, 3.2, 0.85)
            pen.gloss((-half * 0.35, 5), 6, 2.4, 8)
    with pen.at(y=-54, turn=4 * pose.sway):
        _face(pen, pose)


def woodlouse_asleep(pen: Pen, pose: Pose) -> None:
    ball, hinge = oval(0, 0, 64), (-12, -14)
    pen.solid(ball, SLATE, DEEP)
    with pen.inside(ball):
        for bearing in range(20, 280, 32):
            seam = [polar(r, bearing + r / 4, hinge) for r in (10, 45, 90)]
            pen.fill(polygon([*seam, polar(90, bearing + 34, hinge)]), DEEP, 0.4, 3)
            pen.line(curve(*seam), PALE, 9, 0.6)
            pen.line(curve(*seam), pen.ink, 3.5)
    with pen.at(-19, -27, -30):
        for _ in pen.both_sides():
            feeler(pen, [(12, -20), (28, -37), (28, -37), (48, -24)], PALE)
        _face(pen, pose)
