"""The pictures that stand outside the maze: the lantern and the window's icon."""

from art import firefly
from art.anatomy import Pose
from art.outlines import curve, mirrored, oval, polar, taper
from art.pen import WHITE, Pen
from art.plants import veined_leaf
from art.strips import Strip, still

BRASS = 0xE0A848


def lantern(pen: Pen) -> None:
    pen.ink = firefly.PIP.ink
    pen.glow(0, 14, 86, firefly.PIP.light, 0.8)
    pen.line(oval(0, -70, 19), pen.ink, 18)
    pen.line(oval(0, -70, 19), BRASS, 8)
    pen.solid(mirrored((0, -44), (34, -36), (54, 12), (38, 64), (0, 74)), 0xDCFFEC, 0x5CE8B4, 0.8)
    for _ in pen.both_sides():
        pen.line(curve((16, -36), (27, 14), (18, 68)), 0x3CC4A4, 4, 0.7)
    pen.glow(0, 16, 40, WHITE)
    pen.solid(mirrored((0, -62), (24, -55), (43, -34), (43, -34), (0, -30)), BRASS, edge=0.8)
    pen.solid(taper([(-30, 74), (0, 77), (30, 74)], 17, 19, 17), BRASS, edge=0.8)


def icon(pen: Pen) -> None:
    pen.ink_width = 3
    sky = oval(0, 0, 96)
    pen.solid(sky, 0x3A3478, 0x1C1844)
    with pen.inside(sky):
        pen.glow(20, 96, 110, 0xD8708C, 0.6)
        pen.glow(-12, 22, 78, 0x4CE0B8, 0.6)
        for x, y, radius in ((-56, -56, 7), (-26, -78, 4), (78, -22, 5)):
            pen.sparkle(x, y, radius, 0xFFE89A)
        for index, bearing in enumerate(range(236, 100, -15)):
            with pen.at(*polar(98, bearing), bearing + 150 + 50 * (index % 2)):
                veined_leaf(pen, 42, 0xA8D848 if index % 2 else 0x3C9C58)
    with pen.at(2, -8, 24, 0.8):
        firefly.draw(pen, firefly.PIP, Pose(0), -6, firefly.PIP.light)


def strips() -> dict[str, Strip]:
    return {"lantern": still(lantern), "icon": still(icon)}
