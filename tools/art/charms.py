"""The night's things: a locket for each charm, the arch, the moons and what charms leave behind."""

from collections.abc import Callable
from functools import partial

from art import obstacles, plants
from art.outlines import blob, curve, mirrored, oval, polar, polygon, spiral, star, taper, wave
from art.pen import WHITE, Colour, Pen, mix
from art.strips import Strip

GOLD, FLAME, CREAM, DEW = 0xFFD448, 0xFF9838, 0xFFF4D8, 0x9CDCFF
HUNTING, RUNNING, GARDENING, BARGAIN = 0x8C2C40, 0x24589C, 0x246C44, 0x50307C


def _flame(pen: Pen, x: float, y: float, scale: float, colour: Colour = FLAME) -> None:
    with pen.at(x, y, scale=scale):
        shape = blob(
            (4, -64), (4, -64), (20, -26), (36, 12), (22, 46), (-18, 48), (-36, 14), (-16, -22)
        )
        pen.solid(shape, colour, edge=0.8)
        pen.fill(oval(0, 20, 15, 22), CREAM, blur=2)


def _drop(pen: Pen, x: float, y: float, scale: float, colour: Colour = DEW) -> None:
    with pen.at(x, y, scale=scale):
        pen.solid(mirrored((0, -60), (0, -60), (22, -20), (38, 18), (24, 48), (0, 54)), colour)
        pen.gloss((-14, 18), 6, 12)


def _streaks(pen: Pen, left: float, right: float) -> None:
    for y, lag in (-26, 8), (0, 0), (26, 8):
        pen.line(curve((left + lag, y), (right - lag, y)), CREAM, 8)


def _seed_head(pen: Pen, colour: Colour, bearings: range, y: float) -> None:
    pen.line(curve((0, y), (4, y + 40), (0, 64)), 0x8CD45C, 8)
    for bearing in bearings:
        pen.line(curve((0, y), polar(38, bearing, (0, y))), colour, 4)
        pen.sparkle(*polar(42, bearing, (0, y)), 13, colour)


def sunburst(pen: Pen) -> None:
    pen.flat(star(0, 0, 64, 12, 0.58), FLAME, 0.7)
    pen.solid(oval(0, 0, 30), GOLD, edge=0.6)


def slow_ember(pen: Pen) -> None:
    glass = polygon([(-36, -48), (36, -48), (6, 0), (36, 48), (-36, 48), (-6, 0)])
    pen.flat(glass, 0x60284C, 0.7)
    pen.line(glass, CREAM, 7)
    _flame(pen, 0, 24, 0.45)
    pen.fill(polygon([(-18, -32), (18, -32), (0, -6)]), GOLD)


def twin_wick(pen: Pen) -> None:
    for x in -27, 27:
        _flame(pen, x, 4, 0.72)


def nectar(pen: Pen) -> None:
    _drop(pen, 0, 0, 1, 0xFFB830)
    pen.sparkle(38, -34, 20)


def lullaby(pen: Pen) -> None:
    for x, y in (-30, 36), (26, 26):
        pen.flat(taper([(x + 12, y), (x + 12, y - 72)], 9, 9), CREAM, 0.6)
        pen.solid(oval(x, y, 18, 14), CREAM, edge=0.7)
    pen.flat(taper([(-18, -36), (38, -46)], 16, 16), CREAM, 0.6)


def skittles(pen: Pen) -> None:
    with pen.at(30, -4, 22):
        pen.solid(
            mirrored((0, -56), (13, -46), (8, -24), (22, 14), (14, 48), (0, 50)), CREAM, edge=0.7
        )
        pen.line(curve((-8, -22), (8, -22)), 0xE03C64, 7)
    with pen.at(-26, 22, scale=0.45):
        ball(pen, 0)


def afterglow(pen: Pen) -> None:
    for radius, alpha in (58, 0.4), (40, 0.7):
        pen.line(oval(0, 0, radius), GOLD, 6, alpha)
    pen.sparkle(0, 0, 36, CREAM)


def tailwind(pen: Pen) -> None:
    for x, y, left in (30, -26, -52), (14, 30, -56):
        pen.line(curve((left, y + 20), (x, y + 20)), CREAM, 9)
        pen.line(spiral(x, y, 20, -1.1, 216), CREAM, 9)


def dew_rush(pen: Pen) -> None:
    _streaks(pen, -62, -14)
    _drop(pen, 22, 0, 0.85)


def open_door(pen: Pen) -> None:
    with pen.at(scale=0.68):
        arch(pen, 0)


def dandelion(pen: Pen) -> None:
    _seed_head(pen, WHITE, range(15, 360, 30), -10)


def pollen(pen: Pen) -> None:
    for x, y, radius in (-22, 14, 27), (28, -18, 21), (26, 36, 13), (-22, -38, 12):
        pen.flat(star(x, y, radius * 1.25, 10, 0.72), GOLD, 0.6)


def thistledown(pen: Pen) -> None:
    _seed_head(pen, 0xF0B8FF, range(-66, 67, 22), 4)
    pen.solid(oval(0, 20, 20, 22), 0x6CC24A, edge=0.7)


def night_bloom(pen: Pen) -> None:
    with pen.at(scale=0.7):
        plants.moonflower(pen, 0)


def borrowed_silk(pen: Pen) -> None:
    for bearing in range(0, 360, 45):
        pen.line(curve((0, 0), polar(62, bearing)), CREAM, 4)
    for radius in 20, 38, 55:
        pen.line(polygon([polar(radius, bearing) for bearing in range(0, 360, 45)]), GOLD, 5)


def glare(pen: Pen) -> None:
    for bearing in range(-60, 61, 30):
        pen.line(curve(polar(44, bearing, (0, 16)), polar(68, bearing, (0, 16))), GOLD, 8)
    pen.flat(blob((-50, 22), (-50, 22), (0, 4), (50, 22), (50, 22), (0, 40)), WHITE, 0.8)
    pen.fill(oval(0, 22, 15), pen.ink)


def honeysuckle(pen: Pen) -> None:
    for turn in -52, 52, -18, 18:
        with pen.at(0, 48, turn):
            pen.solid(
                taper([(0, 0), (0, -46), (turn / 6, -82)], 7, 11, 27),
                0xFFB0A0 if abs(turn) > 20 else 0xFFF0A8,
                edge=0.6,
            )


def glow_worms(pen: Pen) -> None:
    with pen.at(scale=0.85):
        glow_worm(pen, 0)


def harvest_moon(pen: Pen) -> None:
    pen.solid(oval(0, 0, 52), 0xFFB048, 0xC86028)
    for x, y, radius in (-16, -16, 12), (20, 8, 9), (-8, 26, 7):
        pen.fill(oval(x, y, radius), 0xD87830, 0.7)


def short_wick(pen: Pen) -> None:
    pen.solid(blob((-30, 14), (-30, 14), (30, 14), (30, 14), (34, 46), (-34, 46)), CREAM)
    _flame(pen, 0, -22, 0.55)


def wisp(pen: Pen) -> None:
    pen.glow(0, 0, 70, 0x70F0E0, 0.6)
    with pen.at(turn=-50):
        _flame(pen, 0, 0, 1, 0x60E0D8)


def _locket(emblem: Callable[[Pen], None], enamel: Colour, pen: Pen, _: float) -> None:
    pen.ink_width = 5
    pen.solid(oval(0, 0, 93), 0xE8C070, 0x98602C)
    pen.solid(oval(0, 0, 78), enamel, mix(enamel, 0, 0.5), 0.4)
    emblem(pen)


def arch(pen: Pen, phase: float) -> None:
    """A rose arch, with the next hour's light in it."""
    opening = mirrored((0, -66), (36, -52), (52, -14), (52, 78), (52, 78), (0, 78))
    pen.glow(0, 6, 100, GOLD, 0.6 + 0.15 * wave(phase))
    pen.fill(opening, 0xFFD878)
    pen.fill(oval(0, 22, 28, 52), WHITE, blur=10)
    for _ in pen.both_sides():
        spots = (56, 70), (58, 42), (58, 14), (54, -16), (42, -46), (20, -66), (0, -72)
        for x, y in spots:
            pen.solid(oval(x, y, 18), 0x48A848, edge=0.7)
        for x, y in spots[1::2]:
            pen.solid(oval(x + 2, y - 4, 9), 0xFF88B0, edge=0.4)
    pen.sparkle(10 * wave(phase + 0.3), 50 - 90 * phase, 16 * (1 - phase), GOLD)


def ball(pen: Pen, phase: float) -> None:
    pen.solid(oval(0, 0, 72), 0xD8CCF0, edge=1.5)
    pen.line(spiral(0, 0, 56, 2, 360 * phase), pen.ink, 9)


def glow_worm(pen: Pen, phase: float) -> None:
    pen.glow(-40, 16, 58, 0xD8FF60, 0.8)
    for index in range(5):
        colour = 0xE8FF90 if index < 2 else 0xC88C6C
        pen.solid(oval(22 * index - 44, 14 * wave(index / 5 + phase + 0.2), 19), colour, edge=0.7)
    pen.fill(oval(50, 14 * wave(phase) - 4, 4.5), pen.ink)


def false_light(pen: Pen, phase: float) -> None:
    pen.glow(0, 0, 100, 0xFFA860, 0.6 + 0.1 * wave(phase))
    _flame(pen, 3 * wave(phase), 0, 0.6)


def silk(pen: Pen, _: float) -> None:
    pen.tone = lambda colour: mix(colour, GOLD, 0.55) if colour != pen.ink else colour
    obstacles.web(pen)


def pointer(pen: Pen, _: float) -> None:
    pen.glow(0, 0, 100, GOLD, 0.4)
    pen.flat(polygon([(0, -74), (58, 50), (0, 20), (-58, 50)]), GOLD, 2.2)


def squint(pen: Pen, _: float) -> None:
    for bearing in -42, 0, 42:
        pen.flat(taper([polar(66, bearing), polar(90, bearing)], 7, 11), GOLD, 0.7)


def moon(pen: Pen, phase: float) -> None:
    """From a sliver to the full moon."""
    edge = 58 * (0.55 - phase * 1.55 / 0.8)
    outer = [polar(58, bearing) for bearing in range(0, 181, 6)]
    face = polygon([*outer, *((x * edge / 58, y) for x, y in reversed(outer))])
    pen.glow(0, 0, 100, CREAM, 0.18 + 0.3 * phase)
    pen.fill(oval(0, 0, 58), 0x383868, 0.7)
    pen.fill(face, CREAM)
    with pen.inside(face):
        for x, y, radius in (-18, -18, 13), (26, 6, 10), (-6, 30, 8), (30, -28, 6):
            pen.fill(oval(x, y, radius), 0xD8C8A8, 0.8)


PLANS = {
    HUNTING: (sunburst, slow_ember, twin_wick, nectar, lullaby, skittles, afterglow),
    RUNNING: (tailwind, dew_rush, open_door, dandelion, pollen, thistledown),
    GARDENING: (night_bloom, borrowed_silk, glare, honeysuckle, glow_worms),
    BARGAIN: (harvest_moon, short_wick, wisp),
}


def strips() -> dict[str, Strip]:
    lockets = {
        f"charm_{emblem.__name__}": Strip(partial(_locket, emblem, enamel), 1)
        for enamel, emblems in PLANS.items()
        for emblem in emblems
    }
    return lockets | {
        "arch": Strip(arch, 8),
        "ball": Strip(ball, 6, 96),
        "glow_worm": Strip(glow_worm, 6, 96),
        "false_light": Strip(false_light, 6, 128),
        "silk": Strip(silk, 1, 128),
        "pointer": Strip(pointer, 1, 96),
        "moon": Strip(moon, 5, 160),
        "squint": Strip(squint, 1, 128),
    }
