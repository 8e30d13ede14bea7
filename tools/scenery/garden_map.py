"""The garden from above at dusk: one path through lawn, orchard, pond side and frost."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
import skia
from art.outlines import blob, curve
from PIL import Image
from scipy import ndimage

from scenery import planting
from scenery.paint import (
    Field,
    Random,
    Sheet,
    brush,
    ease,
    fade,
    firefly_light,
    line,
    mix,
    noise,
    picture,
    placed,
    relief,
    rgb,
)
from scenery.planting import SHADOW
from scenery.plants import tuft

WIDTH, HEIGHT = 1600, 1000
SHAPE = (HEIGHT, WIDTH)
LAWN, ORCHARD, POND_SIDE, FROST = range(4)
# In the order of the levels, six to an area.
CLEARINGS = (
    (128, 800), (304, 720), (136, 580), (296, 460), (128, 330), (288, 210),
    (504, 190), (680, 280), (512, 410), (688, 530), (504, 660), (672, 800),
    (880, 820), (1088, 780), (1144, 600), (856, 440), (888, 260), (1088, 190),
    (1304, 200), (1480, 300), (1320, 430), (1480, 560), (1312, 680), (1464, 800),
)  # fmt: skip
CLEARING, PATH_WIDTH = 46, 26
POND = blob(
    (1080, 300), (1180, 350), (1170, 460), (1070, 550), (1040, 660), (940, 730), (830, 690),
    (830, 580), (930, 500), (970, 370),
)  # fmt: skip
TURF = ((50, 104, 70), (88, 92, 50), (34, 88, 88), (128, 146, 196))
LEAVES = (
    ((14, 48, 50), (112, 176, 96)),
    ((40, 46, 32), (186, 176, 72)),
    ((10, 42, 58), (84, 172, 150)),
    ((34, 56, 98), (206, 220, 246)),
)
AUTUMN = (70, 32, 32), (236, 152, 66)
ROCK = (44, 46, 78), (156, 156, 186)
PETALS = (244, 130, 170), (190, 150, 250), (255, 200, 110), (240, 236, 250)


def winding() -> skia.Path:
    """From the garden's edge through every clearing, with an S-bend between each two."""
    points = []
    for start, end in pairwise(np.array([(60, 1030), *CLEARINGS])):
        way = end - start
        aside = 0.075 * np.array([-way[1], way[0]])
        points += [start, start + 0.3 * way + aside, start + 0.7 * way - aside]
    return curve(*map(tuple, points), CLEARINGS[-1])


PATH = winding()


def area_at(x: float, y: float) -> int:
    return int(np.clip((x + 22 * np.sin(y / 90)) // 400, LAWN, FROST))


def along(path: skia.Path, step: float) -> Iterator[tuple[float, float, float]]:
    """Evenly spaced places, each with the path's heading there."""
    measure = skia.PathMeasure(path, False)
    for distance in np.arange(0, measure.getLength(), step):
        at, way = measure.getPosTan(distance)
        yield at.x(), at.y(), np.arctan2(way.y(), way.x())


def trodden() -> skia.Path:
    way = shapely.LineString([place[:2] for place in along(PATH, 3)]).buffer(PATH_WIDTH / 2)
    return line(
        way.union(shapely.MultiPoint(CLEARINGS).buffer(CLEARING)).exterior.coords, closed=True
    )


def distance_from(shape: skia.Path) -> Field:
    sheet = Sheet(WIDTH, HEIGHT)
    sheet.canvas.drawPath(shape, brush(rgb(SHADOW)))
    return ndimage.distance_transform_edt(sheet.rgba()[..., 3] < 128)


class Plots:
    """Hands out places that keep clear of the path, the pond and each other."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._room = np.minimum(distance_from(trodden()) - 12, distance_from(POND) - 4)

    def take(self, tries: int, least: float, most: float) -> Iterator[tuple[int, int, float]]:
        rows, columns = np.ogrid[:HEIGHT, :WIDTH]
        for x, y in self._random.integers(0, (WIDTH, HEIGHT), (tries, 2)):
            radius = self._random.uniform(least, most)
            if self._room[y, x] > radius:
                self._room = np.minimum(self._room, np.hypot(columns - x, rows - y) - 0.7 * radius)
                yield x, y, radius


def turf(random: Random) -> Field:
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    across = x + 22 * np.sin(y / 90) + 12 * noise(random, SHAPE, 14)
    mown = 1 + 0.09 * np.tanh(5 * np.sin((x + 0.6 * y) / 15))
    colours = np.multiply.outer(mown, TURF[LAWN])
    for area in (ORCHARD, POND_SIDE, FROST):
        colours = mix(colours, TURF[area], ease(across - 400 * area, -36, 36)[..., None])
    drifts = relief(noise(random, SHAPE, (16, 30))) * (0.25 + 0.4 * ease(x, 1150, 1250))
    return colours * (1 + drifts + 0.03 * noise(random, SHAPE, 1))[..., None]


def grass(canvas: skia.Canvas, random: Random) -> None:
    for x, y in random.uniform(0, (WIDTH, HEIGHT), (1500, 2)):
        area = area_at(x, y)
        with placed(canvas, x, y):
            if area == FROST:
                canvas.drawCircle(0, 0, random.uniform(0.6, 1.5), brush(rgb((240, 246, 255), 0.8)))
            else:
                tuft(canvas, random, 9, rgb(LEAVES[area][0], 0.4), rgb(LEAVES[area][1], 0.6))


def pond(canvas: skia.Canvas, random: Random) -> None:
    """The water holds the sunset."""
    canvas.drawPath(POND, brush(rgb((58, 56, 66)), width=26, blur=4))
    sky = (30, 44, 104), (70, 70, 146), (164, 104, 156), (244, 164, 140)
    canvas.drawPath(POND, fade((1140, 320), (860, 720), *map(rgb, sky)))
    with skia.AutoCanvasRestore(canvas):
        canvas.clipPath(POND, doAntiAlias=True)
        canvas.drawPath(POND, brush(rgb((12, 26, 62), 0.75), width=26, blur=12))
        for x, y in random.uniform((800, 290), (1200, 740), (150, 2)):
            ripple = brush(rgb((255, 226, 220), random.uniform(0.08, 0.3)), width=1.6)
            canvas.drawLine(x, y, x + random.uniform(10, 36), y, ripple)
    for x, y, radius in (
        (1120, 360, 18), (1090, 342, 11), (1140, 396, 13), (1020, 410, 16), (1046, 436, 10),
        (1110, 452, 12), (880, 620, 17), (908, 596, 11), (972, 664, 19), (1000, 630, 12),
    ):  # fmt: skip
        with placed(canvas, x, y):
            planting.lily(canvas, random, radius)
    for x, y, _ in along(POND, 17):
        with placed(canvas, *random.normal((x, y), 3)):
            if np.sin(x / 31) + np.sin(y / 43) > 0.5:
                planting.reeds(canvas, random, 20)
            else:
                planting.stone(canvas, random, random.uniform(5, 11), ROCK)


def path(canvas: skia.Canvas, random: Random) -> None:
    shape = trodden()
    earth = skia.Op(shape, POND, skia.kDifference_PathOp)
    canvas.drawPath(earth, brush(rgb((255, 200, 110), 0.22), width=40, blur=20))
    canvas.drawPath(earth, brush(rgb((58, 38, 40), 0.8), width=6, blur=1.5))
    canvas.drawPath(earth, brush(rgb((190, 148, 104))))
    with skia.AutoCanvasRestore(canvas):
        canvas.clipPath(earth, doAntiAlias=True)
        for x, y in CLEARINGS:
            canvas.drawCircle(x, y, 34, brush(rgb((236, 196, 132)), blur=12))
        canvas.drawPath(earth, brush(rgb((110, 70, 60), 0.6), width=7, blur=4))
        for x, y, _ in along(PATH, 3):
            grit = brush(rgb(mix((110, 76, 60), (250, 220, 170), random.uniform()), 0.55))
            canvas.drawCircle(*random.normal((x, y), 11), random.uniform(0.7, 2), grit)
    from_water = distance_from(POND)
    planks = [
        at for at in along(PATH, 9) if at[1] < HEIGHT and from_water[int(at[1]), int(at[0])] < 26
    ]
    for x, y, heading in planks:
        with placed(canvas, x + 2, y + 8, heading):
            canvas.drawRect(skia.Rect(-5, -20, 5, 20), brush(rgb(SHADOW, 0.5), blur=3))
    for x, y, heading in planks:
        with placed(canvas, x, y, heading):
            wood = mix((150, 102, 68), (206, 158, 104), random.uniform())
            canvas.drawRect(skia.Rect(-5, -19, 5, 19), brush(rgb((58, 34, 32))))
            canvas.drawRect(skia.Rect(-3.7, -20, 3.7, 20), brush(rgb(wood)))
            for side in (-17, 17):
                canvas.drawLine(-5, side, 5, side, brush(rgb((104, 64, 46)), width=3.5))


def hedges(canvas: skia.Canvas, random: Random) -> None:
    """A ring round each clearing, which opens for the path."""
    walked = np.array(list(along(PATH, 3)))[:, :2]
    turns = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    ring = (CLEARING + 8) * np.column_stack([np.cos(turns), np.sin(turns)])
    spots = [
        (spot, LEAVES[index // 6])
        for index, centre in enumerate(CLEARINGS)
        for spot in centre + ring
        if np.linalg.norm(walked - spot, axis=1).min() > PATH_WIDTH / 2 + 9
    ]
    for spot, _ in spots:
        with placed(canvas, *spot):
            planting.shadow(canvas, 12)
    for spot, (dark, light) in spots:
        with placed(canvas, *spot):
            planting.bush(canvas, random, 10, (mix(dark, light, 0.2), light))


def plants(canvas: skia.Canvas, random: Random) -> None:
    plots = Plots(random)
    # The lawn is kept open, so its trees stand only along the garden's edge.
    trees = [*plots.take(330, 46, 64), *plots.take(420, 30, 44)]
    for x, y, radius in (*plots.take(700, 12, 22), *plots.take(420, 5, 10)):
        with placed(canvas, x, y):
            undergrowth(canvas, random, area_at(x, y), radius)
    for x, y, radius in sorted(trees, key=lambda tree: tree[2]):
        area = area_at(x, y)
        with placed(canvas, x, y):
            if area == FROST:
                planting.fir(canvas, random, 1.1 * radius)
            elif area == LAWN and x > 50 and 110 < y < 900:
                flower_bed(canvas, random, 0.72 * radius)
            elif area == ORCHARD:
                planting.tree(canvas, random, radius, AUTUMN if radius % 3 < 1 else LEAVES[area])
                planting.apples(canvas, random, radius)
            else:
                planting.tree(canvas, random, radius, LEAVES[area])


def flower_bed(canvas: skia.Canvas, random: Random, radius: float) -> None:
    planting.shadow(canvas, radius)
    planting.bush(canvas, random, radius, LEAVES[LAWN])
    for share in (1.1, 0.9, 0.55):
        planting.flowers(
            canvas, random, share * radius, PETALS[int(radius * 10 + (share < 0.6)) % 4]
        )


def undergrowth(canvas: skia.Canvas, random: Random, area: int, radius: float) -> None:
    if radius < 11 and area in (LAWN, ORCHARD):
        planting.flowers(canvas, random, 1.6 * radius, PETALS[3 - area])
    elif radius < 11:
        planting.stone(canvas, random, radius, LEAVES[FROST] if area == FROST else ROCK)
    elif area == POND_SIDE and radius < 17:
        planting.reeds(canvas, random, 1.3 * radius)
    elif area == LAWN:
        flower_bed(canvas, random, 0.85 * radius)
    else:
        planting.shadow(canvas, radius)
        planting.bush(canvas, random, radius, LEAVES[area])


def dusk(colours: Field) -> Field:
    """Away from the path, and towards the edges, the garden sinks into violet."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    inland = np.minimum(np.minimum(y, HEIGHT - y), 2 * np.minimum(x, WIDTH - x))
    light = (1 - 0.4 * ease(distance_from(trodden()), 0, 110)) * (0.3 + 0.7 * ease(inland, 0, 190))
    return mix(colours * (0.3, 0.28, 0.46) + (8, 4, 18), colours, light[..., None])


def garden() -> Image.Image:
    sheet, lights = Sheet(WIDTH, HEIGHT), Sheet(WIDTH, HEIGHT)
    for seed, layer in enumerate((grass, pond, path, hedges, plants)):
        layer(sheet.canvas, np.random.default_rng(seed))
    random = np.random.default_rng(9)
    for x, y in random.uniform(0, (WIDTH, HEIGHT), (110, 2)):
        firefly_light(lights.canvas, x, y, random.uniform(1.2, 2.6))
    return picture(lights.over(dusk(sheet.over(turf(random)))))
