"""The small pictures that effects and weather are made of. Each plays once, over its life."""

from functools import partial

from art.outlines import curve, leaf, oval, polygon, star, taper, wave
from art.pen import Colour, Pen
from art.strips import Strip

ALARM = 0xFF4A3C
MIST = 0xCCC8DC


def _swell(phase: float) -> float:
    """Quickly up, and slowly down to nothing."""
    return min(0.5 + phase * 4, 1.15 - phase * 1.15, 1)


def sparkle(colour: Colour, pen: Pen, phase: float) -> None:
    pen.glow(0, 0, 80 * _swell(phase), colour, 0.5)
    with pen.at(turn=50 * phase):
        pen.sparkle(0, 0, 96 * _swell(phase), colour)
        pen.sparkle(0, 0, 50 * _swell(phase))


def mote(colour: Colour, pen: Pen, phase: float) -> None:
    pen.glow(0, 0, 96 * (1 - phase * 0.6), colour, 0.75 * _swell(phase))


def light(pen: Pen, phase: float) -> None:
    pen.glow(0, 0, 100, 0xFFD870, 0.6 * _swell(phase) ** 2)
    pen.glow(0, 0, 58, 0xFFFFF0, 0.9 * _swell(phase) ** 3)


def flutter(colour: Colour, pen: Pen, phase: float) -> None:
    with (
        pen.at(turn=300 * phase, scale=min(1, 6 * phase + 0.5, 5 - 5 * phase)),
        pen.at(y=70, side=0.5 + abs(wave(phase)) / 2),
    ):
        pen.fill(leaf(140, 90), colour, 0.9)


def flake(pen: Pen, phase: float) -> None:
    for arm in range(6):
        with pen.at(turn=60 * arm + 60 * phase):
            strength = min(0.8, 4 * phase + 0.2, 3 - 3 * phase)
            pen.line(curve((0, 0), (0, -84)), 0xE8F0FF, 12, strength)
            pen.line(curve((-22, -68), (0, -46), (22, -68)), 0xE8F0FF, 9, strength)


def ripple(pen: Pen, phase: float) -> None:
    for lag in 0, 0.35:
        if phase >= lag:
            radius = 14 + 80 * (phase - lag)
            pen.line(oval(0, 0, radius, radius * 0.6), 0xA8D8F0, 4, 0.55 * (1 - phase))


def mist(pen: Pen, _: float) -> None:
    """Long, grey and without a bright spot, so that no part of it passes for dew."""
    pen.fill(oval(0, 0, 72, 54), MIST, 0.26, 11)
    for x, y, half in (-10, -40, 44), (14, -14, 60), (-16, 14, 58), (12, 41, 46):
        drift = [(x - half, y + 5), (x - half / 3, y - 5), (x + half / 3, y + 4), (x + half, y - 5)]
        pen.fill(taper(drift, 4, 24, 17, 3), MIST, 0.3, 5.5)


def ring(pen: Pen, phase: float) -> None:
    pen.line(oval(0, 0, 90 - 60 * (1 - phase) ** 2), 0xFFF0B8, 13 * (1 - phase), 1 - phase**2, 1.5)


def beacon(pen: Pen, phase: float) -> None:
    pen.glow(0, 0, 60, 0xB0E6FF, 0.35)
    pen.line(oval(0, 0, 36 + 56 * phase), 0xC8F0FF, 7, 1 - phase)


def alarm(pen: Pen, phase: float) -> None:
    """Thorns round a hunter that is dangerous while others are not."""
    with pen.at(turn=30 * phase):
        pen.flat(star(0, 0, 94, 12, 0.72), ALARM, 0.7)
    pen.fill(oval(0, 0, 62), 0x30081C)


def track(pen: Pen, _: float) -> None:
    pen.flat(polygon([(0, -56), (72, 20), (72, 62), (0, -4), (-72, 62), (-72, 20)]), ALARM, 1.6)


def strips() -> dict[str, Strip]:
    return {
        "sparkle": Strip(partial(sparkle, 0xB0E6FF), 8, 64),
        "spark": Strip(partial(sparkle, 0xFFD860), 8, 64),
        "mote": Strip(partial(mote, 0xB8FFD8), 8, 48),
        "glimmer": Strip(partial(mote, 0xF0E070), 8, 48),
        "light": Strip(light, 8, 64),
        "petal": Strip(partial(flutter, 0xFFA8C8), 16, 48),
        "falling_leaf": Strip(partial(flutter, 0xE08830), 16, 48),
        "snowflake": Strip(flake, 16, 48),
        "ripple": Strip(ripple, 12, 96),
        "mist": Strip(mist, 1, 256),
        "shock": Strip(ring, 10, 256),
        "beacon": Strip(beacon, 12, 96),
        "alarm": Strip(alarm, 6, 160),
        "track": Strip(track, 1, 64),
    }
