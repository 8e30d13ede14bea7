"""Paints shapes onto a supersampled picture and turns it into an image that scales cleanly."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor

from art.shapes import Field, Shape, arc, stroke

FRAME_SIZE = 128
SUPERSAMPLING = 2
# The game shrinks frames up to elevenfold, so one of its pixels can reach this far past an edge.
BLEED_DISTANCE = 12
WHITE = "#ffffff"


class Material(NamedTuple):
    light: str
    base: str
    shadow: str


def _rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), dtype=np.float32) / 255


def _sample_positions(length: int) -> Field:
    return (np.arange(length * SUPERSAMPLING, dtype=np.float32) + 0.5) / SUPERSAMPLING - length / 2


class Canvas:
    """A transparent picture whose origin is its centre."""

    def __init__(self, width: int = FRAME_SIZE, height: int = FRAME_SIZE) -> None:
        self.x, self.y = np.meshgrid(_sample_positions(width), _sample_positions(height))
        self._premultiplied = np.zeros((*self.x.shape, 4), dtype=np.float32)

    def fill(self, shape: Shape, colour: str, opacity: float = 1) -> None:
        self._paint(_rgb(colour), self._coverage(shape) * opacity)

    def blend(self, shape: Shape, start: str, end: str, progress: Field) -> None:
        """Fill with a gradient that runs from `start` to `end` as `progress` goes from 0 to 1."""
        share = np.clip(progress, 0, 1)[..., None]
        self._paint(_rgb(start) * (1 - share) + _rgb(end) * share, self._coverage(shape))

    def shade(self, shape: Shape, material: Material, depth: float = 6) -> None:
        """Fill as a solid lit from the upper left, with a shadow `depth` pixels wide."""
        heights = self.y[self._coverage(shape) > 0]
        progress = (self.y - heights.min()) / (np.ptp(heights) * 0.6)
        self.blend(shape, material.light, material.base, progress)
        self.fill(shape.grown(0.2) - shape.moved(-depth * 0.7, -depth), material.shadow)

    def shine(self, x: float, y: float, radius: float, width: float, opacity: float = 0.7) -> None:
        """Add the glint that the light leaves on a ball centred at (x, y)."""
        self.fill(stroke(arc((x, y), radius, 205, 248), width), WHITE, opacity)

    def glow(self, shape: Shape, colour: str, reach: float, opacity: float = 1) -> None:
        strength = np.clip(1 - shape.distance(self.x, self.y) / reach, 0, 1)
        self._paint(_rgb(colour), strength**1.6 * opacity)

    def sampled(self, shape: Shape) -> Shape:
        """A copy that looks its distances up, for a costly shape that is painted many times."""
        table = shape.distance(self.x, self.y)

        def nearest(positions: Field, count: int) -> np.ndarray:
            return np.clip(positions * SUPERSAMPLING + count / 2, 0, count - 1).astype(int)

        return Shape(lambda x, y: table[nearest(y, table.shape[0]), nearest(x, table.shape[1])])

    def to_image(self) -> Image.Image:
        height, width = (length // SUPERSAMPLING for length in self.x.shape)
        blocks = self._premultiplied.reshape(height, SUPERSAMPLING, width, SUPERSAMPLING, 4)
        pixels = blocks.mean(axis=(1, 3))
        alpha = pixels[..., 3:]
        colours = _bleed(pixels[..., :3] / np.maximum(alpha, 1e-6), alpha > 0.5 / 255)
        channels = np.concatenate([colours, alpha], axis=2)
        return Image.fromarray(np.rint(np.clip(channels, 0, 1) * 255).astype(np.uint8))

    def _coverage(self, shape: Shape) -> Field:
        return np.clip(0.5 - shape.distance(self.x, self.y) * SUPERSAMPLING, 0, 1)

    def _paint(self, colour: Field, opacity: Field) -> None:
        alpha = opacity[..., None]
        self._premultiplied *= 1 - alpha
        self._premultiplied[..., :3] += colour * alpha
        self._premultiplied[..., 3:] += alpha


def _sum_of_neighbours(values: Field) -> Field:
    padded = np.pad(values, ((1, 1), (1, 1), (0, 0)))
    return padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]


def _bleed(colours: Field, known: np.ndarray) -> Field:
    """Spread edge colours into transparent pixels, which pygame's scaler averages in too."""
    for _ in range(BLEED_DISTANCE):
        count = _sum_of_neighbours(known.astype(np.float32))
        spread = _sum_of_neighbours(colours * known) / np.maximum(count, 1)
        colours = np.where(known, colours, spread)
        known = known | (count > 0)
    return np.where(known, colours, colours[known[..., 0]].mean(axis=0))


def strip(frames: Sequence[Canvas]) -> Image.Image:
    """The frames side by side."""
    return Image.fromarray(np.hstack([np.asarray(frame.to_image()) for frame in frames]))
