"""Bram the stag beetle, and the plain round beetle that the game tints."""

from art.anatomy import Mood, Pose, eyes, feeler, legs, wing_cases
from art.outlines import curve, mirrored, oval, taper, union
from art.pen import Colour, Pen, channels

PLUM = 0xCC66E8
IVORY = 0xFFE4B4
PALE_GREY = 0xD8D8D8
MID_GREY = 0xB4B4B4


def _stag_head(pen: Pen, pose: Pose, gape: float) -> None:
    jaw = union(
        taper([(0, 0), (18, -17), (17, -37), (-4, -51)], 19, 21, 16, 4),
        taper([(14, -22), (-3, -27)], 12, 2),
        taper([(15, -38), (2, -41)], 9, 2),
    )
    for _ in pen.both_sides(21, -12, gape):
        pen.solid(jaw, IVORY, 0xD9843C)
    pen.solid(mirrored((0, -22), (32, -20), (42, -2), (31, 19), (0, 23)), PLUM)
    eyes(pen, pose, (17.5, -2), 14.5, 0x9A44C4, lid=0.27, slant=26)
    if pose.mood is Mood.ALERT:
        pen.line(curve((-7, 18), (0, 15), (7, 18)), pen.ink, 3)


def _stag_back(pen: Pen) -> None:
    wing_cases(pen, mirrored((0, 2), (38, 4), (53, 28), (48, 64), (26, 86), (0, 92)), PLUM)
    pen.solid(mirrored((0, -18), (38, -14), (44, 4), (24, 13), (0, 17)), 0xAE52D8)


def stag(pen: Pen, pose: Pose) -> None:
    legs(pen, pose, 0xCE92E6, [(36, 2, 68), (44, 32, 94), (38, 58, 124)], 39)
    _stag_back(pen)
    with pen.at(y=-25, turn=3 * pose.sway):
        _stag_head(pen, pose, (24 if pose.mood is Mood.DAZED else 5) + 9 * pose.sway)


def stag_asleep(pen: Pen, pose: Pose) -> None:
    wing_cases(pen, oval(0, 16, 64, 58), PLUM)
    with pen.at(-2, -2, -28, 0.95):
        _stag_head(pen, pose, -17)


def _grey(colour: Colour) -> Colour:
    return 0x010101 * (sum(channels(colour)) // 3)


def _without_hue(pen: Pen) -> None:
    """Shading is violet, which would muddy the tint."""
    tone = pen.tone
    pen.tone = lambda colour: tone(_grey(colour))


def _round_back(pen: Pen, y: float) -> None:
    wing_cases(pen, oval(0, y, 61, 62), PALE_GREY)
    for _ in pen.both_sides(y=y):
        for spot in ((43, -4, 8), (22, 33, 10)):
            pen.fill(oval(*spot), 0x606060, 0.7)


def plain(pen: Pen, pose: Pose) -> None:
    tone = pen.tone
    _without_hue(pen)
    legs(pen, pose, MID_GREY, [(42, -8, 58), (52, 24, 92), (42, 54, 128)], 34)
    _round_back(pen, 24)
    for side in pen.both_sides():
        feeler(pen, [(12, -62), (20, -78), (34 + 4 * side * pose.sway, -84)], MID_GREY, 6.5)
    pen.solid(oval(0, -42, 39, 28), MID_GREY)
    eyes(pen, pose, (17, -46), 14.5, MID_GREY, lid=0.2, slant=14)
    pen.tone = tone


def plain_asleep(pen: Pen, pose: Pose) -> None:
    _without_hue(pen)
    _round_back(pen, 10)
    with pen.at(-14, -32, -24):
        for _ in pen.both_sides():
            feeler(pen, [(12, -20), (32, -33), (50, -20)], MID_GREY, 6.5)
        pen.solid(oval(0, 0, 38, 27), MID_GREY)
        eyes(pen, pose, (17, 0), 14, MID_GREY)
