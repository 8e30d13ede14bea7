"""The logo's lettering and the plants that grow from it, as skeletons (see pen.py)."""

import cmath
import math

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from typeface.pen import UNIT, Nib, strokes_of

_BROAD_NIB = Nib(width=128, height=50, slant=28)
_ROUND_NIB = Nib(width=30, height=30, slant=0)
_LEAN = 9  # degrees

_LETTERS = {
    "G": "52,66@-50~ 62,62r~ 71,73u 45,88l 0,36d 34,-8r 66,22@80~;"
    "67,33@266 65,2@264 34,-33l~;"
    "w.66 34,-33l 17,-29@152~; w.9 39,29@50~ 51,35r 67,33.5r 76,36@35~",
    "l": "w.8 2,27@42 26,67u~ 16,81l~; 16,81l~ 2,54d 2,16d 13,-1r 30,13@55~",
    "o": "20,46l~ 0,21d 17,-1r 37,25u 20,46l~; w.8 26,44@-55~ 41,35r~ 54,42@50~",
    "w": "7,43@266 6,15d 17,-1r 33,22@78~; 34,43d 33,16d 45,-1r 64,32u 58,46l 54,41d~",
    "h": "w.8 4,41@38~ 26,70u~ 17,81l~; 17,81l~ 3,56d 2,0@268;"
    "3,16@76~ 27,43r 38,30d 37,11d 45,-1r 59,12@55~",
    "e": "1,19@10~ 31,36u 20,46l 0,20d 18,-1r 39,12@50~",
    "_bowl": "35,39@130~ 22,46l 0,19d 14,-1r 35,24@76~",
    "d": "[_bowl]; 56,76@130~ 48,80l 36,58d 35,12d 43,-1r 56,11@55~",
    "g": "[_bowl]; 36,45d 35,-6d 12,-34l -3,-23u~ 30,-4@25~ 52,13@50~",
    "last": "1,19@10~ 31,36u 20,46l 0,20d 19,-1r 48,13@42~",
}
_WORD = "w1.14 [G]; [l 91]; [o 121]; [w 168]; [h 249]; [e 309]; [d 352]; [g 410]; [last 464]"

_TENDRILS = (
    "w1.2 19,-30@155 -9,2@112 -24,34@150 -37,25d -30,18r~ -25,24u~ -30,27l~",
    "w1.3 30,-33@-15 70,-42r 130,-24@12 170,-21r 235,-34@-8 290,-32@14 312,-19u 303,-11l"
    " 296,-18d~ 302,-22r~",
    "w1.1 409,-29@165 376,-22l 345,-28@205 336,-36d 343,-42r~ 348,-37u~ 344,-34l~",
    "w1.1 259,75@150 226,77@200 190,69l 172,80u 181,89r~ 188,82d~ 182,78l~",
    "w1.1 406,78@-35 434,66r 462,77u 454,85l~ 448,79d~ 453,75r~",
    "w1.1 30,85@150 10,94l -4,85d 2,79r~ 6,84u~",
)
# Each leaf: its tendril, how far along that it grows, its turn from it in degrees, and its length.
_LEAVES = (
    (0, 0.12, 48, 21), (0, 0.31, 58, 20), (0, 0.55, -36, 21),
    (1, 0.17, 44, 19), (1, 0.21, -22, 21), (1, 0.32, -48, 22), (1, 0.39, 30, 18),
    (1, 0.47, -42, 24), (1, 0.56, 42, 19), (1, 0.63, -32, 20), (1, 0.72, 44, 20),
    (1, 0.79, -36, 17),
    (2, 0.20, 58, 19), (2, 0.33, -42, 15),
    (3, 0.12, -62, 22), (3, 0.24, 48, 15), (3, 0.33, -66, 18), (3, 0.5, -75, 14),
    (4, 0.12, 78, 21), (4, 0.3, 62, 15), (4, 0.52, -35, 18),
    (5, 0.08, -70, 18), (5, 0.40, -38, 16),
)  # fmt: skip
_FLIGHT = "519,19@45 541,50@75 530,73@160 516,61d 536,47r 558,76@72"


def lettering() -> BaseGeometry:
    ink = _leaning(_BROAD_NIB.ink(strokes_of(_WORD, _LETTERS)))
    return ink.buffer(7).buffer(-7)


def tendrils() -> BaseGeometry:
    return _leaning(_ROUND_NIB.ink(strokes_of(";".join(_TENDRILS), {})))


def leaves() -> list[tuple[complex, complex]]:
    """The foot and the tip of each leaf."""
    found = []
    for tendril, along, turn, length in _LEAVES:
        foot, ahead = _points(_TENDRILS[tendril], np.array([along, along + 0.005]))
        heading = cmath.phase(ahead - foot) + math.radians(turn)
        found.append((foot, foot + cmath.rect(length * UNIT, heading)))
    return found


def flight(count: int) -> list[complex]:
    """Evenly spaced points of the firefly's path, which leaves the last letter."""
    return _points(_FLIGHT, np.linspace(0, 1, count))


def _points(skeleton: str, parts: np.ndarray) -> list[complex]:
    stroke = strokes_of(skeleton, {})[0]
    line = shapely.linestrings(stroke.points.real * UNIT, stroke.points.imag * UNIT + 15)
    points = shapely.line_interpolate_point(_leaning(line), parts, normalized=True)
    return [complex(point.x, point.y) for point in points]


def _leaning(shape: BaseGeometry) -> BaseGeometry:
    return affinity.skew(shape, xs=_LEAN, origin=(0, 0))
