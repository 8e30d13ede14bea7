"""The parts that the creatures share: legs, feelers, eyes and wing cases."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from art.outlines import Path, Point, curve, oval, polar, polygon, spiral, taper, wave
from art.pen import SHADE, WHITE, Colour, Pen, mix


class Mood(Enum):
    ALERT = auto()
    DAZED = auto()
    SHUT_EYED = auto()


@dataclass(frozen=True)
class Pose:
    phase: float
    mood: Mood = Mood.ALERT

    @property
    def sway(self) -> float:
        return wave(self.phase)


def legs(
    pen: Pen, pose: Pose, colour: Colour, hips: Sequence[tuple[float, float, float]], reach: float
) -> None:
    """A pair of legs for each (x, y, bearing). Neighbours step in turn, as an insect's do."""
    for side in pen.both_sides():
        for index, (x, y, bearing) in enumerate(hips):
            step = pose.phase + index / 2 + side / 4
            swing, lift = wave(step), max(0, wave(step + 0.25))
            bend = (bearing - 80) * 0.5 + 14
            if pose.mood is Mood.DAZED:
                swing, bend = wave(pose.phase + index * 0.3 + side * 0.2), -55 * side
            knee = polar(reach * 0.58, bearing + 20 * swing - bend / 2, (x, y))
            foot = polar(reach * (0.52 - 0.14 * lift), bearing + 30 * swing + bend, knee)
            pen.flat(taper([(x, y), knee, knee, foot], 11, 10, 6.5), colour, 0.75)


def feeler(pen: Pen, points: Sequence[Point], colour: Colour, knob: float = 0) -> None:
    pen.flat(taper(points, 5.5, 4), colour, 0.7)
    if knob:
        pen.flat(oval(*points[-1], knob), mix(colour, WHITE, 0.5), 0.7)


def eyes(
    pen: Pen,
    pose: Pose,
    at: Point,
    radius: float,
    skin: Colour,
    lid: float = 0,
    slant: float = 0,
    glance: float = 0,
) -> None:
    """A pair of eyes in an upright face.

    `lid` is the share of the eye that is covered. A positive `slant` scowls, a negative one frets.
    """
    ball = oval(0, 0, 14, 15)
    for side in pen.both_sides(*at):
        with pen.at(scale=radius / 14):
            if pose.mood is Mood.SHUT_EYED:
                pen.fill(ball, mix(skin, WHITE, 0.3), blur=1.5)
                pen.line(curve((-10, -1), (-5, 5), (5, 5), (10, -1)), pen.ink, 5)
            elif pose.mood is Mood.DAZED:
                pen.flat(oval(0, 0, 16 + 1.5 * side * pose.sway), WHITE, 0.75)
                pen.line(spiral(0, 0, 13, 1.7, 360 * pose.phase + 90 * side), pen.ink, 3.8)
            else:
                pen.solid(ball, WHITE, 0xD9D8F0, 0.75)
                with pen.inside(ball):
                    x = glance * side - 1.5
                    pen.fill(oval(x, -2, 7.5, 8.5), pen.ink)
                    pen.fill(oval(x - 2.8 * side, -4 + 5 * lid, 2.9), WHITE)
                    if lid:
                        with pen.at(y=30 * lid - 15, turn=-slant):
                            pen.flat(polygon([(-25, 0), (25, 0), (25, -30), (-25, -30)]), skin, 0.8)


def wing_cases(pen: Pen, shell: Path, colour: Colour) -> None:
    """A beetle's glossy back, with its seam."""
    pen.solid(shell, colour)
    box = shell.computeTightBounds()
    x, top, length = box.right(), box.top(), box.height()
    dark = mix(colour, SHADE, 0.6)
    with pen.inside(shell):
        seam = curve((0, top), (0, top + length))
        pen.line(seam, dark, 12, 0.5, 4)
        pen.line(seam, pen.ink, 3.5)
        for _ in pen.both_sides():
            groove = curve(
                (x * 0.7, top + length * 0.3),
                (x * 0.62, top + length * 0.62),
                (x * 0.3, top + length * 0.85),
            )
            pen.line(groove, dark, 2.6, 0.45)
            pen.gloss((x * 0.42, top + length * 0.34), 4.6, length * 0.16, -3)
            pen.gloss((x * 0.38, top + length * 0.6), 3, 3.4)
