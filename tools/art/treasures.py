"""Coins, and the things that get lost in a garden."""

from art.outlines import (
    blob,
    curve,
    leaf,
    mirrored,
    oval,
    polar,
    polygon,
    spiral,
    star,
    taper,
    union,
)
from art.pen import WHITE, Colour, Pen
from art.strips import Strip, still

GOLD = 0xFFCB3E
OLD_GOLD = 0xB86E1C
SILVER = 0xCDD6E6
PEWTER = 0x66709A


def _hoop(pen: Pen, y: float, radius: float, width: float) -> None:
    hoop = oval(0, y, radius)
    pen.line(hoop, pen.ink, width + 2 * pen.ink_width)
    pen.line(hoop, OLD_GOLD, width)
    pen.line(oval(-1, y - 1.5, radius), GOLD, width * 0.62, blur=1)


def _gem(pen: Pen, radius: float, light: Colour, colour: Colour, dark: Colour) -> None:
    corners = [polar(radius, 60 * i + 30) for i in range(7)]
    pen.flat(polygon(corners), colour, 0.8)
    for index, facet in ((1, dark), (2, dark), (4, light), (5, light)):
        pen.fill(polygon([(0, 0), *corners[index : index + 2]]), facet)
    pen.fill(polygon([(x / 1.9, y / 1.9) for x, y in corners]), colour)
    pen.sparkle(-radius / 3, -radius / 3, radius / 2)


def coin(pen: Pen) -> None:
    pen.solid(oval(0, 0, 88), GOLD, OLD_GOLD)
    pen.line(oval(0, 2, 65), 0xFFF0A8, 6)
    pen.line(oval(0, -1, 65), OLD_GOLD, 5)
    with pen.at(-24, 34, 35):
        pen.fill(leaf(90, 58), 0xD48C22)
        pen.line(curve((0, 8), (0, -62)), 0xFFE684, 6)
    pen.gloss((-52, -54), 6, 20, 45)


def special_coin(pen: Pen) -> None:
    pen.solid(star(0, 0, 92, 8, 0.7), 0xFFDE62, 0xE08E20)
    pen.solid(oval(0, 0, 56), 0xFFF0B0, GOLD, 0.5)
    _gem(pen, 44, 0xFFA8C4, 0xF83C78, 0xAC1850)
    pen.sparkle(62, -64, 32)
    pen.sparkle(-68, 60, 22)


def acorn(pen: Pen) -> None:
    with pen.at(turn=22):
        pen.solid(
            mirrored((0, -30), (50, -22), (52, 28), (28, 70), (0, 88), (0, 88)), 0xE8A044, 0x9A4E20
        )
        pen.gloss((-27, 24), 7, 21, -12)
        pen.flat(taper([(0, -56), (2, -74), (12, -85)], 14, 12), 0x94643C)
        cap = mirrored((0, -62), (44, -52), (66, -18), (54, -4), (0, -2))
        pen.solid(cap, 0xA87444)
        with pen.inside(cap):
            for row, y in enumerate((-50, -34, -18)):
                for x in range(-66 + 11 * (row % 2), 70, 22):
                    pen.line(curve((x - 10, y), (x, y + 9), (x + 10, y)), 0x5E3822, 3.5)


def button(pen: Pen) -> None:
    pen.solid(oval(0, 0, 82), 0xF4586A)
    pen.line(oval(0, 3, 59), 0xFFA4A8, 6)
    pen.line(oval(0, -1, 59), 0xA02848, 6)
    for bearing in range(45, 360, 90):
        pen.fill(oval(*polar(29, bearing), 12), pen.ink)
    for bearing in (45, 135):
        pen.flat(taper([polar(27, bearing), polar(-27, bearing)], 9, 9), 0xFFF2D4, 0.3)
    pen.gloss((-48, -51), 5, 19, 46)


def marble(pen: Pen) -> None:
    ball = oval(0, 0, 78)
    pen.solid(ball, 0x4C86F0)
    with pen.inside(ball):
        for shift, colour in ((-19, 0xFFF2D4), (0, 0xFF7038), (19, 0xFFD24A)):
            twist = [(-58, 58), (shift - 26, shift + 2), (shift + 24, shift - 2), (58, -58)]
            pen.fill(taper(twist, 2, 22, 22, 2), colour)
    pen.round_off(ball, 0x2A2C94, 16)
    pen.gloss((-30, -44), 11, 21, 56)
    pen.line(curve((58, 22), (44, 46), (20, 60)), WHITE, 6, 0.5)


def feather(pen: Pen) -> None:
    with pen.at(turn=40, scale=1.08):
        notches = [(39, -24), (39, -24), (20, -4), (20, -4), (39, -8), (39, -8)]
        nicks = [(-36, 14), (-36, 14), (-18, 18), (-18, 18), (-38, -2), (-38, -2)]
        vane = blob(
            (6, -98),
            (6, -98),
            (32, -64),
            *notches,
            (29, 34),
            (0, 62),
            (-26, 42),
            *nicks,
            (-28, -56),
        )
        pen.solid(vane, 0x62B8F8)
        with pen.inside(vane):
            for y in (-58, -28, 2):
                pen.line(curve((-42, y - 22), (0, y), (0, y), (42, y - 22)), 0x28388C, 10, 0.85)
            pen.fill(oval(0, 54, 44, 28), WHITE, 0.9, 7)
        pen.flat(taper([(4, -70), (-1, 10), (3, 96)], 2, 7, 9), 0xFFF2D4, 0.5)


def thimble(pen: Pen) -> None:
    with pen.at(turn=-14):
        pen.solid(
            mirrored((0, -80), (34, -70), (48, -30), (57, 56), (57, 56), (0, 66)), SILVER, PEWTER
        )
        for row, y in enumerate(range(-56, 30, 19)):
            for column in range(4 - row % 2):
                x = (column - 1.5 + row % 2 / 2) * (19 + row * 1.7)
                pen.fill(oval(x, y - x * x / 240, 5.2), PEWTER)
        pen.solid(taper([(-54, 54), (0, 66), (54, 54)], 24, 26, 24), GOLD, OLD_GOLD, 0.8)
        pen.gloss((-33, -22), 4, 28, 8)


def snail_shell(pen: Pen) -> None:
    pen.solid(union(oval(-10, -4, 74), taper([(0, 40), (56, 42)], 62, 66)), 0xF8CE98, 0xB86C48)
    pen.line(spiral(-10, -4, 58, 2.1, 94), 0xD8824A, 13, 0.8)
    pen.line(spiral(-10, -4, 72, 2.4, -84 + 40), 0x5E3028, 5.5)
    pen.solid(oval(68, 43, 16, 28), 0x7C4038, edge=0.7)
    pen.gloss((-50, -48), 5, 16, 44)


def ring(pen: Pen) -> None:
    _hoop(pen, 28, 53, 21)
    pen.gloss((-47, 50), 3.5, 14, -25)
    pen.solid(oval(0, -26, 30, 14), GOLD, OLD_GOLD, 0.8)
    with pen.at(y=-54):
        _gem(pen, 42, 0xB4FFD8, 0x2CD88C, 0x108460)


def pocket_watch(pen: Pen) -> None:
    _hoop(pen, -72, 15, 8)
    pen.solid(taper([(-9, -55), (9, -55)], 16, 16), GOLD, OLD_GOLD, 0.7)
    with pen.at(y=21):
        pen.solid(oval(0, 0, 70), GOLD, OLD_GOLD)
        pen.solid(oval(0, 0, 52), 0xFFF8E4, 0xE0CCA8, 0.6)
        for hour in range(12):
            pen.line(
                curve(polar(45, 30 * hour), polar(42 if hour % 3 else 37, 30 * hour)), pen.ink, 4
            )
        pen.line(curve(polar(25, -58), (0, 0), (0, 0), polar(35, 50)), pen.ink, 7)
        pen.fill(oval(0, 0, 7), OLD_GOLD)


def strips() -> dict[str, Strip]:
    things = (
        coin,
        special_coin,
        acorn,
        button,
        marble,
        feather,
        thimble,
        snail_shell,
        ring,
        pocket_watch,
    )
    return {draw.__name__: still(draw) for draw in things}
