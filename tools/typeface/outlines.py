"""Fits TrueType's quadratic curves to the edge of the ink."""

from itertools import pairwise

import numpy as np
import shapely
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph
from shapely.geometry.base import BaseGeometry

_TOLERANCE = 0.8
_CORNER = 0.5  # radians
_STRAIGHT = 60  # an edge this long is a line, not a step along a curve
_SPECK = 300  # the area of a hole that is only a gap between strokes


def outline(ink: BaseGeometry) -> Glyph:
    pen = TTGlyphPen(None)
    for shape in shapely.get_parts(shapely.orient_polygons(ink.normalize(), exterior_cw=True)):
        for ring in shapely.get_rings(shape.simplify(0.08)):
            if shapely.Polygon(ring).area > _SPECK:
                _trace(pen, np.array(ring.coords)[:-1] @ [1, 1j])
    return pen.glyph()


def _trace(pen: TTGlyphPen, points: np.ndarray) -> None:
    after = np.roll(points, -1) - points
    before = np.roll(after, 1)
    corner = abs(np.angle(after / before)) > _CORNER
    straight = np.maximum(abs(after), abs(before)) > _STRAIGHT
    # A point at each extreme lets the rasteriser fit stems and bowls to the pixels.
    upright, level = after.real * before.real <= 0, after.imag * before.imag <= 0
    along = np.where(straight, after + before, after / abs(after) + before / abs(before))
    along = np.where(upright & ~straight, 1j * along.imag, along)
    along = np.where(level & ~upright & ~straight, along.real, along)
    leaving, arriving = np.where(corner, after, along), np.where(corner, before, along)
    stops = np.flatnonzero(corner | straight | upright | level)
    pen.moveTo(_rounded(points[stops[0]]))
    for first, last in pairwise([*stops, stops[0] + len(points)]):
        span = np.arange(first, last + 1) % len(points)
        _fit(pen, points[span], leaving[span], arriving[span])
    pen.closePath()


def _fit(pen: TTGlyphPen, points: np.ndarray, leaving: np.ndarray, arriving: np.ndarray) -> None:
    start, end = points[0], points[-1]
    if len(points) == 2:
        pen.lineTo(_rounded(end))
        return
    crossing = (leaving[0].conjugate() * arriving[-1]).imag
    if abs(crossing) > 1e-9:
        control = start + leaving[0] * ((end - start).conjugate() * arriving[-1]).imag / crossing
        t = np.linspace(0, 1, 24)
        curve = (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end
        if _line(curve).hausdorff_distance(_line(points)) < _TOLERANCE:
            pen.qCurveTo(_rounded(control), _rounded(end))
            return
    middle = len(points) // 2
    for half in slice(middle + 1), slice(middle, None):
        _fit(pen, points[half], leaving[half], arriving[half])


def _line(points: np.ndarray) -> shapely.LineString:
    return shapely.linestrings(points.real, points.imag)


def _rounded(point: complex) -> tuple[int, int]:
    return round(point.real), round(point.imag)
