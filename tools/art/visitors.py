"""The four visitors, and the marks that they make. `rage` runs from 0 at rest to 1 in a strike."""

from collections.abc import Callable
from functools import partial

from art.anatomy import Mood, Pose, eyes
from art.outlines import blob, curve, mirrored, oval, polar, polygon, star, taper, wave
from art.pen import WHITE, Pen, mix
from art.strips import Strip

WARNING, STRUCK = 0xFF5A6E, 0xFF4A3C
SIZE = 288


def toad(pen: Pen, pose: Pose, rage: float) -> None:
    skin, dark, belly = 0xC89A48, 0x6C4C2C, 0xF8E4A8
    for _ in pen.both_sides():
        for foot, hip, width, bearing in (
            ((76, 72), (44, 38), 30, 130),
            ((72, -36), (42, -14), 18, 40),
        ):
            for toe in -38, 0, 38:
                pen.flat(taper([foot, polar(17, bearing + toe, foot)], 8, 9), skin, 0.7)
            pen.solid(
                taper([hip, (foot[0] + 2, hip[1] + 2), foot], width, width, 11), skin, dark, 0.8
            )
    pen.solid(oval(0, -44, 44 + 24 * rage + 2 * pose.sway, 34 + 14 * rage), belly, 0xE89868)
    body = mirrored((0, -66), (36, -58), (52, -24), (62 + 5 * rage, 24), (40, 66), (0, 78))
    pen.solid(body, skin, dark)
    for x, y, radius in (
        (0, 14, 9),
        (28, 4, 7),
        (-30, 8, 8),
        (18, 40, 8),
        (-16, 46, 7),
        (42, 32, 5),
        (-42, 36, 5),
    ):
        pen.solid(oval(x, y, radius), 0xA86C34, dark, 0.35)
    pen.fill(curve((-36, -26), (0, -16), (36, -26), (0, -14 + 14 * (rage == 1))), 0x8C2444)
    pen.line(curve((-40, -22), (-30, -26), (0, -17), (30, -26), (40, -22)), pen.ink, 3.6)
    for _ in pen.both_sides(27, -54):
        pen.solid(oval(0, 0, 20), skin, dark, 0.8)
    eyes(pen, pose, (27, -54), 14, skin, lid=0.42 - 0.2 * rage, slant=26 * rage)


def spider(pen: Pen, pose: Pose, rage: float) -> None:
    fur, dark, mark = 0x8C4464, 0x381838, 0xFFE0B0
    for side in pen.both_sides():
        for index, bearing in enumerate((42, 72, 100, 126)):
            swing = 9 * wave(pose.phase + index / 2 + side / 4) - 22 * rage * (index < 2)
            knee = polar(52 + 4 * index, bearing + swing - 6, (6, -14))
            foot = polar(33, bearing + swing + (bearing - 70) * 0.6, knee)
            pen.flat(taper([(10, -14), knee, knee, foot], 10, 9, 4), 0xC87C84, 0.7)
            pen.flat(oval(*knee, 5.5), mark, 0.5)
    pen.solid(oval(0, 38, 42, 48), fur, dark)
    for x, y, across, down in (
        (0, 22, 5, 10),
        (0, 52, 5, 14),
        (17, 34, 9, 4.5),
        (-17, 34, 9, 4.5),
        (0, 35, 4, 4),
    ):
        pen.fill(oval(x, y, across, down), mark)
    for _ in pen.both_sides():
        pen.flat(
            taper([(10, -52), (15 + 7 * rage, -66), (6 + 12 * rage, -78)], 11, 8, 2), WHITE, 0.7
        )
    pen.solid(oval(0, -28, 34, 29), 0xB05C7C, dark)
    eyes(pen, pose, (14, -27), 12, fur, lid=0.2, slant=16 + 16 * rage)
    for x in -22, -8, 8, 22:
        pen.flat(oval(x, -47 + abs(x) / 5, 3.6), 0xFFD860, 0.45)


def dragonfly(pen: Pen, pose: Pose, rage: float) -> None:
    body, dark = 0xF0505C, 0x7C1C48
    for _ in pen.both_sides():
        for y, turn in (-18, 16), (-36, -10):
            with pen.at(8, y, turn + 7 * wave(pose.phase * 2 + y / 36) + 22 * (rage == 1)):
                wing = blob((0, 0), (30, -11), (72, -12), (86, 0), (68, 11), (28, 9))
                pen.fill(wing, 0xD0ECFF, 0.72)
                pen.line(wing, pen.ink, 3)
                pen.line(curve((0, 0), (44, -3), (82, -1)), 0x6880B8, 1.8)
                pen.fill(oval(70, -6, 7, 3), dark)
    for index in reversed(range(7)):
        sway = 0.5 * index * wave(pose.phase - index / 9) * (1 + rage)
        pen.solid(oval(sway, 2 + index * 13.5, 10.5 - index * 0.7, 10), body, dark, 0.7)
        pen.fill(oval(sway, 3 + index * 13.5, 3.4, 2.4), 0xFFE070)
    pen.solid(oval(0, -26, 19, 25), body, dark)
    pen.solid(oval(0, -62, 29, 20), 0xFF8070, dark)
    eyes(pen, pose, (15, -64), 15, body, lid=0.18, slant=10 + 22 * rage)


def owl(pen: Pen, pose: Pose, rage: float) -> None:
    plume, dark, pale = 0xE8D8C0, 0x806080, 0xFFF8F0
    if not rage and pose.mood is Mood.ALERT:  # High up, only its shadow shows.
        pen.tone = lambda colour: 0xFFE890 if colour == WHITE else mix(colour, 0x0C0A24, 0.86)
    for turn in -24, 24, 0:
        with pen.at(0, 30, turn):
            pen.solid(oval(0, 26, 13, 28), 0xC8A078, dark, 0.7)
    for _ in pen.both_sides(18, -8, 7 * pose.sway - 20 * rage):
        for index in range(6):
            tip = polar(74 - index * 6, 84 + index * 15)
            pen.solid(taper([(6, 0), tip], 22, 15), plume if index % 2 else 0xD0AC84, dark, 0.6)
            pen.fill(oval(tip[0] * 0.82, tip[1] * 0.82, 3.4), 0x805844, 0.8)
        pen.solid(taper([(0, -6), (26, -14), (52, -10)], 28, 24, 10), 0xC89868, dark, 0.6)
    pen.solid(oval(0, 6, 31, 44), plume, dark)
    for x, y in (0, 10), (-13, 22), (13, 22), (0, 34):
        pen.line(curve((x - 5, y - 3), (x, y + 2), (x + 5, y - 3)), 0x906848, 2.6)
    for _ in pen.both_sides():
        pen.solid(polygon([(12, -68), (36, -88), (36, -52)]), 0xC89868, dark, 0.8)
    pen.solid(oval(0, -44, 39, 32), 0xC89868, dark)
    for _ in pen.both_sides():
        pen.fill(oval(16, -43, 20, 22), pale)
    eyes(pen, pose, (16, -44), 13, 0xC89868, lid=0.2, slant=14 + 18 * rage)
    pen.flat(polygon([(-6, -33), (6, -33), (0, -17)]), 0xFFC040, 0.6)


def _posed(
    draw: Callable[[Pen, Pose, float], None], rage: float, mood: Mood, pen: Pen, phase: float
) -> None:
    pen.ink_width = 3
    with pen.at(scale=0.94):
        draw(pen, Pose(phase, mood), rage)
    pen.rim(0xFFF4D8, 0.7)
    for index in range(3 * (mood is Mood.DAZED)):
        pen.flat(star(*polar(52, 120 * (index + phase), (0, -30)), 13), 0xFFE060, 0.7)


def mark(colour: int, pen: Pen, _: float) -> None:
    """A warning sign, which nobody takes for a prize, and which shows by its shape too."""
    pen.glow(0, 0, 100, colour, 0.4)
    triangle = polygon([(0, -72), (76, 62), (-76, 62)])
    pen.line(triangle, pen.ink, 32, 0.9)
    pen.fill(triangle, pen.ink)
    pen.line(triangle, colour, 18)
    pen.fill(polygon([(-10, -26), (10, -26), (6, 18), (-6, 18)]), WHITE)
    pen.fill(oval(0, 36, 9, 9), WHITE)


def struck(pen: Pen, _: float) -> None:
    pen.glow(0, 0, 100, STRUCK, 0.8)
    pen.flat(star(0, 0, 78, 8, 0.55), STRUCK)
    pen.fill(star(0, 0, 44, 8, 0.55), 0xFFE8B0)


def tongue(pen: Pen, phase: float) -> None:
    """A length of it, and its tip."""
    pen.fill(
        polygon([(-26, 100), (26, 100), (26, 0 if phase else -100), (-26, 0 if phase else -100)]),
        pen.ink,
    )
    if phase:
        pen.solid(oval(0, -10, 50, 56), 0xFF7C9C, 0xB83060, 1.6)
    pen.fill(
        polygon([(-17, 100), (17, 100), (17, 20 if phase else -100), (-17, 20 if phase else -100)]),
        0xFF7C9C,
    )


def strips() -> dict[str, Strip]:
    poses = {
        "walk": (0, Mood.ALERT, 6),
        "warn": (0.7, Mood.ALERT, 4),
        "strike": (1, Mood.ALERT, 1),
        "dazed": (0, Mood.DAZED, 4),
    }
    creatures = {
        f"{draw.__name__}_{pose}": Strip(partial(_posed, draw, rage, mood), frames, SIZE)
        for draw in (toad, spider, dragonfly, owl)
        for pose, (rage, mood, frames) in poses.items()
    }
    return creatures | {
        "mark": Strip(partial(mark, WARNING), 1, 96),
        "struck": Strip(struck, 1, 96),
        "tongue": Strip(tongue, 2, 96),
    }
