"""What all the scenery is painted with: sheets, brushes, noise and scattered points."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product

import numpy as np
import skia
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Field = NDArray[np.float64]
Random = np.random.Generator
Point = tuple[float, float]
Colour = Sequence[float] | Field


class Sheet:
    """A canvas whose pixels can be read back as numbers from 0 to 255."""

    def __init__(self, width: int, height: int, background: int = 0) -> None:
        self._surface = skia.Surface(width, height)
        self.canvas = self._surface.getCanvas()
        self.canvas.clear(background)

    def rgba(self) -> Field:
        pixels = self._surface.toarray(
            colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType
        )
        return pixels.astype(float)

    def over(self, below: Field) -> Field:
        """This sheet laid on a grey or a colour picture."""
        pixels = self.rgba()
        if below.ndim == 2:
            return mix(below, pixels[..., 0], pixels[..., 3] / 255)
        return mix(below, pixels[..., :3], pixels[..., 3:] / 255)


def rgb(colour: Colour, alpha: float = 1) -> int:
    red, green, blue = (min(255, max(0, round(part))) for part in colour)
    return skia.Color(red, green, blue, round(255 * min(1, max(0, alpha))))


def grey(level: float, alpha: float = 1) -> int:
    return rgb((level, level, level), alpha)


def brush(colour: int, *, width: float = 0, blur: float = 0) -> skia.Paint:
    """A paint that fills, or that draws lines if it is given a width."""
    paint = skia.Paint(AntiAlias=True, Color=colour)
    if width:
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(width)
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
    if blur:
        paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return paint


def fade(start: Point, end: Point, *colours: int) -> skia.Paint:
    shader = skia.GradientShader.MakeLinear([start, end], list(colours))
    return skia.Paint(AntiAlias=True, Shader=shader)


def firefly_light(canvas: skia.Canvas, x: float, y: float, radius: float) -> None:
    canvas.drawCircle(x, y, 3.4 * radius, brush(rgb((226, 240, 120), 0.42), blur=2.4 * radius))
    canvas.drawCircle(x, y, radius, brush(rgb((255, 252, 200)), blur=0.5))


def line(points: Sequence[Point] | Field, *, closed: bool = False) -> skia.Path:
    return skia.Path().addPoly([(float(x), float(y)) for x, y in points], closed)


@contextmanager
def placed(
    canvas: skia.Canvas, x: float, y: float, angle: float = 0, scale: float = 1
) -> Iterator[None]:
    """Draw about (x, y), turned clockwise by an angle in radians."""
    canvas.save()
    canvas.translate(x, y)
    canvas.rotate(np.degrees(angle))
    canvas.scale(scale, scale)
    yield
    canvas.restore()


@contextmanager
def seamless(sheet: Sheet, size: int) -> Iterator[skia.Canvas]:
    """A canvas on which whatever leaves by one side comes back by the other."""
    recorder = skia.PictureRecorder()
    yield recorder.beginRecording(skia.Rect(-size, -size, 2 * size, 2 * size))
    picture = recorder.finishRecordingAsPicture()
    for x, y in product((-size, 0, size), repeat=2):
        with placed(sheet.canvas, x, y):
            sheet.canvas.drawPicture(picture)


def mix(start: Colour | float, end: Colour | float, share: Field | float) -> Field:
    return np.asarray(start) * (1 - share) + np.asarray(end) * share


def ease(value: Field | float, start: float, end: float) -> Field:
    """0 at the start, 1 at the end, and a smooth step between."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def noise(random: Random, shape: tuple[int, int], grain: float | Point) -> Field:
    """Seamless noise of mean 0 and deviation 1, with blobs of about `grain` pixels."""
    spectrum = ndimage.fourier_gaussian(np.fft.fft2(random.normal(size=shape)), grain)
    field = np.fft.ifft2(spectrum).real
    return (field - field.mean()) / field.std()


def relief(height: Field) -> Field:
    """The light that a seamless height field catches from above and a little to the left."""
    down = np.roll(height, -1, 0) - np.roll(height, 1, 0)
    right = np.roll(height, -1, 1) - np.roll(height, 1, 1)
    return down + 0.5 * right


def scatter(random: Random, count: int, size: float) -> Field:
    """Points spread evenly, but in no rows, over a square that wraps round."""
    points = random.uniform(0, size, (1, 2))
    while len(points) < count:
        candidates = random.uniform(0, size, (14, 2))
        gaps = (candidates[:, None] - points + size / 2) % size - size / 2
        loneliest = np.linalg.norm(gaps, axis=2).min(axis=1).argmax()
        points = np.vstack([points, candidates[loneliest]])
    return points


def picture(pixels: Field, step: int = 1) -> Image.Image:
    """Rounding to a coarser step makes a PNG file much smaller."""
    return Image.fromarray(np.clip(np.round(pixels / step) * step, 0, 255).astype(np.uint8))
