"""What every hunter does: walk, reel, wake, sleep and shake off earth."""

from collections.abc import Callable
from dataclasses import dataclass

from art import beetles, earwig, mantis, silverfish, woodlouse
from art.anatomy import Mood, Pose
from art.earth import crumb
from art.outlines import blob, polar, star, wave
from art.pen import Colour, Pen, channels, mix
from art.strips import THING_SIZE, Strip

RIM = 0xF4ECF0


def _bleached(colour: Colour) -> Colour:
    red, green, blue = channels(colour)
    lightness = (0.3 * red + 0.55 * green + 0.15 * blue) / 255
    return mix(0x241C3C, 0xF4F0FF, max(0, (lightness - 0.11) / 0.89) ** 0.27)


@dataclass(frozen=True)
class Hunter:
    standing: Callable[[Pen, Pose], None]
    curled: Callable[[Pen, Pose], None]

    def walk(self, pen: Pen, phase: float) -> None:
        with pen.at(turn=1.5 * wave(phase + 0.25), scale=0.97):
            self.standing(pen, Pose(phase))
        pen.rim(RIM, 0.4)

    def dazed(self, pen: Pen, phase: float) -> None:
        self.reel(pen, phase, _bleached)

    def reel(self, pen: Pen, phase: float, tone: Callable[[Colour], Colour] | None = None) -> None:
        usual = pen.tone
        pen.tone = tone or usual
        with pen.at(3 * wave(phase + 0.25), 2, -26 + 11 * wave(phase), 0.84):
            self.standing(pen, Pose(phase, Mood.DAZED))
        pen.tone = usual
        pen.rim(RIM, 0.3)
        for index in range(3):
            # A third of a lap and a fifth of a spin each cycle, so that the loop has no jump.
            x, y = polar(69, 120 * (index + phase))
            with pen.at(x, y * 0.58 - 32, 72 * phase, 1 - y / 500):
                pen.solid(star(0, 0, 18, waist=0.55), 0xFFE45C, 0xF8BC38, 0.7)

    def sleep(self, pen: Pen, phase: float) -> None:
        with pen.at(scale=1.04 + 0.035 * wave(phase)):
            self.curled(pen, Pose(phase, Mood.SHUT_EYED))
        pen.rim(RIM, 0.4)

    def shake(self, pen: Pen, phase: float) -> None:
        with pen.at(turn=14 * wave(phase + 0.1), scale=0.9):
            self.standing(pen, Pose(phase, Mood.SHUT_EYED))
        pen.rim(RIM, 0.4)
        for index in range(11):
            flight = (phase + index * 0.37) % 1
            crumb(pen, polar(58 + 31 * flight, 27 * index + 45), 11 - 6 * flight, index)


HUNTERS = {
    "blinky": Hunter(beetles.stag, beetles.stag_asleep),
    "pinky": Hunter(mantis.mantis, mantis.mantis_asleep),
    "inky": Hunter(earwig.earwig, earwig.earwig_asleep),
    "clyde": Hunter(woodlouse.woodlouse, woodlouse.woodlouse_asleep),
    "tracker": Hunter(silverfish.silverfish, silverfish.silverfish_asleep),
    "ghost": Hunter(beetles.plain, beetles.plain_asleep),
}


def glint(pen: Pen, phase: float) -> None:
    """All that shows of a hunter in the dark: two slanted slivers that catch the light."""
    sliver = blob((-24, 15), (-24, 15), (-4, -9), (30, -19), (30, -19), (12, 10))
    for side in pen.both_sides(42):
        shine = 0.5 + 0.5 * wave(phase + side / 8)
        pen.glow(2, 0, 48, 0xFF7838, 0.3 + 0.25 * shine)
        pen.fill(sliver, mix(0xFFA040, 0xFFE8A0, shine))
        pen.sparkle(8, -5, 8 + 22 * shine**3, 0xFFF6D8)


def strips() -> dict[str, Strip]:
    return {"glint": Strip(glint, 6, THING_SIZE)} | {
        f"{name}_{action}": Strip(draw, frames)
        for name, hunter in HUNTERS.items()
        for action, draw, frames in (
            ("walk", hunter.walk, 6),
            ("dazed", hunter.dazed, 6),
            ("waking", hunter.reel, 6),
            ("asleep", hunter.sleep, 4),
            ("shake", hunter.shake, 4),
        )
    }
