"""Every glyph: those that have a skeleton, and those that Unicode says are a letter and marks."""

# ruff: noqa: RUF001 (letters that look alike are the subject here)

import unicodedata
from dataclasses import dataclass
from pathlib import Path

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from typeface.pen import Nib, strokes_of
from typeface.spacing import Spacing

_NIB = Nib(width=102, height=76, slant=22)
_SHEETS = ("latin", "greek", "cyrillic", "marks", "signs")
_COMPOSED = (range(0xC0, 0x530), range(0x1E00, 0x1F00), range(0x212A, 0x212C))
_DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}
_ACUTE, _CARON, _HORN, _CEDILLA, _OGONEK = "\u0301\u030c\u031b\u0327\u0328"
_ABOVE = 230  # Unicode's combining class
_CEILING = 1010
_GAP = 52
# Where marks go over a lopsided letter, as a part of its width.
_TOP_CENTRES = {"L": 0.14, "l": 0.25, "h": 0.12, "k": 0.13, "b": 0.12, "J": 0.8, "ȷ": 0.78}
_TOP_CENTRES |= {"a": 0.45, "u": 0.43, "d": 0.78, "t": 0.38, "f": 0.6}


@dataclass(frozen=True)
class Part:
    """A glyph of its own, placed in another."""

    name: str
    x: int = 0
    y: int = 0
    squash: float = 1.0


@dataclass(frozen=True)
class Composite:
    parts: list[Part]
    advance: int


class Alphabet:
    def __init__(self) -> None:
        skeletons = _read_skeletons()
        self.inks: dict[str, BaseGeometry] = {}
        self.spacings: dict[str, Spacing] = {}
        for name, skeleton in skeletons.items():
            if len(name) > 1:
                continue
            ink = _NIB.ink(strokes_of(skeleton, skeletons))
            if unicodedata.combining(name):
                # Left to itself, a mark hangs back over the letter before it.
                shift = -280 - _centre(ink)
            else:
                self.spacings[name] = Spacing(name, ink)
                shift = self.spacings[name].shift
            self.inks[name] = affinity.translate(ink, shift)
        self.composites: dict[str, Composite] = {}
        for char in (chr(code) for block in _COMPOSED for code in block):
            base, *marks = unicodedata.normalize("NFD", char)
            known = base in self.spacings and all(mark in self.inks for mark in marks)
            if known and char not in self.inks:
                self.composites[char] = self._compose(base, marks)

    def _compose(self, base: str, marks: list[str]) -> Composite:
        advance = self.spacings[base].advance
        above = [mark for mark in marks if unicodedata.combining(mark) == _ABOVE]
        left, _, right, _ = self.inks[base].bounds
        if above == [_CARON] and base in "dltL":
            x = {"L": left + 270, "t": right - 20, "l": left + 205, "d": right + 45}[base]
            tick = self._placed("ʼ", x, 800 if base == "t" else 760, from_top=True)
            return Composite([Part(base), tick], advance + {"d": 80, "l": 70, "t": 30}.get(base, 0))
        if above == [_ACUTE] and base in "ΑΕΗΙΟΥΩ":
            room = {"Α": 20, "Ο": 120, "Ω": 120, "Υ": 200}.get(base, 140)
            tonos = self._placed("΄", 85, 720, from_top=True)
            return Composite([Part(base, room), tonos], advance + room)
        if above:
            base = _DOTLESS.get(base, base)
        parts = [Part(base), *self._stacked(base, above)]
        parts += [self._attached(base, mark) for mark in marks if mark not in above]
        return Composite(parts, advance + (50 if _HORN in marks else 0))

    def _stacked(self, base: str, marks: list[str]) -> list[Part]:
        """Marks above a letter, flattened if they would leave the line."""
        left, _, right, top = self.inks[base].bounds
        x = left + (right - left) * _TOP_CENTRES.get(base, 0.5)
        heights = [self.inks[mark].bounds[3] - self.inks[mark].bounds[1] for mark in marks]
        squash = min(1, (_CEILING - top) / (sum(heights) + _GAP * len(marks) or 1))
        parts = []
        for mark, height in zip(marks, heights, strict=True):
            top += _GAP * squash
            lean = {_ACUTE: 30, "\u0300": -30}.get(mark, 0)
            parts.append(self._placed(mark, x + lean, top, squash=squash))
            top += height * squash
        return parts

    def _attached(self, base: str, mark: str) -> Part:
        ink = self.inks[base]
        left, bottom, right, top = ink.bounds
        if mark == _HORN:
            overhang = {"o": -10, "O": -35, "u": -40, "U": 15}[base]
            return self._placed(mark, right + overhang, top - 130)
        if mark == _OGONEK:
            foot = ink.intersection(shapely.box(left, 0, right, 40)).bounds[2]
            return self._placed(mark, foot - 65, 50, from_top=True)
        if mark == _CEDILLA and base == "g":
            return self._placed("ʻ", _centre(ink), top + _GAP, squash=0.85)
        if mark == _CEDILLA and base not in "GKkLlNnRr":  # Latvian writes a comma under these
            return self._placed(mark, _centre(ink), 30, from_top=True)
        mark = "\u0326" if mark == _CEDILLA else mark
        if base == "y":
            return self._placed(mark, right - 60, -_GAP, from_top=True)
        x = left + 50 if base == "r" else _centre(ink)
        return self._placed(mark, x, min(bottom, 0) - _GAP, from_top=True)

    def _placed(
        self, mark: str, x: float, y: float, from_top: bool = False, squash: float = 1.0
    ) -> Part:
        ink = self.inks[mark]
        edge = ink.bounds[3 if from_top else 1]
        return Part(mark, round(x - _centre(ink)), round(y - edge * squash), squash)


def _centre(ink: BaseGeometry) -> float:
    return (ink.bounds[0] + ink.bounds[2]) / 2


def _read_skeletons() -> dict[str, str]:
    skeletons = {}
    for sheet in _SHEETS:
        for line in Path(__file__).with_name(f"{sheet}.txt").read_text("utf-8").splitlines():
            if line and not line.startswith("#"):
                name, skeleton = line.split(maxsplit=1)
                skeletons[name] = skeleton
                if name.startswith("U+"):
                    skeletons[chr(int(name[2:], 16))] = skeleton
    return skeletons
