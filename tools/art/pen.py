"""The picture-book manner: inked outlines, rounded shading, gloss and glow."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
import skia

from art.outlines import Path, Point, oval, star

Colour = int  # 0xRRGGBB
WHITE = 0xFFFFFF
INK = 0x1D1226
SHADE = 0x2A1450
SUNLIGHT = 0xFFFBE0


def channels(colour: Colour) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def mix(first: Colour, second: Colour, share: float) -> Colour:
    pairs = zip(channels(first), channels(second), strict=True)
    red, green, blue = (round(a + (b - a) * share) for a, b in pairs)
    return red << 16 | green << 8 | blue


class Pen:
    """Paints one square frame. Every colour passes through `tone` on its way."""

    def __init__(self, size: int) -> None:
        self._surface = skia.Surface(size, size)
        self._canvas = self._surface.getCanvas()
        self._canvas.scale(size / 200, size / 200)
        self._canvas.translate(100, 100)
        self.tone: Callable[[Colour], Colour] = lambda colour: colour
        self.ink = INK
        self.ink_width = 4.0

    def pixels(self) -> np.ndarray:
        return self._surface.toarray(
            colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType
        )

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, side: float = 1
    ) -> Iterator[None]:
        """Move the origin. `side` scales x alone, so -1 mirrors what is drawn, and its place."""
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.scale(side, 1)
            self._canvas.translate(x, y)
            self._canvas.rotate(turn)
            self._canvas.scale(scale, scale)
            yield

    def both_sides(self, x: float = 0, y: float = 0, turn: float = 0) -> Iterator[int]:
        """Run a loop's body for the right side, then mirrored for the left."""
        for side in (1, -1):
            with self.at(x, y, turn, side=side):
                yield side

    @contextmanager
    def inside(self, path: Path) -> Iterator[None]:
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.clipPath(path, doAntiAlias=True)
            yield

    def fill(self, path: Path, colour: Colour, alpha: float = 1, blur: float = 0) -> None:
        self._canvas.drawPath(path, self._paint(colour, alpha, blur))

    def line(
        self, path: Path, colour: Colour, width: float, alpha: float = 1, blur: float = 0
    ) -> None:
        paint = self._paint(colour, alpha, blur)
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(width)
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
        self._canvas.drawPath(path, paint)

    def flat(self, path: Path, colour: Colour, edge: float = 1) -> None:
        """An inked shape of one colour. `edge` is a share of the usual ink width."""
        if edge:
            self.line(path, self.ink, 2 * self.ink_width * edge)
        self.fill(path, colour)

    def solid(self, path: Path, colour: Colour, shade: Colour = -1, edge: float = 1) -> None:
        """An inked, rounded shape. It is lit from overhead, so that it may be turned."""
        self.flat(path, colour, edge)
        box = path.computeTightBounds()
        girth = min(box.width(), box.height())
        crown = oval(
            box.centerX(), box.centerY() - box.height() / 8, box.width() / 4, box.height() / 4
        )
        with self.inside(path):
            self.fill(crown, mix(colour, SUNLIGHT, 0.45), 0.7, girth / 7)
        self.round_off(path, shade if shade >= 0 else mix(colour, SHADE, 0.5), girth / 5.5)

    def round_off(self, path: Path, shade: Colour, depth: float) -> None:
        """Darken a shape towards its edge."""
        with self.inside(path), self.at(y=-depth / 5):
            self.line(path, shade, depth, 0.7, depth / 2.6)

    def glow(self, x: float, y: float, radius: float, colour: Colour, alpha: float = 1) -> None:
        stops = [self._argb(colour, alpha * share) for share in (1, 0.85, 0.3, 0)]
        shader = skia.GradientShader.MakeRadial((x, y), radius, stops, [0, 0.4, 0.72, 1])
        self._canvas.drawCircle(x, y, radius, skia.Paint(Shader=shader))

    def gloss(self, at: Point, across: float, down: float, turn: float = 0) -> None:
        with self.at(*at, turn):
            self.fill(oval(0, 0, across, down), WHITE, 0.8, 0.7)

    def sparkle(self, x: float, y: float, radius: float, colour: Colour = WHITE) -> None:
        self.fill(star(x, y, radius, 4, 0.3), colour)

    def rim(self, colour: Colour, alpha: float, width: float = 1.7) -> None:
        """Slip a thin light edge under all that is drawn so far, to lift it off dark ground."""
        picture = self._surface.makeImageSnapshot()
        wash = [0.0] * 20
        wash[4:15:5] = [channel / 255 for channel in channels(self.tone(colour))]
        wash[18] = 6
        spread = skia.ImageFilters.Blur(width * 0.7, width * 0.7)
        paint = skia.Paint(
            ImageFilter=skia.ImageFilters.ColorFilter(skia.ColorFilters.Matrix(wash), spread)
        )
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.resetMatrix()
            self._canvas.saveLayer(
                None, skia.Paint(Alphaf=alpha, BlendMode=skia.BlendMode.kDstOver)
            )
            self._canvas.drawImage(picture, 0, 0, paint=paint)

    def _argb(self, colour: Colour, alpha: float) -> int:
        return skia.Color(*channels(self.tone(colour)), round(255 * alpha))

    def _paint(self, colour: Colour, alpha: float, blur: float) -> skia.Paint:
        paint = skia.Paint(AntiAlias=True, Color=self._argb(colour, alpha))
        if blur:
            paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        return paint
