"""Outlines to paint. A frame runs from -100 to 100 each way, with y downwards."""

import math
from collections.abc import Sequence

import numpy as np
import skia

Point = tuple[float, float]
Path = skia.Path


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at a bearing from the centre: 0 is up, and 90 is right."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def wave(phase: float) -> float:
    return math.sin(math.tau * phase)


def oval(x: float, y: float, across: float, down: float | None = None) -> Path:
    down = down or across
    return Path().addOval(skia.Rect(x - across, y - down, x + across, y + down))


def polygon(points: Sequence[Point]) -> Path:
    return Path().addPoly([skia.Point(*point) for point in points], True)


def _spline(points: Sequence[Point], closed: bool) -> list[Point]:
    """Points along a Catmull-Rom curve. A point given twice is a corner."""
    ends = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    knots = np.array(ends, float)
    result = []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        if (b != c).any():
            result += [
                b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
                for t in np.arange(10) / 10
            ]
    return [(x, y) for x, y in result] + ([] if closed else [points[-1]])


def curve(*points: Point) -> Path:
    return Path().addPoly([skia.Point(*point) for point in _spline(points, False)], False)


def blob(*points: Point) -> Path:
    return polygon(_spline(points, True))


def mirrored(*right: Point) -> Path:
    """A symmetrical blob, from its right half. The first and last points lie on the axis."""
    return blob(*right, *[(-x, y) for x, y in reversed(right) if x])


def taper(points: Sequence[Point], *widths: float) -> Path:
    """A curved, round-ended stroke whose width runs through the given widths."""
    spine = _spline(points, False)
    radii = np.interp(np.linspace(0, 1, len(spine)), np.linspace(0, 1, len(widths)), widths) / 2
    bearings = [math.degrees(math.atan2(x, -y)) for x, y in np.gradient(spine, axis=0)]
    stations = list(zip(radii, bearings, spine, strict=True))
    edge = [(station, -90) for station in stations]
    edge += [(stations[-1], turn) for turn in range(-70, 90, 20)]
    edge += [(station, 90) for station in reversed(stations)]
    edge += [(stations[0], turn) for turn in range(110, 270, 20)]
    return polygon([polar(radius, bearing + turn, at) for (radius, bearing, at), turn in edge])


def star(x: float, y: float, radius: float, tips: int = 5, waist: float = 0.5) -> Path:
    radii = [radius, radius * waist] * tips
    return polygon([polar(r, 180 * i / tips, (x, y)) for i, r in enumerate(radii)])


def spiral(x: float, y: float, radius: float, turns: float, start: float = 0) -> Path:
    return curve(
        *[polar(radius * t, start + 360 * turns * t, (x, y)) for t in np.linspace(0, 1, 30)]
    )


def leaf(length: float, width: float) -> Path:
    """A pointed leaf that grows upwards from the origin."""
    tip = (0, -length)
    return mirrored(tip, tip, (width * 0.36, -length * 0.7), (width / 2, -length * 0.3), (0, 0))


def union(*paths: Path) -> Path:
    result = Path()
    for path in paths:
        result = skia.Op(result, path, skia.kUnion_PathOp)
    return result
