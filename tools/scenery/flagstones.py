"""The joints and bevels of six flagstones, to lay over the terrace's stone."""

import numpy as np
from PIL import Image
from scipy import ndimage

from scenery.paint import Field, Random, Sheet, brush, ease, line, mix, noise, picture, relief, rgb

SIZE = 192
SHAPE = (SIZE, SIZE)
JOINT = (20, 20, 30)
SHADE = (14, 12, 30)
# The tint of each stone, how strong it is, and whether the stone is cracked.
STONES = (
    ((255, 226, 190), 0.06, False),
    ((20, 24, 56), 0.10, False),
    ((190, 210, 255), 0.05, True),
    ((60, 36, 30), 0.10, False),
    ((255, 240, 230), 0.02, False),
    ((30, 60, 50), 0.09, True),
)


def depth(random: Random) -> Field:
    """Pixels from the stone's worn edge; negative in the joint."""
    y, x = np.mgrid[:SIZE, :SIZE] + 0.5 - SIZE / 2
    radius = random.uniform(12, 28, (2, 2))[(y > 0).astype(int), (x > 0).astype(int)]
    u, v = (abs(axis) - (SIZE / 2 - 4.5) + radius for axis in (x, y))
    inside = radius - np.hypot(np.maximum(u, 0), np.maximum(v, 0)) - np.minimum(np.maximum(u, v), 0)
    chips = 4 * ease(noise(random, SHAPE, 5), 1.1, 2)
    return inside + 0.8 * noise(random, SHAPE, 14) + 0.3 * noise(random, SHAPE, 2) - chips


def crack(random: Random) -> Field:
    sheet = Sheet(SIZE, SIZE)
    strides = np.column_stack([random.normal(3, 4, 11), random.uniform(3, 9, 11)])
    points = np.cumsum(strides, axis=0) + np.array([random.uniform(40, 110), -4])
    for end in range(2, len(points) + 1):
        sheet.canvas.drawPath(line(points[:end]), brush(rgb(JOINT, 0.3), width=3.2 - 0.22 * end))
    return np.rot90(sheet.rgba()[..., 3] / 255, random.integers(4))


def flagstone(random: Random, tint: tuple[int, int, int], strength: float, cracked: bool) -> Field:
    inside = depth(random)
    bevel = relief(ndimage.gaussian_filter(ease(inside, -5, 9), 1))
    tufts = noise(random, SHAPE, 1.1)
    moss = ease(3 * noise(random, SHAPE, 13) + 1.2 * tufts - inside, 2, 4) * ease(inside, 8, 3)
    layers = [
        (tint, np.full(SHAPE, strength)),
        (SHADE, 0.16 * ease(inside, 26, 0)),
        ((255, 244, 230), np.clip(1.3 * bevel, 0, 0.26)),
        (SHADE, np.clip(-2.6 * bevel, 0, 0.5)),
        (JOINT, 0.6 * crack(random) * cracked),
        (JOINT, 0.9 * ease(inside, 0.7, -0.7)),
        (mix((22, 44, 38), (58, 92, 58), ease(tufts, -1.5, 2)[..., None]), 0.85 * moss),
    ]
    colour, alpha = np.zeros((*SHAPE, 3)), np.zeros(SHAPE)
    for paint, cover in layers:
        colour, alpha = mix(colour, paint, cover[..., None]), mix(alpha, 1, cover)
    return np.dstack([colour / alpha[..., None], 255 * alpha])


def row() -> Image.Image:
    random = np.random.default_rng(6)
    return picture(np.hstack([flagstone(random, *stone) for stone in STONES]), step=3)
