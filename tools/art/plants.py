"""What the garden grows: dew, flowers, pollen and fruit."""

from random import Random

from art.outlines import blob, curve, leaf, mirrored, oval, polar, star, taper, union, wave
from art.pen import WHITE, Colour, Pen, mix
from art.strips import THING_SIZE, Strip, still

GREEN = 0x6CC24A
STALK = 0x94643C


def veined_leaf(pen: Pen, length: float, colour: Colour = GREEN) -> None:
    pen.solid(leaf(length, length * 0.58), colour, edge=0.8)
    pen.line(curve((0, -3), (0, -length * 0.75)), mix(colour, pen.ink, 0.45), length / 18)


def dewdrop(pen: Pen) -> None:
    pen.ink, pen.ink_width = 0x24467C, 9
    drop = mirrored((0, -90), (0, -90), (34, -50), (68, 0), (70, 46), (42, 81), (0, 91))
    pen.solid(drop, 0xB0E6FF, 0x58B0F8)
    pen.line(curve((42, 30), (30, 58), (2, 68)), 0xE4FAFF, 13, 0.9, 2)
    with pen.at(-24, 6, 24):
        pen.fill(oval(0, 0, 15, 28), WHITE)


def moonflower(pen: Pen, phase: float) -> None:
    pen.ink, pen.ink_width = 0x4A4488, 5
    pen.glow(0, 0, 100, 0xDCD8FF, 0.7 + 0.2 * wave(phase))
    petal = mirrored((0, -95), (0, -95), (19, -83), (39, -63), (33, -32), (0, 0))
    for index in range(5):
        with pen.at(turn=72 * index):
            pen.line(petal, pen.ink, 10)
    for index in range(5):
        with pen.at(turn=72 * index):
            sheen = 0.3 + 0.3 * wave(phase + index / 5)
            pen.line(petal, 0xA8A4DC, 3)
            pen.solid(petal, WHITE, mix(0xCCC8F6, WHITE, sheen), 0)
    pen.fill(star(0, 0, 72, 5, 0.24), 0xE6E6B8, 0.8, 1.5)
    pen.glow(0, 0, 34, 0xFFEE90)
    pen.solid(oval(0, 0, 13), 0xFFD84E, 0xE8A030, 0)
    for index in range(5):
        pen.fill(oval(*polar(23, 72 * index + 36), 4.5), 0xF0B038)
    pen.sparkle(*polar(68, 36 + 144 * round(phase * 4)), 20)


def pollen(pen: Pen, phase: float) -> None:
    chance = Random(5)
    spread, strength = 1 - (0.85 - phase) ** 2, min(1, 1.6 * (0.95 - phase))
    for colour, reach, size in ((0xF8B838, 52, 1), (0xFFDC68, 46, 0.85), (0xFFE884, 34, 0.6)):
        for index in range(9):
            at = polar(reach * spread * chance.uniform(0.6, 1.1), 40 * index + reach)
            radius = size * chance.uniform(20, 32) * wave(0.14 + phase * 0.3)
            pen.fill(oval(*at, radius), colour, strength**2, 1 + 5 * phase)
    pen.glow(0, 0, 50 * spread, 0xFFE884, strength**2)
    for index in range(40):
        grain = polar(chance.uniform(45, 88) * spread, chance.uniform(0, 360))
        radius = chance.uniform(2.5, 5) * (1.2 - phase)
        if index % 5:
            pen.fill(oval(*grain, radius), 0xFFE272)
        else:
            pen.sparkle(*grain, 3 * radius, 0xFFF6C0)


def blossom(pen: Pen, phase: float) -> None:
    """Each frame is another cluster."""
    variant = round(phase * 6)
    chance = Random(variant)
    colours = (0xFFD84E, 0xFFB070, 0xFFA0BC)
    count, start = 3 + variant % 2, chance.uniform(0, 360)
    for index in range(7):
        speck = polar(chance.uniform(62, 82), start + 51 * index)
        pen.glow(*speck, 16, 0xFFD45E, 0.5)
        pen.fill(oval(*speck, chance.uniform(3.5, 6.5)), 0xFFE89A)
    for index in range(count):
        colour = colours[(variant // 2 + (index == 2)) % 3]
        place = polar(chance.uniform(36, 48), start + 360 * index / count + chance.uniform(-15, 15))
        with pen.at(*place, chance.uniform(0, 90), 1.3 - 0.2 * index):
            petals = union(*[oval(*polar(16, 90 * i), 15) for i in range(4)])
            pen.line(petals, 0x4A3A1C, 10, 0.65, 2)
            pen.solid(petals, colour, mix(colour, 0xD8502C, 0.4), 0)
            pen.fill(oval(0, 0, 7), mix(colour, 0xB03C20, 0.7))


def pear(pen: Pen) -> None:
    with pen.at(turn=12):
        pen.flat(taper([(0, -50), (1, -72), (-9, -87)], 9, 11), STALK, 0.8)
        with pen.at(3, -66, 68):
            veined_leaf(pen, 56)
        body = mirrored((0, -58), (22, -48), (33, -12), (59, 26), (55, 68), (24, 87), (0, 86))
        pen.solid(body, 0xE4E04E, 0x8A9A2C)
        with pen.inside(body):
            pen.fill(oval(32, 44, 32, 36), 0xF8683C, 0.85, 14)
        pen.gloss((-31, 26), 8, 18, 25)
        pen.gloss((-11, -30), 4.5, 9, 12)


def banana(pen: Pen) -> None:
    pen.flat(taper([(44, -56), (46, -81)], 17, 19), STALK)
    fruit = blob(
        (34, -62),
        (60, -58),
        (76, -4),
        (48, 56),
        (-14, 78),
        (-74, 56),
        (-82, 36),
        (-26, 28),
        (20, -2),
    )
    pen.solid(fruit, 0xFFDE48, 0xD8922A)
    pen.line(curve((48, -52), (50, 4), (6, 50), (-72, 46)), 0xC88A24, 4.5, 0.8)
    pen.flat(oval(-81, 43, 7, 9), STALK, 0.7)
    pen.gloss((14, 24), 5, 22, 48)


def strips() -> dict[str, Strip]:
    return {
        "pellet": still(dewdrop),
        "power": Strip(moonflower, 4, THING_SIZE),
        "pollen": Strip(pollen, 8),
        "blossom": Strip(blossom, 6, THING_SIZE),
        "fruit": still(pear),
        "banana": still(banana),
    }
