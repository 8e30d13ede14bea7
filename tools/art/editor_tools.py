"""The map editor's tools."""

from art.outlines import curve, oval, polygon, taper
from art.pen import Pen
from art.strips import Strip, still

CREAM, GOLD, WATER = 0xF6ECD2, 0xFFD448, 0x7CC8F8


def pencil(pen: Pen) -> None:
    with pen.at(turn=45):
        pen.flat(polygon([(-20, 44), (20, 44), (0, 94)]), CREAM)
        pen.flat(polygon([(-20, -80), (20, -80), (20, 44), (-20, 44)]), GOLD)


def line(pen: Pen) -> None:
    pen.line(curve((-62, 62), (62, -62)), CREAM, 16)
    for end in -62, 62:
        pen.flat(oval(end, -end, 20), GOLD)


def rectangle(pen: Pen) -> None:
    pen.line(polygon([(-70, -52), (70, -52), (70, 52), (-70, 52)]), CREAM, 17)


def bucket(pen: Pen) -> None:
    with pen.at(-16, 0, 38):
        pen.flat(polygon([(-54, -44), (54, -44), (40, 58), (-40, 58)]), CREAM)
        pen.flat(oval(0, -44, 54, 16), WATER)
    pen.flat(taper([(58, 0), (68, 30), (68, 60)], 12, 18, 36), WATER)


def eyedropper(pen: Pen) -> None:
    with pen.at(turn=45):
        pen.flat(taper([(0, -30), (0, 50), (0, 90)], 30, 28, 8), WATER)
        pen.flat(taper([(0, -76), (0, -40)], 46, 40), CREAM)
        pen.flat(taper([(-30, -26), (30, -26)], 14, 14), CREAM)


def select(pen: Pen) -> None:
    for turn in range(0, 360, 90):
        with pen.at(turn=turn):
            pen.line(curve((-66, -40), (-66, -66), (-66, -66), (-40, -66)), CREAM, 15)
            pen.line(curve((-10, -66), (10, -66)), CREAM, 15)


def strips() -> dict[str, Strip]:
    tools = pencil, line, rectangle, bucket, eyedropper, select
    return {f"tool_{tool.__name__}": still(tool) for tool in tools}
