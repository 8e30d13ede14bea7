"""Silhouettes of trees and topiary for the backdrop."""

import numpy as np
import skia

from scenery.paint import Colour, Random, brush, mix, placed, rgb
from scenery.plants import blade, leaf_outline, stem

BARK = (14, 17, 40)


def crown(
    canvas: skia.Canvas,
    random: Random,
    x: float,
    y: float,
    wide: float,
    tall: float,
    colour: Colour,
    leaf: float,
) -> None:
    """An oval of foliage with a leafy edge."""
    paint, outline = brush(rgb(colour)), leaf_outline(leaf, 0.55 * leaf)
    canvas.drawOval(
        skia.Rect(x - 0.85 * wide, y - 0.85 * tall, x + 0.85 * wide, y + 0.85 * tall), paint
    )
    for turn in random.uniform(0, 2 * np.pi, int(22 * (wide + tall) / leaf)):
        reach = random.normal(0.85, 0.07)
        with placed(
            canvas,
            x + reach * wide * np.cos(turn),
            y + reach * tall * np.sin(turn),
            turn + random.normal(0, 0.9),
        ):
            canvas.drawPath(outline, paint)


def round_tree(
    canvas: skia.Canvas, random: Random, x: float, foot: float, height: float, colour: Colour
) -> None:
    for lean in (-0.7, 0.1, 0.7):
        with placed(canvas, x, foot, -np.pi / 2):
            canvas.drawPath(blade(0.62 * height, 0.07 * height, lean * 1.5), brush(rgb(colour)))
    for turn in np.linspace(0, 2 * np.pi, 11, endpoint=False):
        reach, radius = random.uniform(0.17, 0.27) * height, random.uniform(0.12, 0.17) * height
        spot = x + 1.15 * reach * np.cos(turn), foot - 0.6 * height + 0.9 * reach * np.sin(turn)
        crown(canvas, random, *spot, radius, 0.8 * radius, colour, 4 + height / 50)
    crown(canvas, random, x, foot - 0.63 * height, 0.2 * height, 0.17 * height, colour, 6)


def poplar(
    canvas: skia.Canvas, random: Random, x: float, foot: float, height: float, colour: Colour
) -> None:
    for up, wide in ((0.3, 0.11), (0.5, 0.095), (0.7, 0.055)):
        crown(canvas, random, x, foot - up * height, wide * height, 0.33 * height, colour, 6)


def topiary(
    canvas: skia.Canvas,
    random: Random,
    x: float,
    foot: float,
    radii: tuple[int, ...],
    colour: Colour,
) -> None:
    """Clipped balls, one above another, whose tops catch the last light."""
    canvas.drawLine(x, foot, x, foot - 2 * sum(radii), brush(rgb(colour), width=5))
    y = foot - 10
    for radius in radii:
        crown(
            canvas,
            random,
            x + 1,
            y - radius - 2,
            radius,
            0.9 * radius,
            mix(colour, (230, 150, 130), 0.3),
            5,
        )
        crown(canvas, random, x, y - radius, radius, 0.9 * radius, colour, 5)
        y -= 1.95 * radius


def bough(canvas: skia.Canvas, random: Random, length: float, width: float) -> None:
    """A limb that forks until it is a leafy twig."""
    limb = stem(length, random.uniform(-0.4, 0.4))
    for index in range(1, len(limb)):
        taper = 1 - 0.34 * index / len(limb)
        canvas.drawLine(
            *limb[index - 1, :2], *limb[index, :2], brush(rgb(BARK), width=width * taper)
        )
    if width < 7:
        for x, y in random.normal(limb[-1, :2], 13, (17, 2)):
            shade = mix(BARK, (58, 52, 100), 0.5 * random.uniform() ** 3)
            with placed(canvas, x, y, random.uniform(0, 7)):
                canvas.drawPath(leaf_outline(random.uniform(12, 20), 9), brush(rgb(shade)))
    if width > 2.4:
        x, y, heading = limb[-1]
        for side in (-1, 1):
            with placed(canvas, x, y, heading + side * random.uniform(0.25, 0.55)):
                bough(canvas, random, length * random.uniform(0.62, 0.84), 0.66 * width)
