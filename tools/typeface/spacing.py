"""Side bearings and kerning, from the white space that each glyph has beside it."""

import unicodedata

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

_HEIGHTS = np.arange(-200, 800, 20) + 10
_X_HEIGHT, _CAP_HEIGHT = 530, 700
_SMALL_MARGIN, _CAPITAL_MARGIN, _SIGN_MARGIN = 73, 82, 56
_DEPTH = 75  # white deeper into a letter than this belongs to the letter, not to the gap
_DIGIT_WIDTH = 590
_LEAST_GAP, _USUAL_GAP = 36, 135
_FAR = 5000.0
_LEAST_KERN, _MOST_KERN = 20, 95


class Spacing:
    """Where the ink goes in its advance: `shift` moves it there."""

    def __init__(self, char: str, ink: BaseGeometry) -> None:
        left, _, right, _ = ink.bounds
        rows = shapely.linestrings([[(left - 1, y), (right + 1, y)] for y in _HEIGHTS])
        spans = shapely.bounds(shapely.intersection(rows, ink))
        before = np.nan_to_num(spans[:, 0] - left, nan=_FAR)
        after = np.nan_to_num(right - spans[:, 2], nan=_FAR)
        bearings = _bearing(char, before), _bearing(char, after)
        if char in "0123456789":
            bearings = ((_DIGIT_WIDTH - right + left) / 2,) * 2
        self.shift = round(bearings[0] - left)
        self.advance = round(right - left + sum(bearings))
        self.before, self.after = before + bearings[0], after + bearings[1]


def kerning(first: Spacing, second: Spacing) -> int:
    """Closes a pair that is open all the way up, and parts one that nearly touches."""
    rises = _HEIGHTS[:, None] - _HEIGHTS
    gaps = first.after[:, None] + second.before
    nearest = np.hypot(gaps, 1.25 * rises).min()
    if nearest < _LEAST_GAP:
        return round(_LEAST_GAP - nearest)
    closer = min(0.8 * (nearest - _USUAL_GAP), _MOST_KERN)
    stems = np.count_nonzero(gaps.diagonal() < 2 * _CAPITAL_MARGIN + 5) > 5
    return -round(closer) if closer >= _LEAST_KERN and not stems else 0


def _bearing(char: str, depths: np.ndarray) -> float:
    kind = unicodedata.category(char)
    if kind not in ("Ll", "Lu"):
        return _SIGN_MARGIN
    top, margin = (_X_HEIGHT, _SMALL_MARGIN) if kind == "Ll" else (_CAP_HEIGHT, _CAPITAL_MARGIN)
    body = depths[(_HEIGHTS > 0) & (top > _HEIGHTS)]
    overhang = body.min()
    return max(margin - np.minimum(body - overhang, _DEPTH).mean() - overhang, -45)
