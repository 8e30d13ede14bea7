"""Leaves, stems and fronds. Each starts at the origin and grows along the x axis."""

import numpy as np
import skia

from scenery.paint import Colour, Field, Random, brush, fade, line, mix, placed, rgb


def half_leaf(length: float, width: float) -> skia.Path:
    """One side of the midrib; a negative width gives the other."""
    path = skia.Path().moveTo(0, 0)
    return path.cubicTo(0.08 * length, 0.72 * width, 0.66 * length, 0.66 * width, length, 0)


def leaf_outline(length: float, width: float) -> skia.Path:
    path = half_leaf(length, width)
    return path.cubicTo(0.66 * length, -0.66 * width, 0.08 * length, -0.72 * width, 0, 0).close()


def veined_leaf(
    canvas: skia.Canvas, length: float, width: float, dark: Colour, light: Colour
) -> None:
    ends = (0, 0), (length, 0)
    middle = mix(dark, light, 0.5)
    canvas.drawPath(leaf_outline(length, width), fade(*ends, rgb(dark), rgb(middle)))
    canvas.drawPath(half_leaf(length, -width), fade(*ends, rgb(mix(dark, light, 0.3)), rgb(light)))
    vein = brush(rgb(dark, 0.7), width=max(0.7, length / 70))
    canvas.drawLine(0, 0, 0.92 * length, 0, vein)
    for along, reach in ((0.1, 0.38), (0.27, 0.38), (0.44, 0.3), (0.61, 0.19)):
        for side in (-reach * width, reach * width):
            path = skia.Path().moveTo(along * length, 0)
            path.quadTo((along + 0.07) * length, 0.7 * side, (along + 0.2) * length, side)
            canvas.drawPath(path, vein)


def stem(length: float, bend: float, steps: int = 24, curl: float = 1.5) -> Field:
    """Rows of x, y and heading along a stem that turns through `bend`, most near its tip."""
    heading = bend * np.linspace(0, 1, steps) ** curl
    strides = np.column_stack([np.cos(heading), np.sin(heading)]) * length / steps
    return np.column_stack([np.cumsum(strides, axis=0) - strides[0], heading])


def blade(length: float, width: float, bend: float) -> skia.Path:
    x, y, heading = stem(length, bend).T
    half = width / 2 * (1 - np.linspace(0, 1, len(x)) ** 2)
    across = np.column_stack([-np.sin(heading), np.cos(heading)]) * half[:, None]
    middle = np.column_stack([x, y])
    return line(np.vstack([middle + across, (middle - across)[::-1]]), closed=True)


def frond(length: float, bend: float, pairs: int = 18, *, lobed: bool = False) -> skia.Path:
    """A fern's frond, whose leaflets are fronds themselves if it is lobed."""
    path = blade(length, length / 55, bend)
    for index, (x, y, heading) in enumerate(stem(length, bend, pairs + 2)[2:]):
        along = index / pairs
        reach = length * 0.21 * (1.03 - along) ** 0.8 * min(1, 0.6 + 2.2 * along)
        for side in (-1, 1):
            if lobed:
                leaflet = frond(reach, -0.4 * side, 7)
            else:
                leaflet = leaf_outline(reach, min(0.6 * reach, 0.95 * length / pairs))
            turn = skia.Matrix.RotateRad(heading + side * (1.25 - 0.5 * along))
            path.addPath(leaflet, turn.postTranslate(x, y))
    return path


def tuft(canvas: skia.Canvas, random: Random, height: float, dark: int, light: int) -> None:
    """A fan of grass, which unlike the other plants grows upwards."""
    for lean in random.permutation(np.linspace(-0.9, 0.9, 7)) + random.normal(0, 0.12, 7):
        length = height * random.uniform(0.6, 1.1)
        with placed(canvas, lean * height * 0.16, 0, lean * 0.7 - np.pi / 2):
            paint = fade((0, 0), (length, 0), dark, light)
            canvas.drawPath(blade(length, 1.5 + height / 20, lean), paint)
