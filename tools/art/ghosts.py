"""The ghosts: bodies in grey for the game to tint, and the faces laid over them."""

import math

from art.canvas import WHITE, Canvas, Material
from art.shapes import Point, Shape, arc, circle, curve, ellipse, polygon, stroke, symmetric

FRAMES = 4
# Mostly white, since the tint multiplies it and the colours should stay vivid.
TINTABLE = Material(WHITE, "#ececec", "#bcbcbc")
FRIGHTENED_BLUE = Material("#5f8cff", "#3558ff", "#263bd0")
FLASH_WHITE = Material(WHITE, "#f0f3ff", "#b4bfea")
INK = "#12143c"
GAZES = ((0, -1), (-1, 0), (0, 1), (1, 0))
# How far the sleeper's head rises in each frame.
BREATHS = (0, 6)


def _hem(half_width: float, level: float, lobes: int, phase: float) -> list[Point]:
    """A scalloped edge from right to left; one whole `phase` moves it by one lobe."""
    shares = [step / 60 for step in range(61)]
    drops = [16 * abs(math.cos(math.pi * (share * lobes + phase))) ** 0.8 for share in shares]
    return [
        (half_width * (1 - 2 * share), level + drop)
        for share, drop in zip(shares, drops, strict=True)
    ]


def roaming() -> list[Canvas]:
    frames = []
    for index in range(FRAMES):
        canvas = Canvas()
        body = polygon(arc((0, -4), 54, 180, 360, 48) + _hem(54, 42, 3, index / FRAMES)).grown(2)
        canvas.shade(body, TINTABLE, 7)
        frames.append(canvas)
    return frames


def eyes() -> list[Canvas]:
    frames = []
    for right, down in GAZES:
        canvas = Canvas()
        for side in (-1, 1):
            x, y = side * 22 + right * 7, -10 + down * 8
            eyeball = ellipse(x, y, 17, 21)
            # The faint rim keeps the whites apart from a pale body.
            canvas.fill(eyeball.grown(2), INK, 0.35)
            canvas.fill(eyeball, WHITE)
            pupil_x, pupil_y = x + right * 6.5, y + down * 10
            canvas.fill(circle(pupil_x, pupil_y, 10.5), "#1f3fe0")
            canvas.fill(circle(pupil_x, pupil_y, 6.5), INK)
            canvas.fill(circle(pupil_x - 3.5, pupil_y - 4, 2.6), WHITE)
        frames.append(canvas)
    return frames


def _trembling_body(phase: float) -> Shape:
    """Narrower than a roaming ghost, with quivering sides and a tattered hem."""

    def side(x: float, heights: range) -> list[Point]:
        return [
            (x + 3 * min(1, (y + 6) / 10) * math.sin(y / 3.6 + math.tau * phase), y)
            for y in heights
        ]

    tatters = [
        (44 - 11 * index, 38 if index % 2 else 53 + 4 * math.sin(math.tau * phase + index * 1.6))
        for index in range(9)
    ]
    dome = arc((0, -6), 44, 180, 360, 40)
    outline = dome + side(44, range(-4, 44, 2)) + tatters + side(-44, range(42, -6, -2))
    return polygon(outline).grown(3)


def _scared(material: Material, face_colour: str, pupil_colour: str) -> list[Canvas]:
    frames = []
    for index, shiver in enumerate((-2, 1, -1, 2)):
        canvas = Canvas()
        canvas.shade(_trembling_body(index / FRAMES).moved(shiver, 0), material, 5)
        wide_eyes = ellipse(17, -11, 12, 14).with_mirror_image()
        brows = stroke([(10, -37), (26, -31)], 5).with_mirror_image()
        flip = -1 if index % 2 else 1
        mouth = stroke([(-27 + 9 * step, 19 + 4 * flip * (-1) ** step) for step in range(7)], 7)
        canvas.fill((wide_eyes | brows | mouth).moved(shiver, 0), face_colour)
        canvas.fill(circle(16, -10, 4.6).with_mirror_image().moved(shiver * 1.8, 0), pupil_colour)
        shakes = stroke(arc((0, -6), 57 + flip, -52 + shiver * 2, -24 + shiver * 2), 5)
        canvas.fill(shakes.with_mirror_image(), material.light)
        frames.append(canvas)
    return frames


def frightened() -> list[Canvas]:
    return _scared(FRIGHTENED_BLUE, "#fff4e0", INK)


def flashing() -> list[Canvas]:
    return _scared(FLASH_WHITE, "#f0284a", WHITE)


def asleep() -> list[Canvas]:
    frames = []
    for breath in BREATHS:
        canvas = Canvas()
        top, spread = -15 - breath, 53 - breath / 3
        mound = symmetric(curve((0, top), (38, top), (50, 12), (spread, 48), steps=32))
        folds = ellipse(16, 48, 18, 12) | ellipse(spread - 8, 48, 17, 12)
        canvas.shade(mound.grown(2) | folds.with_mirror_image(), TINTABLE, 6)
        frames.append(canvas)
    return frames


def _letter_z(x: float, y: float, half: float, width: float) -> Shape:
    return stroke([(-half, -half), (half, -half), (-half, half), (half, half)], width).moved(x, y)


def asleep_face() -> list[Canvas]:
    frames = []
    for breath in BREATHS:
        canvas = Canvas()
        eyelids = stroke(arc((22, 10), 13, 20, 160), 7.5).with_mirror_image()
        mouth = ellipse(0, 39, 5 + breath / 4, 4 + breath / 2)
        canvas.fill((eyelids | mouth).moved(0, -breath * 0.6), INK)
        snores = _letter_z(11, -34, 7, 6) | _letter_z(43, -39, 13, 8)
        snores = snores.moved(0, -breath * 0.7)
        canvas.fill(snores.grown(2.5), INK)
        canvas.fill(snores, WHITE)
        frames.append(canvas)
    return frames
