"""A level's three medals. Each has its own outline, which is all that shows until it is won."""

from functools import partial
from typing import NamedTuple

from skia import Matrix

from art.outlines import Path, leaf, mirrored, oval, polar, polygon, star, taper, union
from art.pen import WHITE, Colour, Pen, mix
from art.strips import Strip, still

EMPTY, EMPTY_EDGE = 0x2A2444, 0x9C94BC


class Medal(NamedTuple):
    outline: Path
    emblem: Path
    metal: Colour
    shade: Colour
    enamel: Colour


def _sprout() -> Path:
    sprout = taper([(0, 40), (0, 20), (0, 0)], 12, 9)
    for turn, length, y in ((-56, 50, 20), (56, 50, 20), (0, 50, 4)):
        blade = leaf(length, 28)
        blade.transform(Matrix.RotateDeg(turn).postTranslate(0, y))
        sprout = union(sprout, blade)
    return sprout


MEDALS = {
    "finished": Medal(
        union(oval(0, 0, 66), *[oval(*polar(60, 36 * index), 20) for index in range(10)]),
        _sprout(),
        0xF4B070,
        0xA85C2C,
        0x2C7C44,
    ),
    "unharmed": Medal(
        mirrored((0, -78), (0, -78), (34, -64), (70, -62), (70, -62), (62, 26), (0, 84), (0, 84)),
        mirrored((0, -18), (0, -18), (19, -35), (40, -21), (33, 9), (0, 42), (0, 42)),
        0xE4ECF8,
        0x7884B0,
        0xE03C64,
    ),
    "par": Medal(star(0, 2, 88, 5, 0.6), star(0, 2, 44, 5, 0.48), 0xFFD448, 0xD08420, 0xFFFCE4),
}


def _won(medal: Medal, pen: Pen) -> None:
    pen.ink_width = 5
    for _ in pen.both_sides(24, 14, -20):
        ribbon = polygon([(-19, 0), (19, 0), (19, 74), (0, 60), (-19, 74)])
        pen.solid(ribbon, 0x38B8A8)
    with pen.at(0, -10, scale=0.98):
        pen.solid(medal.outline, medal.metal, medal.shade)
        with pen.at(scale=0.8):
            pen.line(medal.outline, mix(medal.metal, WHITE, 0.6), 4)
        pen.line(medal.emblem, medal.shade, 9)
        pen.solid(medal.emblem, medal.enamel, mix(medal.enamel, medal.shade, 0.3), 0)
    pen.sparkle(54, -66, 22)


def _empty(medal: Medal, pen: Pen) -> None:
    with pen.at(0, -10, scale=0.98):
        pen.fill(medal.outline, EMPTY, 0.85)
        pen.line(medal.outline, EMPTY_EDGE, 7)
        pen.fill(medal.emblem, EMPTY_EDGE, 0.45)


def strips() -> dict[str, Strip]:
    return {
        f"medal_{name}{ending}": still(partial(draw, medal))
        for name, medal in MEDALS.items()
        for ending, draw in (("", _won), ("_empty", _empty))
    }
