"""The dark undergrowth, seen from above, that fills the window round the maze."""

import numpy as np
import skia
from PIL import Image

from scenery.paint import (
    Field,
    Random,
    Sheet,
    brush,
    fade,
    mix,
    picture,
    placed,
    rgb,
    scatter,
    seamless,
)
from scenery.plants import frond, leaf_outline, veined_leaf

SIZE = 512
SOIL = np.array([13, 16, 30])
INDIGO = np.array([32, 39, 70])
TEAL = np.array([21, 51, 61])


def fern(canvas: skia.Canvas, random: Random, light: Field) -> None:
    length = random.uniform(80, 125)
    path = frond(length, random.normal(0, 0.7), 14)
    canvas.drawPath(path, brush(rgb(SOIL, 0.9), blur=4))
    canvas.drawPath(path, fade((0, 0), (length, 0), rgb(mix(SOIL, light, 0.45)), rgb(light)))


def broad_leaf(canvas: skia.Canvas, random: Random, light: Field) -> None:
    length = random.uniform(42, 68)
    canvas.drawPath(leaf_outline(1.05 * length, 0.66 * length), brush(rgb(SOIL, 0.8), blur=4))
    veined_leaf(canvas, length, 0.6 * length, mix(SOIL, light, 0.35), light)


def undergrowth() -> Image.Image:
    random, sheet = np.random.default_rng(7), Sheet(SIZE, SIZE, rgb(SOIL))
    with seamless(sheet, SIZE) as canvas:
        for count, height in ((50, 0.5), (26, 0.75), (15, 1)):
            for index, (x, y) in enumerate(scatter(random, count, SIZE)):
                light = mix(SOIL, mix(INDIGO, TEAL, random.uniform()), height)
                turn, grow = random.uniform(0, 7), (fern, broad_leaf)[index % 2]
                for whorl in range(random.integers(3, 6)):
                    with placed(canvas, x, y, turn + 2.4 * whorl):
                        grow(canvas, random, light)
    return picture(sheet.rgba()[..., :3])
