"""The garden at twilight that stands behind the menus, painted from the sky forwards."""

import numpy as np
import skia
from PIL import Image
from scipy import ndimage

from scenery import vista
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
    rgb,
)
from scenery.plants import blade, frond, leaf_outline, stem, veined_leaf
from scenery.trees import BARK, bough, crown, poplar, round_tree, topiary

WIDTH, HEIGHT = 1920, 1080
SHAPE = (HEIGHT, WIDTH)
SKY = {
    0: (14, 16, 46),
    200: (28, 26, 70),
    340: (62, 42, 98),
    430: (124, 68, 118),
    510: (206, 118, 118),
    580: (254, 194, 134),
}
NIGHT = np.array([7, 11, 24])
MAZE_END = 694
ACROSS = np.linspace(0, WIDTH, 200)


def sky(random: Random, bands: dict[int, tuple[int, int, int]], sunset: float) -> Field:
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    level = y - 70 * ((x - 1080) / 960) ** 2 + 5 * noise(random, SHAPE, (6, 90))
    colours = np.dstack(
        [np.interp(level, list(bands), part) for part in np.transpose(list(bands.values()))]
    )
    colours = ndimage.gaussian_filter1d(colours, 5, axis=0)
    streaks = noise(random, SHAPE, (13, 110)) + 0.16 * noise(random, SHAPE, (2, 20))
    clouds = ease(streaks, 0.4, 1.5) * ease(y, 270, 420)
    undersides = np.maximum(clouds - np.roll(clouds, -22, axis=0), 0)
    colours = mix(colours, (104, 60, 112), 0.42 * sunset * clouds[..., None])
    return mix(colours, (255, 176, 140), 0.36 * sunset * undersides[..., None])


def heavens(canvas: skia.Canvas, random: Random) -> None:
    for x, y in random.uniform((0, 0), (WIDTH, 430), (300, 2)):
        behind_logo = abs(x - WIDTH / 2) < 430 and y < 280
        alpha = random.uniform(0.2, 1) * (1 - y / 520) * (0.35 if behind_logo else 1)
        canvas.drawCircle(
            x, y, 0.8 + 1.2 * random.uniform() ** 4, brush(rgb((236, 232, 255), alpha))
        )
    moonlight = (255, 242, 208)
    canvas.drawCircle(1520, 262, 70, brush(rgb((190, 170, 230), 0.2), blur=50))
    canvas.drawCircle(1520, 262, 45, brush(rgb((70, 60, 116), 0.35)))
    moon = skia.Op(
        skia.Path.Circle(1520, 262, 46), skia.Path.Circle(1531, 252, 45), skia.kDifference_PathOp
    )
    canvas.drawPath(moon, brush(rgb(moonlight, 0.7), blur=8))
    canvas.drawPath(moon, brush(rgb(moonlight)))


def land(ridge: Field) -> skia.Path:
    return line([*zip(ACROSS, ridge, strict=True), (WIDTH, HEIGHT), (0, HEIGHT)], closed=True)


def distance(canvas: skia.Canvas, random: Random) -> None:
    """Hills and belts of trees, each darker than the one behind, with mist at its foot."""
    belts = (
        (592, 20, (190, 116, 128), 0, 0),
        (628, 15, (146, 88, 124), 26, 56),
        (668, 9, (98, 64, 112), 20, 112),
        (716, 2, (60, 48, 94), 10, 190),
    )
    for level, swell, colour, trees, height in belts:
        ridge = level + swell * sum(
            np.sin(ACROSS / span + random.uniform(0, 7)) for span in (170, 290)
        )
        canvas.drawPath(land(ridge), brush(rgb(colour)))
        for index in range(trees):
            x = (index + random.uniform()) * WIDTH / trees
            tall = height * random.uniform(0.7, 1.1) * (0.45 + abs(x - 1060) / 900)
            grow = poplar if random.uniform() < 0.35 else round_tree
            foot = np.interp(x, ACROSS, ridge) + 6
            grow(canvas, random, x, foot, tall, colour)
            for bush in random.normal(x, 0.5 * height, 3):
                radius = height * random.uniform(0.08, 0.17)
                crown(
                    canvas,
                    random,
                    bush,
                    np.interp(bush, ACROSS, ridge),
                    1.4 * radius,
                    radius,
                    colour,
                    5,
                )
        mist = mix(colour, (236, 160, 150), 0.5)
        canvas.drawPaint(fade((0, level - 50), (0, level + 50), rgb(mist, 0), rgb(mist, 0.45)))


def maze(canvas: skia.Canvas, random: Random) -> None:
    ground = fade((0, MAZE_END), (0, 980), rgb(vista.HAZE), rgb((44, 34, 62)), rgb((20, 20, 38)))
    canvas.drawPath(land(MAZE_END + 2 + vista.swell(ACROSS)), ground)
    clipped = (44, 44, 80)
    for x, radii in (
        (330, (30, 22, 14)),
        (560, (24, 16)),
        (800, (22, 16, 10)),
        (1400, (24, 16)),
        (1610, (30, 22, 14)),
    ):
        topiary(canvas, random, x, MAZE_END + vista.swell(x), radii, clipped)
    way = vista.lit_way()
    vista.draw_paths(canvas, way)
    vista.draw_hedges(canvas, random, vista.plant(random, way), way)


def great_trees(canvas: skia.Canvas, random: Random) -> None:
    for x, lean, length in ((40, 0.04, 215), (1880, -0.1, 185)):
        with placed(canvas, x, 830, lean - np.pi / 2):
            canvas.drawLine(-200, 0, 0, 0, brush(rgb(BARK), width=48))
            bough(canvas, random, length, 48)


def moonflower(canvas: skia.Canvas, radius: float) -> None:
    canvas.drawCircle(0, 0, 1.1 * radius, brush(rgb((170, 170, 255), 0.22), blur=0.6 * radius))
    turns = np.linspace(0, 2 * np.pi, 150, endpoint=False)
    reach = radius * (
        0.76 + 0.24 * abs(np.cos(2.5 * turns)) ** 0.7 + 0.05 * np.cos(2.5 * turns) ** 60
    )
    colours = [
        rgb(colour)
        for colour in ((226, 220, 120), (250, 248, 232), (204, 202, 238), (140, 140, 202))
    ]
    petals = skia.Paint(
        AntiAlias=True, Shader=skia.GradientShader.MakeRadial((0, 0), 1.05 * radius, colours)
    )
    canvas.drawPath(
        line(np.column_stack([reach * np.cos(turns), reach * np.sin(turns)]), closed=True), petals
    )
    for petal in range(5):
        with placed(canvas, 0, 0, petal * 2 * np.pi / 5, radius):
            canvas.drawPath(leaf_outline(1.04, 0.17), brush(rgb((255, 254, 236), 0.55)))
            canvas.drawCircle(0.12, 0, 0.035, brush(rgb((214, 160, 60))))
            canvas.rotate(36)
            canvas.drawLine(
                0.3, 0, 0.78, 0, brush(rgb((120, 116, 186), 0.5), width=0.04, blur=0.02)
            )


def bank(canvas: skia.Canvas, random: Random, flowers: tuple[tuple[int, int, int], ...]) -> None:
    """Ferns, grasses and a moonflower vine in the bottom left corner."""
    for light, height in (((8, 16, 34), 560), ((44, 104, 108), 430), ((20, 56, 70), 320)):
        for x in np.linspace(-30, 440, 6) + random.normal(0, 25, 6):
            length = height * random.uniform(0.7, 1.05) * (1 - x / 900)
            with placed(canvas, x, HEIGHT + 20, random.normal(-1.55, 0.22)):
                path = frond(length, random.normal(0.7, 0.7), 20, lobed=True)
                canvas.drawPath(path, brush(rgb(NIGHT, 0.6), blur=6))
                canvas.drawPath(path, fade((0, 0), (0.8 * length, 0), rgb(NIGHT), rgb(light)))
    for x, y, _ in flowers:
        with placed(canvas, x, y, np.pi / 2 + random.normal(0, 0.2)):
            vine = stem(HEIGHT - y + 40, random.normal(0, 0.6))
            canvas.drawPath(line(vine[:, :2]), brush(rgb((24, 60, 66)), width=3.5))
            for index, (along, aside, _) in enumerate(vine[1:16:4]):
                with placed(canvas, along, aside, (-1) ** index * random.uniform(0.9, 1.9)):
                    length = random.uniform(56, 84)
                    canvas.drawPath(
                        leaf_outline(length, 0.8 * length), brush(rgb(NIGHT, 0.8), blur=6)
                    )
                    veined_leaf(canvas, length, 0.78 * length, (10, 30, 44), (40, 96, 94))
    for x, y, radius in flowers:
        with placed(canvas, x, y, random.normal(0.4, 0.4)):
            canvas.scale(1, random.uniform(0.72, 0.95))
            canvas.rotate(random.uniform(0, 72))
            moonflower(canvas, radius)


def foreground(canvas: skia.Canvas, random: Random) -> None:
    for x in random.uniform(0, WIDTH, 620):
        length = random.uniform(70, 170) * (0.8 + abs(x - WIDTH / 2) / 1100)
        with placed(canvas, x, HEIGHT + 10, random.normal(-np.pi / 2, 0.14)):
            tip = mix(NIGHT, (26, 60, 66), random.uniform())
            canvas.drawPath(
                blade(length, 9, random.normal(0, 0.6)),
                fade((0, 0), (length, 0), rgb(NIGHT), rgb(tip)),
            )
    bank(canvas, random, ((84, 796, 36), (190, 880, 48), (330, 926, 30)))
    with placed(canvas, WIDTH, 0):
        canvas.scale(-1, 1)
        bank(canvas, random, ((130, 838, 44), (292, 904, 36)))


def fireflies(canvas: skia.Canvas, random: Random) -> None:
    rows, columns = np.transpose(random.choice(vista.lit_way(), 110)) + 0.5
    rising = vista.project(random.normal(columns, 0.7), rows, 0.6 + random.exponential(1.1, 110))
    strays = random.uniform((0, 480, 30), (WIDTH, 950, 110), (46, 3))
    for x, y, scale in np.vstack([rising, strays]):
        firefly_light(canvas, x, y, scale * random.uniform(0.018, 0.04))


def varnish(colours: Field, random: Random, halo: float = 0.5) -> Field:
    """Let the lights bloom, darken the foot for the text there, and add the grain of paint."""
    y = np.arange(HEIGHT)[:, None, None]
    lights = ease(colours[..., 1:2] - colours[..., 2:], 30, 110) * ease(y, 660, 700)
    for spread, strength in ((8, 0.12), (60, halo)):
        bloom = ndimage.gaussian_filter(lights, (spread, spread, 0)) * strength
        colours = mix(colours, (255, 214, 110), bloom)
    colours = mix(colours, NIGHT, 0.88 * ease(y, 925, 1015))
    grain = 0.011 * noise(random, SHAPE, 0.8) + 0.008 * noise(random, SHAPE, (1.5, 6))
    return colours + (colours + 30) * grain[..., None]


def garden() -> Image.Image:
    sheet = Sheet(WIDTH, HEIGHT)
    for seed, layer in enumerate((heavens, distance, maze, great_trees, foreground, fireflies)):
        layer(sheet.canvas, np.random.default_rng(seed))
    random = np.random.default_rng(9)
    return picture(varnish(sheet.over(sky(random, SKY, 1)), random))
