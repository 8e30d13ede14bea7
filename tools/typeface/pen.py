"""Turns a skeleton into ink.

A skeleton is strokes separated by `;`. Its unit is a hundredth of the em, and it follows the
middle of the pen: 0 is the baseline, 45 the top of an x, 62 of a capital and 67 of an ascender.

    0,0 0,62           a line through points
    0,20u 20,45r       a curve: a point may have a heading, `u`, `d`, `l`, `r` or `@degrees`
    0,30u~             `~` lightens the pen at a point, where a bowl meets a stem
    5,60               one point is a dot
    w.8 0,0 9,9        a stroke with a pen of another size
    fill 0,0 9,0 5,9   a stroke that is filled in
    [H] [H 5 0 .8 -1]  another skeleton, with a shift in x and y that follows a scale in x and y
"""

import cmath
import math
import re
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

UNIT = 10
_HEADINGS = {"r": 0, "u": 90, "l": 180, "d": 270}
_POINT = re.compile(r"(-?[\d.]+),(-?[\d.]+)(?:([udlr])|@(-?\d+))?(~?)")
_LIGHT = 0.66
_DOT = 1.24
_STEPS = 20
_FULLNESS = 1.05  # above 1, bowls are a little squarer than circles, and so more open


@dataclass(frozen=True)
class Stroke:
    points: np.ndarray  # complex
    pressures: np.ndarray
    filled: bool = False


@dataclass(frozen=True)
class Nib:
    """An ellipse held at a slant, which makes the thicks and thins."""

    width: float
    height: float
    slant: float

    def ink(self, strokes: list[Stroke]) -> BaseGeometry:
        turn = np.linspace(0, math.tau, 48, endpoint=False)
        nib = (self.width * np.cos(turn) + 1j * self.height * np.sin(turn)) / 2
        nib *= cmath.rect(1, math.radians(self.slant))
        lift = 1j * nib.imag.max()
        pieces = []
        for stroke in strokes:
            centres = stroke.points * UNIT + lift
            if len(centres) == 1:
                radius = _DOT * self.width / 2 * stroke.pressures[0]
                pieces.append(shapely.Polygon(_pairs(centres + radius * np.exp(1j * turn))))
                continue
            prints = centres[:, None] + stroke.pressures[:, None] * nib
            sweeps = shapely.linestrings(_pairs(np.hstack([prints[:-1], prints[1:]])))
            pieces.extend(shapely.convex_hull(sweeps))
            if stroke.filled:
                pieces.append(shapely.Polygon(_pairs(centres)).buffer(0))
        return shapely.union_all(pieces)


def strokes_of(skeleton: str, others: dict[str, str]) -> list[Stroke]:
    strokes = []
    for part in filter(None, map(str.strip, skeleton.split(";"))):
        weight, filled = 1.0, part.startswith("fill ")
        part = part.removeprefix("fill ")
        if part.startswith("w"):
            word, part = part.split(maxsplit=1)
            weight = float(word[1:])
        found = _borrowed(part, others) if part.startswith("[") else [_traced(part)]
        strokes += [Stroke(s.points, s.pressures * weight, s.filled or filled) for s in found]
    return strokes


def _borrowed(part: str, others: dict[str, str]) -> list[Stroke]:
    name, *numbers = part[1:-1].split()
    x, y, wide, tall = [*map(float, numbers), *(0, 0, 1, 1)[len(numbers) :]]
    return [
        replace(stroke, points=stroke.points.real * wide + x + 1j * (stroke.points.imag * tall + y))
        for stroke in strokes_of(others[name], others)
    ]


def _traced(part: str) -> Stroke:
    knots = [_knot(word) for word in part.split()]
    points, pressures = [knots[0][0]], [knots[0][2]]
    for (start, out, first), (end, into, last) in pairwise(knots):
        curve = _curve(start, out, end, into)
        t = np.linspace(0, 1, len(curve) + 1)[1:]
        points.extend(curve)
        pressures.extend(first + (last - first) * t * t * (3 - 2 * t))
    return Stroke(np.array(points), np.array(pressures))


def _knot(word: str) -> tuple[complex, float | None, float]:
    match = _POINT.fullmatch(word)
    if not match:
        raise ValueError(f"{word!r} is not a point")
    x, y, letter, degrees, light = match.groups()
    heading = _HEADINGS.get(letter, degrees)
    angle = None if heading is None else math.radians(float(heading))
    return complex(float(x), float(y)), angle, _LIGHT if light else 1.0


def _curve(start: complex, out: float | None, end: complex, into: float | None) -> np.ndarray:
    """Hobby's spline. An end without a heading mirrors the other, which makes an arc."""
    chord = end - start
    theta = None if out is None else math.remainder(out - cmath.phase(chord), math.tau)
    phi = None if into is None else math.remainder(cmath.phase(chord) - into, math.tau)
    theta = (phi or 0.0) if theta is None else theta
    phi = theta if phi is None else phi
    if abs(theta) + abs(phi) < 1e-6:
        return np.array([end])
    first = start + chord * cmath.rect(_reach(theta, phi), theta)
    second = end - chord * cmath.rect(_reach(phi, theta), -phi)
    t = np.linspace(0, 1, _STEPS + 1)[1:]
    s = 1 - t
    return s**3 * start + 3 * s * s * t * first + 3 * s * t * t * second + t**3 * end


def _reach(theta: float, phi: float) -> float:
    sin, cos, root5 = math.sin, math.cos, math.sqrt(5)
    bend = (sin(theta) - sin(phi) / 16) * (sin(phi) - sin(theta) / 16) * (cos(theta) - cos(phi))
    spread = 1 + (root5 - 1) / 2 * cos(theta) + (3 - root5) / 2 * cos(phi)
    return _FULLNESS * (2 + math.sqrt(2) * bend) / (3 * spread)


def _pairs(points: np.ndarray) -> np.ndarray:
    return np.stack([points.real, points.imag], axis=-1)
