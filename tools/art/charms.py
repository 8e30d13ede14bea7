"""The night's things: a locket for each charm, the arch, the moons and what charms leave behind."""

from collections.abc import Callable
from functools import partial

from art import obstacles, plants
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
    wave,
)
from art.pen import WHITE, Colour, Pen, mix
from art.strips import Strip

GOLD, FLAME, CREAM, DEW = 0xFFD448, 0xFF9838, 0xFFF4D8, 0x9CDCFF
HUNTING, RUNNING, GARDENING, BARGAIN = 0x8C2C40, 0x24589C, 0x246C44, 0x50307C
GREEN, BARK = 0x8CD45C, 0xA86C3C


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
    pen.line(curve((0, y), (4, y + 40), (0, 64)), GREEN, 8)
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


def chain_spark(pen: Pen) -> None:
    pen.glow(28, -14, 46, FLAME, 0.6)
    pen.line(curve((-48, 20), (-44, -6), (-28, -6), (-12, 42)), CREAM, 6)
    pen.line(curve((-12, 42), (-10, -8), (2, -30), (24, -20)), CREAM, 7)
    for x, y, radius in (-47, 22, 16), (-10, 44, 21), (30, -14, 37):
        pen.flat(star(x, y, radius, 8, 0.5), GOLD, 0.6)
    pen.fill(oval(30, -14, 10), WHITE, blur=2)


def second_wind(pen: Pen) -> None:
    """One great curl, where the tailwind has two small ones."""
    curl = [polar(46 - turn / 14, 180 - turn, (10, -4)) for turn in range(0, 500, 35)]
    pen.flat(taper([(-50, 36), (-20, 43), *curl], 4, 16, 15, 12, 7), 0xD0F4FF, 0.6)
    for y, left, right in (16, -62, -30), (-6, -62, -38):
        pen.line(curve((left, y), (right, y + 3)), CREAM, 7)
    with pen.at(-40, -26, 48):
        pen.solid(leaf(40, 22), GREEN, edge=0.6)


def close_shave(pen: Pen) -> None:
    pen.flat(taper([(54, -6), (46, 26), (22, 56)], 13, 15), BARK, 0.6)
    pen.flat(polygon([(6, 2), (34, 12), (50, 10), (38, 38), (28, 22)]), 0xFF7860, 0.6)
    with pen.at(-38, 34, 30):
        vane = leaf(108, 46)
        pen.solid(vane, WHITE, 0xB8C4E8, 0.7)
        with pen.inside(vane):
            for side in pen.both_sides():
                for y in -20, -42, -62:
                    pen.line(curve((7, y + 3 * side), (26, y - 16)), RUNNING, 3.5)
        pen.flat(taper([(0, 18), (0, -80)], 7, 2), GOLD, 0.4)
    pen.sparkle(36, -26, 15, GOLD)


def bindweed(pen: Pen) -> None:
    pen.flat(taper([(-24, 58), (-40, -44)], 9, 8), BARK, 0.6)
    twine = [(-8, 58), (-42, 42), (-18, 28), (-48, 6), (-24, -6), (-50, -26)]
    pen.flat(taper(twine, 9, 6), GREEN, 0.5)
    with pen.at(-6, 42, 84):
        pen.solid(leaf(48, 28), GREEN, edge=0.6)
    with pen.at(-16, 28, 36):
        horn = mirrored((0, -62), (36, -58), (36, -58), (14, -32), (6, -4), (0, 2))
        pen.solid(horn, WHITE, 0xE8A8CC, 0.7)
        pen.solid(oval(0, -60, 38, 18), 0xFFA0CC, edge=0.6)
        pen.fill(star(0, -58, 13), CREAM)
        pen.flat(oval(0, -2, 8), GREEN, 0.5)


def moon_orchid(pen: Pen) -> None:
    pen.glow(0, 0, 72, CREAM, 0.3)
    for turn in 0, 138, 222:
        with pen.at(turn=turn):
            pen.solid(leaf(66, 36), 0xD8B0FF, edge=0.6)
    for _ in pen.both_sides():
        pen.solid(blob((2, -2), (24, -34), (56, -28), (58, 2), (32, 14)), WHITE, 0xC8B0F0, 0.6)
    lip = mirrored((0, -4), (19, 4), (11, 18), (15, 32), (0, 46))
    pen.solid(lip, 0xE8489C, edge=0.6)
    pen.flat(oval(0, -4, 9), GOLD, 0.5)


def kindling(pen: Pen) -> None:
    pen.glow(0, 6, 68, FLAME, 0.85)
    for side in pen.both_sides():
        fork = taper([(-20, 26), (-50, 14)], 10, 7)
        twig = taper([(-40, 46), (-4, 10), (34, -20 - 6 * side)], 15, 10)
        pen.flat(fork, BARK, 0.6)
        pen.solid(twig, BARK, edge=0.6)
        pen.line(curve((-4, 10), (34, -20 - 6 * side)), FLAME, 9, blur=1.5)
        pen.line(curve((12, -3), (34, -20 - 6 * side)), CREAM, 4, blur=1)
    pen.glow(0, 8, 20, GOLD)
    for x, y, radius in (0, -38, 19), (-24, -52, 9), (24, -50, 11):
        pen.sparkle(x, y, radius, GOLD)


def last_light(pen: Pen) -> None:
    """Guttering in its dish, so as not to pass for the short wick."""
    pen.glow(-6, -22, 50, GOLD, 0.55)
    pen.line(oval(45, 20, 12), pen.ink, 12)
    pen.line(oval(45, 20, 12), GOLD, 6)
    dish = mirrored((0, 32), (46, 30), (46, 30), (30, 50), (0, 54))
    with pen.at(-6):
        pen.solid(dish, 0xE0A848, edge=0.7)
        stub = blob((-20, -4), (-20, -4), (0, 3), (20, 4), (20, 4), (21, 26), (30, 34), (-28, 34))
        pen.solid(stub, CREAM, edge=0.7)
        pen.flat(taper([(-19, -2), (-21, 18)], 8, 11), WHITE, 0.4)
        pen.line(curve((0, 3), (1, -10)), pen.ink, 5)
    with pen.at(-4, -10, 16):
        _flame(pen, 0, -19, 0.46, GOLD)


def hunter_sign(pen: Pen, _: float) -> None:
    pen.flat(star(0, 0, 88, 4, 0.54), 0xFF6878, 2.4)
    pen.sparkle(0, 0, 46, CREAM)


def runner_sign(pen: Pen, _: float) -> None:
    dart = polygon([(-42, -68), (2, -68), (46, 0), (2, 68), (-42, 68), (0, 0)])
    for x in -42, 40:
        with pen.at(x):
            pen.flat(dart, 0x70B8FF, 2.4)


def gardener_sign(pen: Pen, _: float) -> None:
    with pen.at(-54, 54, 45):
        pen.flat(taper([(0, 30), (0, 0)], 20, 20), GREEN, 2.4)
        pen.flat(leaf(186, 122), GREEN, 2.4)
        pen.fill(taper([(0, 0), (0, -120)], 18, 6), GARDENING)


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
    HUNTING: (sunburst, slow_ember, twin_wick, nectar, lullaby, skittles, afterglow, chain_spark),
    RUNNING: (
        tailwind,
        dew_rush,
        open_door,
        dandelion,
        pollen,
        thistledown,
        second_wind,
        close_shave,
    ),
    GARDENING: (
        night_bloom,
        borrowed_silk,
        glare,
        honeysuckle,
        glow_worms,
        bindweed,
        moon_orchid,
        kindling,
    ),
    BARGAIN: (harvest_moon, short_wick, wisp, last_light),
}


def strips() -> dict[str, Strip]:
    lockets = {
        f"charm_{emblem.__name__}": Strip(partial(_locket, emblem, enamel), 1)
        for enamel, emblems in PLANS.items()
        for emblem in emblems
    }
    return lockets | {
        "family_hunter": Strip(hunter_sign, 1, 96),
        "family_runner": Strip(runner_sign, 1, 96),
        "family_gardener": Strip(gardener_sign, 1, 96),
        "arch": Strip(arch, 8),
        "ball": Strip(ball, 6, 96),
        "glow_worm": Strip(glow_worm, 6, 96),
        "false_light": Strip(false_light, 6, 128),
        "silk": Strip(silk, 1, 128),
        "pointer": Strip(pointer, 1, 96),
        "moon": Strip(moon, 5, 160),
        "squint": Strip(squint, 1, 128),
    }
