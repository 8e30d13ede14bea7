"""Trees, bushes and flowers as the garden's map shows them: from above, about the origin."""

import numpy as np
import skia

from scenery.hedges import LIGHT
from scenery.paint import Colour, Field, Random, brush, fade, mix, placed, rgb
from scenery.plants import blade, frond, leaf_outline

Shades = tuple[Colour, Colour]  # dark and light
SHADOW = (8, 8, 28)


def disc(random: Random, count: int, radius: float) -> Field:
    reach, turn = radius * np.sqrt(random.uniform(size=count)), random.uniform(0, 2 * np.pi, count)
    return np.column_stack([reach * np.cos(turn), reach * np.sin(turn)])


def shadow(canvas: skia.Canvas, radius: float) -> None:
    paint = brush(rgb(SHADOW, 0.55), blur=1 + radius / 7)
    canvas.drawCircle(0.18 * radius, 0.32 * radius, 1.02 * radius, paint)


def bush(canvas: skia.Canvas, random: Random, radius: float, shades: Shades) -> None:
    canvas.drawCircle(0, 0, 0.92 * radius, brush(rgb(shades[0])))
    leaf = leaf_outline(5 + radius / 7, 3.4 + radius / 11)
    for x, y in disc(random, int(26 + radius**2 / 3.2), 0.86 * radius):
        tone = 0.5 + 0.5 * np.dot((x, y), LIGHT) / radius + random.normal(0, 0.11)
        with placed(canvas, x, y, np.arctan2(y, x) + random.normal(0, 0.7)):
            canvas.drawPath(leaf, brush(rgb(mix(*shades, np.clip(tone, 0, 1)))))


def tree(canvas: skia.Canvas, random: Random, radius: float, shades: Shades) -> None:
    shadow(canvas, radius)
    for turn in np.linspace(0, 2 * np.pi, 7, endpoint=False) + random.uniform(0, 1):
        way = np.array([np.cos(turn), np.sin(turn)])
        light = mix(*shades, 0.66 + 0.28 * np.dot(way, LIGHT))
        with placed(canvas, *(0.56 * radius * way)):
            bush(canvas, random, radius * random.uniform(0.4, 0.5), (shades[0], light))
    with placed(canvas, -0.04 * radius, -0.08 * radius):
        bush(canvas, random, 0.52 * radius, (mix(*shades, 0.2), shades[1]))


def apples(canvas: skia.Canvas, random: Random, radius: float) -> None:
    for index in range(int(radius / 4)):
        with placed(canvas, 0, 0, 2.4 * index + random.uniform(0, 0.5)):
            x = 1.7 * np.sqrt((index + 0.6) * radius)
            canvas.drawCircle(x, 0, 4.8, brush(rgb((70, 20, 28), 0.8)))
            canvas.drawCircle(x, 0, 3.8, brush(rgb((236, random.uniform(70, 130), 60))))
            canvas.drawCircle(x - 1, -1, 1.2, brush(rgb((255, 220, 180))))


def fir(canvas: skia.Canvas, random: Random, radius: float) -> None:
    """Tiers of boughs with snow on their tips."""
    shadow(canvas, 0.9 * radius)
    for tier in (1, 0.78, 0.56, 0.34):
        reach, boughs = tier * radius, int(6 + 9 * tier)
        canvas.drawCircle(1, 2, 0.72 * reach, brush(rgb((10, 32, 50), 0.8), blur=3))
        for turn in np.linspace(0, 2 * np.pi, boughs, endpoint=False) + random.uniform(0, 1):
            facing = 0.5 + 0.5 * np.dot((np.cos(turn), np.sin(turn)), LIGHT)
            snow = mix((160, 182, 222), (240, 246, 255), facing)
            paint = fade((0.55 * reach * tier, 0), (reach, 0), rgb((26, 88, 96)), rgb(snow))
            with placed(canvas, 0, 0, turn, random.uniform(0.9, 1.08)):
                bough = frond(1.08 * reach, random.normal(0, 0.25), 7)
                canvas.drawPath(bough, brush(rgb((14, 44, 66), 0.5), width=3, blur=2))
                canvas.drawPath(leaf_outline(reach, 0.3 * reach), paint)
                canvas.drawPath(bough, paint)


def flowers(canvas: skia.Canvas, random: Random, radius: float, colour: Colour) -> None:
    for x, y in disc(random, int(2 + radius**2 / 36), 0.8 * radius):
        petal = brush(rgb(mix(colour, (255, 240, 230), random.uniform(0, 0.3))))
        with placed(canvas, x, y, random.uniform(0, 7), random.uniform(0.8, 1.2)):
            for _ in range(5):
                canvas.rotate(72)
                canvas.drawCircle(2.5, 0, 1.9, petal)
            canvas.drawCircle(0, 0, 1.3, brush(rgb((250, 200, 70))))


def reeds(canvas: skia.Canvas, random: Random, radius: float) -> None:
    for turn in random.uniform(0, 2 * np.pi, 20):
        length = radius * random.uniform(0.7, 1.3)
        with placed(canvas, 0, 0, turn):
            paint = fade((0, 0), (length, 0), rgb((16, 50, 52)), rgb((130, 186, 120)))
            canvas.drawPath(blade(length, 3.4, random.normal(0, 0.5)), paint)


def lily(canvas: skia.Canvas, random: Random, radius: float) -> None:
    canvas.drawCircle(1, 3, radius, brush(rgb(SHADOW, 0.4), blur=2))
    canvas.rotate(random.uniform(0, 360))
    pad = skia.Rect(-radius, -radius, radius, radius)
    green = fade((-radius, 0), (radius, 0), rgb((44, 116, 88)), rgb((104, 172, 108)))
    canvas.drawArc(pad, 10, 340, True, green)
    for vein in np.linspace(0.7, 5.6, 7):
        tip = 0.8 * radius * np.cos(vein), 0.8 * radius * np.sin(vein)
        canvas.drawLine(0, 0, *tip, brush(rgb((30, 84, 70), 0.6), width=0.8))
    if radius > 14:
        for length, colour in ((13, (236, 140, 180)), (9, (255, 216, 228))):
            for _ in range(8):
                canvas.rotate(47)
                canvas.drawPath(leaf_outline(length, 0.55 * length), brush(rgb(colour)))
        canvas.drawCircle(0, 0, 2.6, brush(rgb((255, 214, 90))))


def stone(canvas: skia.Canvas, random: Random, radius: float, shades: Shades) -> None:
    shadow(canvas, 0.9 * radius)
    canvas.rotate(random.normal(0, 25))
    paint = fade((0, radius), (0, -radius), *map(rgb, shades))
    canvas.drawOval(skia.Rect(-1.1 * radius, -0.8 * radius, 1.1 * radius, 0.8 * radius), paint)
