"""The title: fat round-ended strokes that bounce along the baseline, with depth beneath."""

from art.canvas import WHITE, Canvas
from art.shapes import Point, Shape, arc, curve, stroke, union

WIDTH, HEIGHT = 1000, 220
STROKE_WIDTH = 42
DEPTH = 14

# The centre lines of each letter, around the letter's own middle.
CENTRE_LINES: dict[str, list[list[Point]]] = {
    "P": [[(-34, 56), (-34, -56), *arc((3, -20), 36, -90, 90), (-34, 16)]],
    "A": [[(-39, 56), *arc((0, -18), 39, 180, 360), (39, 56)], [(-39, 24), (39, 24)]],
    "C": [
        [
            *curve((36, -45), (6, -70), (-42, -54), (-42, 0)),
            *curve((-42, 0), (-42, 54), (6, 70), (36, 45)),
        ]
    ],
    "-": [[(-12, 0), (12, 0)]],
    "M": [[(-56, 56), (-51, -56), (0, 14), (51, -56), (56, 56)]],
    "N": [[(-39, 56), (-39, -56), (39, 56), (39, -56)]],
}
# Letter, x, y and tilt.
LAYOUT = (
    ("P", -414, -10, -4),
    ("A", -279, -3, 3),
    ("C", -134, -11, -3),
    ("-", -35, -7, -6),
    ("M", 94, -5, 2),
    ("A", 255, -11, -3),
    ("N", 402, -5, 4),
)


def _lettering() -> Shape:
    return union(
        stroke(line, STROKE_WIDTH).turned(tilt).moved(x, y)
        for letter, x, y, tilt in LAYOUT
        for line in CENTRE_LINES[letter]
    )


def title() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    letters = canvas.sampled(_lettering())
    sides = canvas.sampled(union(letters.moved(step / 2, step) for step in range(DEPTH + 1)))
    canvas.fill(sides.grown(8), "#7a0f28")
    canvas.fill(sides.grown(4), "#e0331e")
    canvas.fill(letters.grown(4), "#ff8614")
    canvas.blend(letters, "#fff45e", "#ffc414", (canvas.y + 60) / 120)
    gloss = letters.grown(-5)
    canvas.fill(gloss - gloss.moved(3, 5), WHITE, 0.75)
    return canvas
