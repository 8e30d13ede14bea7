"""Shapes as signed distance fields: negative inside, positive outside, in pixels.

Distances make outlines, rounded corners and glows one-liners. The y axis points down, and
angles are in degrees, clockwise from the right.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from operator import or_

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating]
Point = tuple[float, float]


@dataclass(frozen=True)
class Shape:
    """A region of the plane. `|`, `&` and `-` combine shapes as they do sets."""

    distance: Callable[[Field, Field], Field]

    def __or__(self, other: Shape) -> Shape:
        return Shape(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)))

    def __and__(self, other: Shape) -> Shape:
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)))

    def __sub__(self, other: Shape) -> Shape:
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)))

    def grown(self, margin: float) -> Shape:
        return Shape(lambda x, y: self.distance(x, y) - margin)

    def moved(self, right: float, down: float) -> Shape:
        return Shape(lambda x, y: self.distance(x - right, y - down))

    def scaled(self, factor: float) -> Shape:
        return Shape(lambda x, y: self.distance(x / factor, y / factor) * factor)

    def turned(self, angle: float) -> Shape:
        cos, sin = polar(1, angle)
        return Shape(lambda x, y: self.distance(x * cos + y * sin, y * cos - x * sin))

    def with_mirror_image(self) -> Shape:
        return self | Shape(lambda x, y: self.distance(-x, y))

    def carved(self, other: Shape, softness: float) -> Shape:
        """Like `-`, but the corners that the cut leaves are rounded."""

        def distance(x: Field, y: Field) -> Field:
            kept, cut = self.distance(x, y), -other.distance(x, y)
            closeness = np.maximum(softness - np.abs(kept - cut), 0) / softness
            return np.maximum(kept, cut) + closeness**2 * softness / 4

        return Shape(distance)


def polar(radius: float, angle: float) -> Point:
    return radius * math.cos(math.radians(angle)), radius * math.sin(math.radians(angle))


def arc(centre: Point, radius: float, start: float, end: float, steps: int = 24) -> list[Point]:
    offsets = (polar(radius, start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + x, centre[1] + y) for x, y in offsets]


def curve(*controls: Point, steps: int = 16) -> list[Point]:
    """Points along a Bezier curve of any degree."""

    def point_at(share: float) -> Point:
        points = np.array(controls, dtype=float)
        while len(points) > 1:
            points = points[:-1] * (1 - share) + points[1:] * share
        return float(points[0, 0]), float(points[0, 1])

    return [point_at(step / steps) for step in range(steps + 1)]


def union(shapes: Iterable[Shape]) -> Shape:
    return reduce(or_, shapes)


def circle(centre_x: float, centre_y: float, radius: float) -> Shape:
    return Shape(lambda x, y: np.hypot(x - centre_x, y - centre_y) - radius)


def ellipse(centre_x: float, centre_y: float, radius_x: float, radius_y: float) -> Shape:
    def distance(x: Field, y: Field) -> Field:
        # An estimate that is exact at the edge; the nudge avoids 0/0 at the centre.
        across, down = (x - centre_x + 1e-3) / radius_x, (y - centre_y) / radius_y
        reach = np.hypot(across, down)
        return reach * (reach - 1) / np.hypot(across / radius_x, down / radius_y)

    return Shape(distance)


def below(level: float) -> Shape:
    return Shape(lambda _, y: level - y)


def _distance_to_path(points: Sequence[Point], x: Field, y: Field) -> Field:
    nearest = np.full_like(x, np.inf)
    for (start_x, start_y), (end_x, end_y) in pairwise(points):
        run, rise = end_x - start_x, end_y - start_y
        across, down = x - start_x, y - start_y
        share = np.clip((across * run + down * rise) / (run**2 + rise**2 + 1e-9), 0, 1)
        nearest = np.minimum(nearest, (across - share * run) ** 2 + (down - share * rise) ** 2)
    return np.sqrt(nearest)


def stroke(points: Sequence[Point], width: float) -> Shape:
    """A line through the points, with round ends and joints."""
    return Shape(lambda x, y: _distance_to_path(points, x, y) - width / 2)


def polygon(points: Sequence[Point]) -> Shape:
    closed = [*points, points[0]]

    def distance(x: Field, y: Field) -> Field:
        inside = np.zeros(x.shape, dtype=bool)
        for (start_x, start_y), (end_x, end_y) in pairwise(closed):
            if abs(end_y - start_y) > 1e-9:
                crossing = start_x + (y - start_y) * (end_x - start_x) / (end_y - start_y)
                inside ^= ((start_y > y) != (end_y > y)) & (x < crossing)
        to_edge = _distance_to_path(closed, x, y)
        return np.where(inside, -to_edge, to_edge)

    return Shape(distance)


def symmetric(right_half: Sequence[Point]) -> Shape:
    """The polygon made of these points and their mirror image."""
    return polygon([*right_half, *((-x, y) for x, y in reversed(right_half))])


def star(tips: int, outer: float, inner: float) -> Shape:
    """A star with one tip pointing up."""
    radii = [outer, inner] * tips
    return polygon([polar(radius, index * 180 / tips - 90) for index, radius in enumerate(radii)])


def leaf(base: Point, tip: Point, width: float) -> Shape:
    run, rise = tip[0] - base[0], tip[1] - base[1]
    bulge = width / math.hypot(run, rise)
    widest_x, widest_y = base[0] + run * 0.4, base[1] + rise * 0.4
    one_side = curve(base, (widest_x - rise * bulge, widest_y + run * bulge), tip)
    other_side = curve(tip, (widest_x + rise * bulge, widest_y - run * bulge), base)
    return polygon(one_side + other_side).grown(1)
