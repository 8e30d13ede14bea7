"""Seamless grey grounds of 4 x 4 tiles, which the game colours.

Their marks are faint, and long or dark, since a small bright spot would pass for a dewdrop.
"""

import numpy as np
import skia
from PIL import Image

from scenery.paint import (
    Field,
    Random,
    Sheet,
    brush,
    ease,
    grey,
    line,
    noise,
    picture,
    placed,
    relief,
    scatter,
    seamless,
)
from scenery.plants import blade, frond, leaf_outline, tuft, veined_leaf

SIZE = 512
SHAPE = (SIZE, SIZE)


def earth(random: Random, roughness: float = 1) -> Field:
    patches = 3.5 * noise(random, SHAPE, 20) + 4.5 * noise(random, SHAPE, (5, 9))
    clods = 22 * ease(noise(random, SHAPE, 7) + 0.35 * noise(random, SHAPE, 2), -0.1, 1.1)
    return 128 + patches + roughness * relief(clods + 3 * noise(random, SHAPE, 1.4))


def pebble(canvas: skia.Canvas, random: Random, x: float, y: float, radius: float) -> None:
    turns = np.linspace(0, 2 * np.pi, 28, endpoint=False)
    reach = radius * (1 + 0.09 * np.sin(3 * turns + random.uniform(0, 6)))
    outline = line(
        np.column_stack([reach * np.cos(turns), 0.66 * reach * np.sin(turns)]), closed=True
    )
    angle, level = random.normal(0, 0.6), random.uniform(108, 138)
    with placed(canvas, x + 0.6, y + 1 + radius / 10, angle):
        canvas.drawPath(outline, brush(grey(60, 0.6), blur=1.3))
    with placed(canvas, x, y, angle):
        canvas.drawPath(outline, brush(grey(level + 20)))
    with placed(canvas, x + 0.3, y + 0.9, angle, 0.93):
        canvas.drawPath(outline, brush(grey(level), blur=0.6))


def grit(canvas: skia.Canvas, random: Random, count: int) -> None:
    for x, y in random.uniform(0, SIZE, (count, 2)):
        pebble(canvas, random, x, y, random.uniform(2.5, 7))


def finished(sheet: Sheet, below: Field) -> Image.Image:
    return picture(sheet.over(below), step=4)


def lawn() -> Image.Image:
    random, sheet = np.random.default_rng(1), Sheet(SIZE, SIZE)
    with seamless(sheet, SIZE) as canvas:
        grit(canvas, random, 80)
        for x, y in scatter(random, 40, SIZE):
            with placed(canvas, x, y, random.uniform(0, 7)):
                straw = blade(random.uniform(12, 26), 2, random.normal(0, 0.6))
                canvas.drawPath(straw, brush(grey(random.choice([80, 170]), 0.5)))
        for x, y in scatter(random, 9, SIZE):
            with placed(canvas, x, y):
                canvas.drawOval(skia.Rect(-12, -4, 14, 4), brush(grey(70, 0.35), blur=3))
                tuft(canvas, random, random.uniform(22, 36), grey(20, 0.9), grey(50, 0.8))
    return finished(sheet, earth(random))


def orchard() -> Image.Image:
    random, sheet = np.random.default_rng(2), Sheet(SIZE, SIZE)
    with seamless(sheet, SIZE) as canvas:
        grit(canvas, random, 40)
        for spot in scatter(random, 30, SIZE):
            for x, y in random.normal(spot, 15, (random.integers(1, 4), 2)):
                length, level = random.uniform(24, 40), random.uniform(92, 146)
                angle = random.uniform(0, 7)
                with placed(canvas, x + 1, y + 2, angle):
                    shadow = brush(grey(60, 0.5), blur=1.5)
                    canvas.drawPath(leaf_outline(length, 0.5 * length), shadow)
                with placed(canvas, x, y, angle):
                    canvas.drawLine(-6, 1, 0, 0, brush(grey(85), width=1.3))
                    veined_leaf(canvas, length, 0.5 * length, [level - 22] * 3, [level + 18] * 3)
    return finished(sheet, earth(random))


def pond() -> Image.Image:
    random, sheet = np.random.default_rng(3), Sheet(SIZE, SIZE)
    y, x = np.mgrid[:SIZE, :SIZE] / SIZE
    wave = 2 * np.pi * (17 * y + 4 * x) + 2.6 * noise(random, SHAPE, 26)
    ripples = np.sin(wave + 0.5 * np.sin(wave)) * ease(noise(random, SHAPE, 30), -1.6, 1)
    with seamless(sheet, SIZE) as canvas:
        grit(canvas, random, 30)
        for spot in scatter(random, 11, SIZE):
            for radius in (19, 12, 8)[random.integers(2) :]:
                pebble(canvas, random, *random.normal(spot, 15), radius * random.uniform(0.8, 1.1))
    return finished(sheet, earth(random, 0.5) + 12 * ripples)


def frost() -> Image.Image:
    random, sheet = np.random.default_rng(4), Sheet(SIZE, SIZE)
    with seamless(sheet, SIZE) as canvas:
        for x, y in scatter(random, 20, SIZE):
            turn = random.uniform(0, 7)
            for spread in (-0.9, 0, 0.9):
                length = random.uniform(75, 115) * (1 - 0.35 * abs(spread))
                crystal = frond(length, spread + random.normal(0, 0.6), 11, lobed=True)
                with placed(canvas, x, y, turn + spread):
                    canvas.drawPath(crystal, brush(grey(200, 0.1), blur=6))
                    canvas.drawPath(crystal, brush(grey(205, random.uniform(0.45, 0.7))))
    return finished(sheet, earth(random, 0.7) - 6)


def terrace() -> Image.Image:
    random = np.random.default_rng(5)
    beds = noise(random, SHAPE, (20, 34)) + 0.16 * noise(random, SHAPE, 5)
    flakes = sum(ease(beds, level, level + 0.1) for level in (-1.2, -0.3, 0.5, 1.3))
    pits = ease(noise(random, SHAPE, 1.6), 2.2, 3)
    lichen = ease(noise(random, SHAPE, 14) + 0.5 * noise(random, SHAPE, 2), 1.6, 2)
    height = 24 * flakes - 18 * pits + 2.6 * noise(random, SHAPE, 1.2)
    stains = 4 * noise(random, SHAPE, 9) + 3 * flakes - 12 * lichen - 10 * pits
    return picture(123 + stains + relief(height), step=4)
