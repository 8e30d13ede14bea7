"""What stands in each area's landscape, and what grows on its hedges: one thing to a frame."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from art.outlines import blob, curve, leaf, mirrored, oval, polar, polygon, star, taper, union
from art.pen import Colour, Pen, mix
from art.strips import Strip

Draw = Callable[[Pen, Random], None]

DUSK, NIGHT = 0x1A1A44, 0x0C0A20
SNOW, APPLE, BARK = 0xE8F0FF, 0xF04A38, 0x8A5A38


def shadow(pen: Pen, y: float, across: float) -> None:
    pen.fill(oval(8, y, across, across * 0.3), NIGHT, 0.55, 5)


def flower(pen: Pen, x: float, y: float, size: float, colour: Colour, petals: int = 5) -> None:
    ring = [oval(*polar(size * 0.6, 360 * n / petals, (x, y)), size * 0.5) for n in range(petals)]
    pen.solid(union(*ring), colour, edge=0.4)
    pen.fill(oval(x, y, size * 0.3), 0xFFD050)


def crown(pen: Pen, chance: Random, y: float, radius: float, colour: Colour) -> None:
    lobes = [oval(*polar(radius * 0.62, 45 * n, (0, y)), radius * 0.42) for n in range(8)]
    pen.solid(shape := union(oval(0, y, radius * 0.7), *lobes), colour)
    with pen.inside(shape):
        for _ in range(46):
            x, down = polar(radius * chance.random() ** 0.5, chance.uniform(0, 360), (0, y))
            with pen.at(x, down, chance.uniform(120, 240)):
                light = 0.3 - 0.3 * (down - y) / radius
                pen.fill(leaf(radius / 4, radius / 7), mix(colour, 0xE8F8A0, max(light, 0)), 0.7)


def bed(colours: Sequence[Colour], pen: Pen, chance: Random) -> None:
    pen.solid(oval(0, 6, 90, 66), 0xA89888)
    for n in range(20):
        x, y = polar(1, 18 * n)
        pen.line(curve((x * 78, 6 + y * 55), (x * 90, 6 + y * 66)), pen.ink, 2, 0.6)
    pen.flat(oval(0, 5, 77, 54), 0x4A3028, 0.5)
    places = [(x, y) for y in range(-34, 44, 19) for x in range(-60 + y % 2 * 11, 66, 22)]
    for x, y in (at for at in places if (at[0] / 68) ** 2 + (at[1] / 46) ** 2 < 1):
        for turn in 60, -60, 180:
            with pen.at(x, y + 4, turn + chance.uniform(-20, 20)):
                pen.fill(leaf(17, 10), 0x4C9A48)
        flower(pen, x, y - 2, 9.5, colours[(x // 22 + y // 19) % len(colours)])


def topiary(pen: Pen, chance: Random) -> None:
    shadow(pen, 82, 50)
    pen.solid(polygon([(-30, 48), (30, 48), (22, 86), (-22, 86)]), 0xD87848)
    pen.flat(taper([(0, 48), (0, 10)], 9, 9), BARK)
    crown(pen, chance, -26, 58, 0x48A058)


def watering_can(pen: Pen, _: Random) -> None:
    shadow(pen, 52, 60)
    for colour, width in (pen.ink, 15), (0x88B0B8, 8):
        pen.line(curve((30, -20), (68, -18), (66, 24), (34, 34)), colour, width)
    pen.solid(taper([(-24, 30), (-72, -26)], 18, 11), 0x88B0B8)
    pen.solid(oval(-75, -31, 15, 11), 0xE0C070)
    pen.solid(polygon([(-28, -30), (34, -30), (40, 50), (-34, 50)]), 0x98C0C8)
    pen.flat(oval(3, -30, 31, 8), 0x38505C, 0.7)


def toadstools(pen: Pen, _: Random) -> None:
    shadow(pen, 62, 70)
    for x, y, scale in (-26, 0, 1), (42, 24, 0.65):
        with pen.at(x, y, x / 5, scale):
            pen.solid(taper([(0, 0), (0, 56)], 24, 30), 0xE8D8B8)
            pen.solid(mirrored((0, -52), (36, -38), (54, 0), (30, 10), (0, 10)), 0xE06040)
            for spot in (-24, -18), (6, -32), (28, -12):
                pen.fill(oval(*spot, 8, 6), 0xF8E0B8)


def grass(colour: Colour, pen: Pen, chance: Random) -> None:
    for n in sorted(range(-4, 5), key=abs, reverse=True):
        tip = n * 17 + chance.uniform(-6, 6), -60 + abs(n) * 13 + chance.uniform(-10, 10)
        blade = taper([(n * 5, 60), (n * 9, 10), tip], 13, 9, 1)
        pen.flat(blade, mix(colour, DUSK, abs(n) / 12), 0.4)


def tulips(colour: Colour, pen: Pen, chance: Random) -> None:
    grass(0x58A850, pen, chance)
    for x, y in (-44, -22), (0, -52), (42, -14):
        flower(pen, x, y, 27, colour)


def apple(pen: Pen, x: float, y: float, size: float, colour: Colour = APPLE) -> None:
    pen.solid(
        union(oval(x - size / 4, y, size * 0.8, size), oval(x + size / 4, y, size * 0.8, size)),
        colour,
        edge=0.6,
    )
    pen.line(curve((x, y - size * 0.7), (x + size / 4, y - size * 1.3)), 0x4A2C18, size / 4)


def apple_tree(colour: Colour, pen: Pen, chance: Random) -> None:
    shadow(pen, 84, 62)
    pen.solid(taper([(0, 86), (-2, 56), (2, 16)], 28, 17, 22), BARK)
    crown(pen, chance, -22, 70, colour)
    for n in range(9):
        apple(pen, *polar(22 + 26 * (n % 3 > 0), 40 * n + chance.uniform(-9, 9), (0, -20)), 8)
    for x in -48, 40, 58:
        apple(pen, x, chance.uniform(76, 88), 7)


def windfalls(pen: Pen, chance: Random) -> None:
    for _ in range(5):
        with pen.at(*polar(44, chance.uniform(0, 360)), chance.uniform(0, 360)):
            pen.flat(leaf(48, 28), chance.choice((0xE89838, 0xC86028)), 0.5)
    for n in range(3):
        apple(pen, *polar(38, 120 * n + chance.uniform(0, 60)), 25, APPLE if n else 0xE8B838)


def basket(pen: Pen, _: Random) -> None:
    shadow(pen, 58, 66)
    for x, y in (-12, -30), (16, -28), (-36, -12), (-10, -8), (16, -8), (38, -12):
        apple(pen, x, y, 16)
    pen.solid(weave := polygon([(-58, -4), (58, -4), (44, 56), (-44, 56)]), 0xD8A860)
    with pen.inside(weave):
        for n in range(-5, 6):
            pen.line(curve((n * 12, -4), (n * 9, 56)), 0x7A4C28, 2.5)
            pen.line(curve((-60, n * 14), (60, n * 14)), 0x7A4C28, 2.5)


def lily_pad(pen: Pen, x: float, y: float, radius: float, turn: float) -> None:
    outline = polygon([(x, y), *(polar(radius, turn + n, (x, y)) for n in range(14, 348, 6))])
    pen.line(oval(x, y + 2, radius + 8), 0x88C8E8, 2, 0.35)
    pen.solid(outline, 0x58A858, edge=0.6)
    for n in range(40, 340, 40):
        pen.line(curve((x, y), polar(radius * 0.8, turn + n, (x, y))), 0x2C6C40, 1.8)


def lilies(colour: Colour, pen: Pen, chance: Random) -> None:
    for x, y, radius in (48, 44, 32), (-54, 46, 24), (-8, -18, 58):
        lily_pad(pen, x, y, radius, chance.uniform(0, 360))
    for length, start in (42, 0), (28, 22):
        for n in range(8):
            with pen.at(-6, -20, start + 45 * n):
                pen.solid(leaf(length, length / 2), mix(colour, 0xFFFFFF, start / 60), edge=0.35)
    pen.fill(oval(-6, -20, 8), 0xFFD050)


def pad(pen: Pen, chance: Random) -> None:
    lily_pad(pen, 0, 0, 66, chance.uniform(0, 360))


def reeds(pen: Pen, chance: Random) -> None:
    grass(0x68A868, pen, chance)
    for x, y in (-36, -44), (4, -66), (40, -36):
        pen.line(curve((x / 4, 56), (x, y)), 0x4C8448, 5)
        pen.solid(oval(x, y, 10, 25), 0xA06838, edge=0.6)


def carp(pen: Pen, chance: Random) -> None:
    with pen.at(turn=chance.uniform(40, 140), scale=0.8):
        for _ in pen.both_sides(18, -18, 120):
            pen.fill(leaf(34, 18), 0xF0B890, 0.7)
        for _ in pen.both_sides(0, 56, 152):
            pen.fill(leaf(42, 22), 0xF0B890, 0.7)
        pen.fill(
            body := mirrored((0, -66), (18, -48), (22, -10), (10, 36), (0, 62)), 0xF08848, 0.85
        )
        with pen.inside(body):
            pen.fill(oval(8, -14, 18, 14), 0xF8E8D8, 0.8, 2)


def fir(pen: Pen, _: Random) -> None:
    shadow(pen, 86, 58)
    pen.flat(taper([(0, 88), (0, 60)], 18, 18), BARK)
    for top, foot, half in (-10, 68, 66), (-50, 24, 52), (-92, -20, 36):
        hem = [(half * n / 3, foot - 9 * (n % 2)) for n in range(3, -4, -1)]
        pen.solid(tier := polygon([(0, top), *hem]), 0x2C7868)
        with pen.inside(tier):
            drifts = [oval(n * half / 3.2, foot - 38 + 6 * (n % 2), 15, 18) for n in range(-2, 3)]
            pen.fill(union(oval(0, top + 8, half, foot - top - 42), *drifts), SNOW)


def snowman(pen: Pen, _: Random) -> None:
    shadow(pen, 80, 52)
    for _ in pen.both_sides():
        pen.line(curve((28, 18), (66, -8)), BARK, 5)
    pen.solid(oval(0, 40, 43), SNOW)
    pen.solid(oval(0, -22, 29), SNOW)
    pen.flat(taper([(-24, 2), (6, 7), (24, 2), (30, 32)], 11, 11, 11, 12), 0xE05048, 0.6)
    pen.flat(
        polygon([(-30, -44), (-17, -48), (-15, -76), (15, -76), (17, -48), (30, -44)]), 0x484060
    )
    pen.flat(polygon([(0, -22), (26, -15), (0, -13)]), 0xF89038, 0.4)
    for x, y in (-10, -28), (10, -28), (0, 30), (0, 50):
        pen.fill(oval(x, y, 3.6), pen.ink)


def rock(cap: Colour, pen: Pen, chance: Random) -> None:
    shadow(pen, 46, 68)
    stone = blob(
        (-66, 38), (-52, -14), (-8, chance.uniform(-50, -34)), (44, -22), (66, 38), (0, 48)
    )
    pen.solid(stone, 0x8888A0)
    with pen.inside(stone):
        pen.fill(union(*(oval(x, -30 + abs(x) / 4, 26, 24) for x in range(-44, 50, 28))), cap)


def holly(pen: Pen, chance: Random) -> None:
    for n in range(3):
        with pen.at(turn=120 * n + chance.uniform(0, 40)):
            pen.solid(star(0, -44, 42, 7, 0.7), 0x388868, edge=0.7)
            pen.fill(oval(-4, -54, 22, 13), SNOW, 0.9, 2)
    for n in range(3):
        pen.solid(oval(*polar(16, 120 * n), 14), 0xF04048, edge=0.6)


def heath(pen: Pen, chance: Random) -> None:
    for n in sorted(range(-4, 5), key=abs, reverse=True):
        with pen.at(0, 66, n * 14):
            pen.line(curve((0, 0), (0, -90)), 0x486848, 5)
            colour = chance.choice((0xD078C8, 0xA868D0))
            pen.solid(
                union(*(oval(3 - k % 2 * 6, -60 - 13 * k, 12 - k) for k in range(6))),
                colour,
                edge=0.4,
            )


def cluster(colours: Sequence[Colour], pen: Pen, chance: Random) -> None:
    start = chance.uniform(0, 360)
    for n in range(3):
        flower(pen, *polar(44, start + 120 * n), 40 - 7 * n, chance.choice(colours))


def fruit(pen: Pen, chance: Random) -> None:
    for n in range(chance.randint(2, 3)):
        apple(pen, *polar(40, 120 * n + chance.uniform(0, 60)), 27)


def snowcap(pen: Pen, chance: Random) -> None:
    drifts = [oval(x, chance.uniform(-14, 14), 36, 26) for x in (-48, 0, 48)]
    pen.fill(union(*drifts), SNOW, 0.8, 5)


def _strip(*things: Draw, dusk: float = 0.3, size: int = 256, ink: float = 2.6) -> Strip:
    """In the colours of dusk, so that nothing in the landscape outshines the game."""

    def draw(pen: Pen, phase: float) -> None:
        place = round(phase * len(things))
        pen.tone, pen.ink_width = lambda colour: mix(colour, DUSK, dusk), ink
        things[place](pen, Random(place))

    return Strip(draw, len(things), size)


def strips() -> dict[str, Strip]:
    small = partial(_strip, size=128, ink=5)
    red, pink, gold, lilac = 0xF05858, 0xF890B8, 0xF8B040, 0xB888F0
    beds = [partial(bed, colours) for colours in ((red, gold), (pink, lilac), (gold, pink, red))]
    trees = [partial(apple_tree, colour) for colour in (0x68A040, 0x98A838, 0xC89838)]
    return {
        "lawn_props": _strip(*beds, topiary, watering_can),
        "lawn_tufts": small(*(partial(tulips, it) for it in (red, pink, gold)), toadstools),
        "lawn_plants": small(*(partial(cluster, [it]) for it in (red, pink)), dusk=0.1),
        "orchard_props": _strip(*trees, *trees[:2], basket),
        "orchard_tufts": small(windfalls, windfalls, windfalls, partial(grass, 0xB8A850)),
        "orchard_plants": small(fruit, fruit, fruit, dusk=0.05),
        "pond_props": _strip(*(partial(lilies, it) for it in (pink, 0xF8B8D0, lilac)), carp),
        "pond_tufts": small(pad, pad, reeds, partial(lilies, pink)),
        "pond_plants": small(reeds, reeds, dusk=0.1),
        "frost_props": _strip(fir, fir, fir, snowman, dusk=0.25),
        "frost_tufts": small(partial(rock, SNOW), fir, partial(grass, 0xB8C8E0), dusk=0.25),
        "frost_plants": small(snowcap, snowcap, snowcap, holly, dusk=0),
        "heather_props": _strip(partial(rock, 0x88A868), heath, heath),
        "heather_tufts": small(heath, heath, toadstools),
        "heather_plants": small(heath, heath, dusk=0.1),
        "bloom": small(*[partial(cluster, (pink, gold, 0xFFC8D8, red, lilac))] * 6, dusk=0),
    }
