"""The atlas of hedge pieces, in grey and alpha.

A piece is one tile large and is centred where four tiles meet. Its shape is the sum of 1, 2, 4
and 8 for walls at its top left, top right, bottom left and bottom right. The leaves repeat every
two tiles, so each shape has four phases. Lengths are in tiles, from the piece's centre.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np
import skia
from PIL import Image
from scipy import ndimage

from scenery.paint import Field, Sheet, brush, ease, fade, grey, picture, placed, scatter
from scenery.plants import half_leaf, leaf_outline

PIECE = 128
MARGIN = 48  # pixels drawn beyond a piece, so that blurs are right at its border
SIZE = PIECE + 2 * MARGIN
PERIOD = 2
INSET = 0.14
CORNER = 0.35
CREST = 0.5 - INSET
LIGHT = np.array([-0.45, -0.89])
SHADOW_FALL = (0.15, 0.07)  # down, right
REACH = 0.19  # how far a leaf and its shadow spread from the leaf's middle


@dataclass(frozen=True)
class Leaf:
    x: float
    y: float
    angle: float
    length: float
    rise: float  # from 0, deep in the hedge, to 1 on top of a sprig
    tone: float


def foliage() -> list[Leaf]:
    """One period of leaves: a dark layer below, and whorled sprigs that stand out of it."""
    random = np.random.default_rng(5)
    leaves = []

    def grow(x: float, y: float, angle: float, length: float, rise: float) -> None:
        length *= random.uniform(0.88, 1.08)
        leaves.append(Leaf(x % PERIOD, y % PERIOD, angle, length, rise, random.normal()))

    for x, y in scatter(random, 420, PERIOD):
        grow(x, y, random.uniform(0, 2 * np.pi), 0.25, random.uniform(0, 0.45))
    for x, y in scatter(random, 34, PERIOD):
        turn, top = random.uniform(0, 2 * np.pi), random.uniform(0.75, 1)
        for index in range(5):
            angle = turn + index * 2.4
            length = 0.26 - 0.018 * index
            middle = x + 0.52 * length * np.cos(angle), y + 0.52 * length * np.sin(angle)
            grow(*middle, angle, length, top - 0.3 + 0.075 * index)
    return leaves


def depth(shape: int, x: Field, y: Field) -> Field:
    """How far inside the hedge's outline each point lies; negative on the path."""
    corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
    walls = [corner for bit, corner in enumerate(corners) if shape >> bit & 1]

    def quadrant(across: int, down: int, inset: float, radius: float) -> Field:
        u, v = inset + radius - across * x, inset + radius - down * y
        outside = np.hypot(np.maximum(u, 0), np.maximum(v, 0))
        return radius - outside - np.minimum(np.maximum(u, v), 0)

    if len(walls) == 4:
        inside = np.full_like(x, CREST)
    elif len(walls) == 3:
        (gap,) = set(corners) - set(walls)
        inside = -quadrant(*gap, -INSET, CORNER)
    elif len(walls) == 2 and shape not in (6, 9):
        across, down = np.mean(walls, axis=0)
        inside = across * x + down * y - INSET
    else:
        inside = np.max([quadrant(*wall, INSET, CORNER) for wall in walls], axis=0)
    return np.minimum(inside, CREST)


def lie_of(shape: int, x: Field, y: Field) -> tuple[Field, Field]:
    """The depth at each point, and the outward slope there: 1 long at the edge, 0 on top."""
    inside, step = depth(shape, x, y), 0.01
    across = depth(shape, x - step, y) - depth(shape, x + step, y)
    down = depth(shape, x, y - step) - depth(shape, x, y + step)
    steepness = 1 - ease(inside, 0.04, CREST)
    return inside, np.stack([across, down], axis=-1) / (2 * step) * steepness[..., None]


def draw_leaf(
    canvas: skia.Canvas, x: float, y: float, angle: float, length: float, level: float
) -> None:
    width = 0.62 * length
    x, y = x - length / 2 * np.cos(angle), y - length / 2 * np.sin(angle)
    outline, ends = leaf_outline(length, width), ((0, 0), (length, 0))
    with placed(canvas, x + 0.7, y + 1.8, angle):
        canvas.drawPath(outline, brush(grey(14, 0.5), blur=1.6))
    facing = np.dot((-np.sin(angle), np.cos(angle)), LIGHT)
    fold = 0.1 * facing + np.copysign(0.03, facing)
    with placed(canvas, x, y, angle):
        for path, tone in ((outline, 1 - fold), (half_leaf(length, width), 1 + fold)):
            canvas.drawPath(path, fade(*ends, grey(0.8 * tone * level), grey(1.14 * tone * level)))


def draw_leaves(
    canvas: skia.Canvas, shape: int, phase: tuple[int, int], leaves: list[Leaf]
) -> None:
    spots = (np.array([(leaf.x, leaf.y) for leaf in leaves]) - phase + 1) % PERIOD - 1
    # A leaf on the border is judged as if it stood exactly there, where the hedge's form depends
    # only on the tiles that both pieces share. So both pieces draw it alike.
    judged = np.where(abs(spots) > 0.5 - REACH, np.copysign(0.5, spots), spots)
    depths, slopes = lie_of(shape, *judged.T)
    layers = [inside + 0.3 * leaf.rise for inside, leaf in zip(depths, leaves, strict=True)]
    for index in np.argsort(layers, kind="stable"):
        leaf, inside, slope = leaves[index], depths[index], slopes[index]
        if inside < 0.04:
            continue
        heading = np.array([np.cos(leaf.angle), np.sin(leaf.angle)]) + 0.95 * slope
        flank = np.hypot(*slope)
        top = 122 + 70 * leaf.rise
        level = top + flank * (112 - top) * 0.7 + 50 * np.dot(slope, LIGHT) + 8 * leaf.tone
        x, y = spots[index] * PIECE + SIZE / 2
        length = leaf.length * PIECE * (1 - 0.16 * flank)
        draw_leaf(canvas, x, y, np.arctan2(heading[1], heading[0]), length, level)


def piece(shape: int, phase: tuple[int, int], leaves: list[Leaf]) -> Field:
    y, x = (np.mgrid[:SIZE, :SIZE] + 0.5 - SIZE / 2) / PIECE
    inside, slope = lie_of(shape, x, y)
    sheet = Sheet(SIZE, SIZE)
    draw_leaves(sheet.canvas, shape, phase, leaves)
    core = ease(inside, 0.05, 0.08)
    cover = 1 - (1 - core) * (1 - sheet.rgba()[..., 3] / 255)
    dome = 0.72 + 0.28 * ease(inside, -0.05, 0.26) + 0.12 * (slope @ LIGHT)
    light = sheet.over(48 * core) * dome

    body = ease(inside, -0.02, 0.02) / 2 + cover / 2
    fallen = ndimage.shift(body, np.multiply(SHADOW_FALL, PIECE), order=1, mode="nearest")
    shadow = 0.55 * ndimage.gaussian_filter(fallen, 7) + 0.4 * ndimage.gaussian_filter(body, 7)
    alpha = cover + (1 - cover) * np.minimum(shadow, 0.72)
    pixels = np.dstack([light / np.maximum(alpha, 1e-6), 255 * alpha])
    return pixels[MARGIN:-MARGIN, MARGIN:-MARGIN]


def atlas() -> Image.Image:
    leaves = foliage()
    pixels = np.zeros((8 * PIECE, 8 * PIECE, 2))
    for shape, across, down in product(range(1, 16), range(PERIOD), range(PERIOD)):
        left, top = (shape % 4 * 2 + across) * PIECE, (shape // 4 * 2 + down) * PIECE
        pixels[top : top + PIECE, left : left + PIECE] = piece(shape, (across, down), leaves)
    return picture(pixels, step=3)
