"""The sky of each hour of the night."""

import numpy as np
from PIL import Image

from scenery.paint import Sheet, brush, fade, picture, rgb

WIDTH, STRIP = 2400, 240
# The colours overhead and at the horizon, and how bright the stars are.
HOURS = (
    ((70, 52, 120), (250, 150, 110), 0.1),
    ((44, 36, 100), (190, 100, 130), 0.35),
    ((24, 24, 74), (100, 68, 130), 0.65),
    ((12, 16, 52), (44, 52, 108), 0.9),
    ((4, 6, 24), (20, 28, 66), 1),
    ((8, 14, 46), (30, 56, 100), 1),
    ((14, 26, 66), (44, 88, 122), 0.8),
    ((24, 42, 90), (96, 126, 150), 0.5),
    ((52, 76, 134), (226, 168, 150), 0.2),
)


def sky(hour: int) -> Image.Image:
    sheet, (overhead, horizon, starlight) = Sheet(WIDTH, STRIP), HOURS[hour - 1]
    canvas, random = sheet.canvas, np.random.default_rng(1)  # The same stars and trees in each.
    canvas.drawPaint(fade((0, 0), (0, STRIP * 0.85), rgb(overhead), rgb(horizon)))
    for x, y, size in random.uniform((0, 0, 0), (WIDTH, STRIP * 0.8, 1), (420, 3)):
        star = brush(rgb((240, 240, 255), starlight * (0.4 + size / 2)))
        canvas.drawCircle(x, y, 0.7 + 1.7 * size**5, star)
    for x, y, length in random.uniform((0, 40, 90), (WIDTH, 150, 260), (12, 3)):
        canvas.drawLine(x, y, x + length, y - 4, brush(rgb(horizon, 0.45), width=9, blur=5))
    for foot, shade, largest in (STRIP - 16, 0.45, 20), (STRIP, 0.16, 24):
        leaves = brush(rgb(np.add(np.multiply(horizon, shade), (2, 6, 12))))
        canvas.drawRect((0, foot - 6, WIDTH, STRIP), leaves)
        for x, size in random.uniform((0, 0), (WIDTH, 1), (330, 2)):
            canvas.drawCircle(x, foot - 4 - 14 * size**6, 6 + largest * size**3, leaves)
    return picture(sheet.rgba()[..., :3])
