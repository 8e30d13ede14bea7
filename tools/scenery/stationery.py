"""The paper of the menus' cards, and the sprig in their corners."""

import numpy as np
import skia
from PIL import Image

from scenery.paint import Sheet, brush, line, noise, picture, placed, relief, rgb, seamless
from scenery.plants import leaf_outline, stem, veined_leaf

CREAM = np.array([246, 236, 212])
INK = (44, 74, 62)
GREEN = (52, 104, 78), (128, 170, 96)
GOLD = (112, 140, 62), (214, 206, 104)


def paper() -> Image.Image:
    size = 256
    random, sheet, shape = np.random.default_rng(8), Sheet(size, size), (size, size)
    with seamless(sheet, size) as canvas:
        for index, (x, y) in enumerate(random.uniform(0, size, (220, 2))):
            colour = rgb((255, 252, 240), 0.35) if index % 2 else rgb((176, 146, 100), 0.09)
            fibre = line(stem(random.uniform(6, 22), random.normal(0, 1.2))[:, :2])
            with placed(canvas, x, y, random.uniform(0, 7)):
                canvas.drawPath(fibre, brush(colour, width=0.7))
    tooth = 0.55 * noise(random, shape, 9) + 0.7 * relief(noise(random, shape, 1))
    return picture(sheet.over(CREAM + tooth[..., None] * (0.9, 1, 1.25)))


def inked_leaf(
    canvas: skia.Canvas, x: float, y: float, angle: float, length: float, *, gold: bool
) -> None:
    with placed(canvas, x, y, angle):
        canvas.drawLine(0, 0, 5, 0, brush(rgb(INK), width=2))
        canvas.translate(4, 0)
        veined_leaf(canvas, length, 0.52 * length, *(GOLD if gold else GREEN))
        canvas.drawPath(leaf_outline(length, 0.52 * length), brush(rgb(INK), width=1.6))


def runner(canvas: skia.Canvas, length: float, leaves: int) -> None:
    """A leafy stem along the top edge, which ends in a curl."""
    along = np.linspace(0, 1, 40)
    wave = np.column_stack([length * along, -6 * np.sin(1.5 * np.pi * along) - 4])
    curl = stem(74, -10.5, 90, curl=1.9)[:, :2] + wave[-1]
    canvas.drawPath(line(wave), brush(rgb(INK), width=2.8))
    canvas.drawPath(line(curl), brush(rgb(INK), width=2.1))
    for index in reversed(range(leaves)):
        x, y = wave[5 + 27 * index // (leaves - 1)]
        angle = -0.5 if index % 2 else 0.62
        inked_leaf(canvas, x, y, angle, 38 - 3.4 * index, gold=index % 3 == 1)


def moonflower(canvas: skia.Canvas, radius: float) -> None:
    turns = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    reach = radius * (0.74 + 0.26 * abs(np.cos(2.5 * turns)) ** 0.7)
    outline = line(np.column_stack([reach * np.cos(turns), reach * np.sin(turns)]), closed=True)
    colours = [rgb((240, 206, 110)), rgb((255, 252, 240)), rgb((226, 214, 240))]
    shader = skia.GradientShader.MakeRadial((0, 0), radius, colours)
    canvas.drawPath(outline, skia.Paint(AntiAlias=True, Shader=shader))
    for petal in range(5):
        with placed(canvas, 0, 0, (petal + 0.5) * 2 * np.pi / 5, radius):
            canvas.drawLine(0.3, 0, 0.72, 0, brush(rgb((150, 130, 180), 0.7), width=0.05))
            canvas.drawCircle(0.15, 0, 0.06, brush(rgb((200, 140, 50))))
    canvas.drawPath(outline, brush(rgb((92, 70, 116)), width=1.6))


def sprig() -> Image.Image:
    sheet = Sheet(192, 192)
    canvas = sheet.canvas
    with placed(canvas, 34, 34):
        runner(canvas, 122, 6)
    with placed(canvas, 34, 34, np.pi / 2):
        canvas.scale(1, -1)
        runner(canvas, 100, 5)
    inked_leaf(canvas, 38, 38, np.pi / 4, 38, gold=True)
    with placed(canvas, 30, 30, np.pi / 4 + np.pi):
        moonflower(canvas, 21)
    return picture(sheet.rgba())
