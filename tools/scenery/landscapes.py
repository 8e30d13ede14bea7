"""What lies round a maze in each area. Each picture covers 8 x 8 tiles, and repeats."""

import numpy as np
from PIL import Image

from scenery.paint import (
    Colour,
    Field,
    Random,
    Sheet,
    brush,
    ease,
    line,
    mix,
    noise,
    picture,
    placed,
    relief,
    rgb,
    seamless,
)
from scenery.plants import leaf_outline

SIZE = 768
SHAPE = SIZE, SIZE


def _mottled(random: Random, dark: Colour, light: Colour, extra: Field | float = 0) -> Field:
    share = 0.5 + 0.14 * noise(random, SHAPE, 60) + 0.06 * noise(random, SHAPE, 9) + extra
    return mix(dark, light, np.clip(share, 0, 1)[..., None])


def _with_blades(random: Random, below: Field, colours: list[Colour], height: float) -> Field:
    sheet = Sheet(*SHAPE)
    with seamless(sheet, SIZE) as canvas:
        for x, y in random.uniform(0, SIZE, (2600, 2)):
            paint = brush(rgb(colours[random.integers(len(colours))], 0.4), width=1.6)
            for lean in random.normal(0, 0.35, 3):
                canvas.drawPath(line([(x, y), (x + lean * height, y - height)]), paint)
    return sheet.over(below)


def lawn() -> Image.Image:
    """Mown in stripes."""
    random, (y, x) = np.random.default_rng(1), np.mgrid[:SIZE, :SIZE] / SIZE
    stripes = 0.3 * ease(np.sin(2 * np.pi * 2 * (x + y)), -0.12, 0.12) - 0.15
    turf = _mottled(random, (26, 58, 44), (58, 104, 58), stripes)
    return picture(_with_blades(random, turf, [(84, 132, 74), (20, 46, 40)], 7))


def orchard() -> Image.Image:
    """Long grass, with the first fallen leaves."""
    random, sheet = np.random.default_rng(2), Sheet(*SHAPE)
    turf = _mottled(random, (52, 44, 36), (104, 88, 46))
    turf = _with_blades(random, turf, [(136, 116, 58), (40, 36, 30), (92, 98, 48)], 13)
    with seamless(sheet, SIZE) as canvas:
        for x, y in random.uniform(0, SIZE, (150, 2)):
            with placed(canvas, x, y, random.uniform(0, 7)):
                colour = mix((150, 62, 36), (176, 122, 44), random.random())
                canvas.drawPath(leaf_outline(19, 11), brush(rgb(colour, 0.75)))
    return picture(sheet.over(turf))


def pond() -> Image.Image:
    random = np.random.default_rng(3)
    swell = noise(random, SHAPE, (6, 30))
    water = _mottled(random, (16, 40, 86), (34, 86, 134), 0.05 * swell)
    return picture(mix(water, (120, 170, 210), 0.4 * ease(swell, 1.45, 1.9)[..., None]))


def frost() -> Image.Image:
    """Drifts under the moon."""
    random = np.random.default_rng(4)
    drifts = noise(random, SHAPE, (26, 60))
    glitter = 0.3 * ease(noise(random, SHAPE, 0.8), 2.6, 3.4)
    return picture(_mottled(random, (66, 78, 132), (124, 140, 190), 3.2 * relief(drifts) + glitter))


def heather() -> Image.Image:
    random = np.random.default_rng(5)
    moor = _mottled(random, (42, 36, 58), (86, 60, 96))
    return picture(_with_blades(random, moor, [(140, 88, 150), (30, 28, 46), (70, 84, 66)], 9))
