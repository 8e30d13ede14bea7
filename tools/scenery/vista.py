"""The backdrop's hedge maze, seen in perspective, with one winding stretch aglow.

Places in the garden are in tiles: across from the left, away from the viewer, and up.
"""

import numpy as np
import skia
from scipy import ndimage

from scenery.paint import Field, Random, brush, ease, line, mix, placed, rgb
from scenery.plants import leaf_outline

Tile = tuple[int, int]  # away, across

COLUMNS, ROWS = 71, 25
HORIZON = 462
EYE_HEIGHT = 8.4
NEAREST = 16.0
FOCUS = 1130
HEDGE_HEIGHT = 0.6
FINE = 8  # samples to a tile in the maps of light
HAZE = np.array([104, 72, 118])
# The lit way, as the tiles at which it turns. It crosses the picture, so that it shows on both
# sides of a card.
TURNS = (
    (0, 31), (5, 31), (5, 27), (11, 27), (11, 23), (17, 23), (17, 31), (13, 31), (13, 35),
    (7, 35), (7, 43), (13, 43), (13, 49), (19, 49), (19, 41), (24, 41),
)  # fmt: skip


def swell(x: Field | float) -> Field:
    """How many pixels the rolling ground lies below level, across the picture."""
    return 13 * np.sin((x - 1180) / 290) - 8 * np.cos((x - 960) / 600)


def project(across: Field | float, away: Field | float, up: Field | float) -> Field:
    """Rows of x, y and pixels to a tile."""
    scale = FOCUS / (NEAREST + np.asarray(away))
    x, y = 960 + (across - COLUMNS / 2) * scale, HORIZON + (EYE_HEIGHT - up) * scale
    return np.stack([x, y + swell(x), scale], axis=-1)


def lit_way() -> list[Tile]:
    way = [TURNS[0]]
    for turn in TURNS[1:]:
        while way[-1] != turn:
            way.append(tuple(way[-1] + np.sign(np.subtract(turn, way[-1]))))
    return way


def plant(random: Random, way: list[Tile]) -> Field:
    """A maze grown out from the lit way: 1 for hedge and 0 for path."""
    walls = np.ones((ROWS, COLUMNS))
    walls[tuple(np.transpose(way))] = 0
    trail = [(row, column) for row, column in way if row % 2 and column % 2]
    while trail:
        row, column = trail[-1]
        onward = [
            (row + down, column + right)
            for down, right in ((0, 2), (0, -2), (2, 0), (-2, 0))
            if 0 < row + down < ROWS and 0 < column + right < COLUMNS
            if walls[row + down, column + right]
        ]
        if onward:
            ahead = onward[random.integers(len(onward))]
            walls[ahead] = walls[(row + ahead[0]) // 2, (column + ahead[1]) // 2] = 0
            trail.append(ahead)
        else:
            trail.pop()
    return walls


def hazed(colour: Field, away: Field) -> Field:
    return mix(colour, HAZE, 0.62 * ease(away, -2, ROWS + 5)[:, None])


def draw_paths(canvas: skia.Canvas, way: list[Tile]) -> None:
    for row, column in way:
        corners = project(
            column + np.array([-0.3, 1.3, 1.3, -0.3]), row + np.array([-0.3, -0.3, 1.3, 1.3]), 0
        )
        colour = mix((236, 168, 84), (255, 226, 150), ease(row, 0, 14))
        canvas.drawPath(line(corners[:, :2], closed=True), brush(rgb(colour), blur=3))


def draw_hedges(canvas: skia.Canvas, random: Random, walls: Field, way: list[Tile]) -> None:
    """Leaves by the thousand on the hedges' tops and flanks, from the furthest to the nearest."""
    fine = np.ones((FINE, FINE))
    body = ndimage.gaussian_filter(np.kron(walls, fine), 0.3 * FINE, mode="constant")
    lamps = np.zeros((ROWS, COLUMNS))
    lamps[tuple(np.transpose(way))] = 1
    lamps = np.kron(lamps, fine)
    glow = np.exp(-((ndimage.distance_transform_edt(1 - lamps) / FINE / 0.95) ** 2))

    count = 2_400_000
    across, away = random.uniform(0, COLUMNS, count), ROWS * random.uniform(0, 1, count) ** 1.35
    spots = [away * FINE - 0.5, across * FINE - 0.5]
    inside, light = (ndimage.map_coordinates(field, spots, order=1) for field in (body, glow))
    on_top = inside > 0.76
    rise = np.where(on_top, 0.9 + 0.1 * ease(inside, 0.76, 0.92), random.uniform(0, 0.9, count))
    screen = project(across, away, rise * HEDGE_HEIGHT)
    kept = (inside > 0.68) & (abs(screen[:, 0] - 960) < 980)
    kept &= ~on_top | (random.uniform(size=count) < 0.16)

    tone = np.where(on_top, 0.72, 0.08 + 0.36 * rise**2) + random.normal(0, 0.11, count)
    dim = mix((6, 16, 30), (36, 92, 92), tone[:, None])
    lit = mix((56, 104, 30), (250, 232, 100), tone[:, None])
    colours = mix(hazed(dim, away), lit, light[:, None])
    leaf = leaf_outline(0.2, 0.12)
    leaf.offset(-0.1, 0)
    for index in np.flatnonzero(kept)[np.argsort((rise - away)[kept])]:
        x, y, scale = screen[index]
        with placed(canvas, x, y, random.uniform(0, 7), scale):
            canvas.drawPath(leaf, brush(rgb(colours[index])))
