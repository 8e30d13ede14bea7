"""Paints the game's logo: `python tools/make_logo.py`."""

import cmath
import math
from pathlib import Path

import numpy as np
import shapely
import skia
from PIL import Image
from quick_png import save_quick_png
from shapely import affinity
from shapely.geometry.base import BaseGeometry
from typeface import wordmark

TARGET = Path(__file__).parents[1] / "src/pacman/resources/theme/pictures/logo.png"
WIDTH, HEIGHT = 1400, 420
SCALE, ORIGIN = 0.208, (108, 276)
CREAM, BUTTER, GOLD, AMBER, BARK = 0xFFFDF0, 0xFFEFB4, 0xF9C75A, 0xD98E2B, 0x3A2412
EMBER = 0xFFA630
MINT, PALE_MINT, TEAL, WING = 0x7DFFCB, 0xEEFFF6, 0x1F9C9A, 0xE4F4FF
STEM, LEAF_DARK, LEAF, LEAF_LIT = 0x86BE5E, 0x2E7D4A, 0x62B257, 0xD2E878
TRAIL_DOTS = 18


def colour(rgb: int, alpha: float = 1.0) -> int:
    return round(alpha * 255) << 24 | rgb


def paint(rgb: int, alpha: float = 1.0, blur: float = 0) -> skia.Paint:
    made = skia.Paint(AntiAlias=True, Color=colour(rgb, alpha))
    if blur:
        made.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return made


def gradient(start: tuple[float, float], end: tuple[float, float], *rgbs: int) -> skia.Paint:
    shader = skia.GradientShader.MakeLinear([start, end], [colour(rgb) for rgb in rgbs])
    return skia.Paint(AntiAlias=True, Shader=shader)


def path_of(shape: BaseGeometry) -> skia.Path:
    path = skia.Path()
    path.setFillType(skia.PathFillType.kEvenOdd)
    for ring in shapely.get_rings(shapely.get_parts(shape)):
        path.addPoly([skia.Point(*point) for point in ring.coords], True)
    return path


def halo(canvas: skia.Canvas, at: complex, radius: float, rgb: int, alpha: float) -> None:
    fading = [colour(rgb, alpha * (1 - step / 8) ** 2.2) for step in range(9)]
    shader = skia.GradientShader.MakeRadial((at.real, at.imag), radius, fading)
    canvas.drawCircle(at.real, at.imag, radius, skia.Paint(Shader=shader))


def draw_leaf(canvas: skia.Canvas, foot: complex, tip: complex, curl: float) -> None:
    length = abs(tip - foot)
    t = np.linspace(0, 1, 30)
    x, rib = length * (0.12 + 0.98 * t), curl * length * t * t
    girth = 0.27 * length * np.sin(np.pi * t**0.72) * (1 - 0.3 * t**3)

    def between(upper: np.ndarray, lower: np.ndarray) -> skia.Path:
        return path_of(shapely.Polygon([*np.c_[x, upper], *np.c_[x, lower][::-1]]))

    with skia.AutoCanvasRestore(canvas):
        canvas.translate(foot.real, foot.imag)
        canvas.rotate(math.degrees(cmath.phase(tip - foot)))
        canvas.drawPath(
            between(rib + girth, rib - girth), gradient((0, 0), (length, 0), LEAF_DARK, LEAF)
        )
        canvas.drawPath(between(rib + girth, rib), gradient((0, 0), (length, 0), LEAF, LEAF_LIT))
        canvas.drawPath(path_of(shapely.LineString([(0, 0), (x[2], 0)]).buffer(8)), paint(STEM))
        canvas.drawPath(between(rib + 7 * (1 - t), rib - 7 * (1 - t)), paint(LEAF_LIT, 0.75))


def draw_plants(canvas: skia.Canvas) -> None:
    for index, (foot, tip) in enumerate(wordmark.leaves()):
        draw_leaf(canvas, foot, tip, 0.14 if index % 2 else -0.14)
    canvas.drawPath(path_of(wordmark.tendrils()), paint(STEM))


def draw_lettering(canvas: skia.Canvas, ink: BaseGeometry) -> None:
    canvas.drawPath(path_of(affinity.translate(ink.buffer(12), 6, -16)), paint(BARK, 0.7, 9))
    canvas.drawPath(path_of(ink.buffer(7)), gradient((0, 700), (0, -200), GOLD, AMBER))
    canvas.drawPath(path_of(ink), gradient((0, 700), (0, -200), BUTTER, GOLD))
    face = ink.intersection(affinity.translate(ink, -9, 13))
    canvas.drawPath(path_of(face), gradient((0, 620), (0, -300), CREAM, CREAM, BUTTER, GOLD, GOLD))


def draw_trail(canvas: skia.Canvas, points: list[complex]) -> None:
    for index, point in enumerate(points):
        along = index / len(points)
        rgb = BUTTER if along < 0.35 else PALE_MINT if along < 0.55 else MINT
        halo(canvas, point, 70, rgb, 0.5)
        canvas.drawCircle(point.real, point.imag, 15 + 6 * along, paint(rgb))


def draw_firefly(canvas: skia.Canvas, at: complex, heading: float) -> None:
    def oval(x: float, long: float, wide: float, brush: skia.Paint) -> None:
        canvas.drawOval(skia.Rect(x - long, -wide, x + long, wide), brush)

    halo(canvas, at, 440, MINT, 0.85)
    with skia.AutoCanvasRestore(canvas):
        canvas.translate(at.real, at.imag)
        canvas.rotate(math.degrees(heading))
        for side in (1, -1):
            feeler = shapely.LineString([(170, 10 * side), (215, 22 * side), (238, 52 * side)])
            canvas.drawPath(path_of(feeler.buffer(6)), paint(MINT))
            with skia.AutoCanvasRestore(canvas):
                canvas.translate(105, 0)
                canvas.rotate(112 * side)
                oval(105, 95, 34, paint(WING, 0.85))
        oval(0, 90, 66, paint(MINT, 1, 16))
        oval(0, 74, 48, paint(PALE_MINT))
        oval(92, 44, 38, paint(TEAL))
        oval(152, 31, 31, paint(TEAL))


def logo() -> Image.Image:
    # Eight bits would leave noise in the faint glow, which doubles the size of the file.
    surface = skia.Surface.MakeRaster(
        skia.ImageInfo.Make(WIDTH, HEIGHT, skia.kRGBA_F16_ColorType, skia.kPremul_AlphaType)
    )
    canvas = surface.getCanvas()
    canvas.translate(*ORIGIN)
    canvas.scale(SCALE, -SCALE)
    ink = wordmark.lettering()
    canvas.drawPath(path_of(ink.buffer(40)), paint(EMBER, 0.4, 105))
    draw_plants(canvas)
    draw_lettering(canvas, ink)
    *trail, behind, firefly = wordmark.flight(TRAIL_DOTS + 2)
    draw_trail(canvas, trail)
    draw_firefly(canvas, firefly, cmath.phase(firefly - behind))
    pixels = surface.toarray(
        colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType
    )
    return Image.fromarray(pixels)


if __name__ == "__main__":
    TARGET.parent.mkdir(exist_ok=True)
    save_quick_png(logo(), TARGET)
