"""Turns a drawing into a small PNG that holds one row of frames."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from art.pen import Pen

CREATURE_SIZE = 192
THING_SIZE = 128
BLEED = 6  # pixels of colour under the transparent edge


@dataclass(frozen=True)
class Strip:
    """`draw` gets a pen and the phase, which runs from 0 up to but not including 1."""

    draw: Callable[[Pen, float], None]
    frames: int
    size: int = CREATURE_SIZE

    def image(self) -> Image.Image:
        frames = []
        for index in range(self.frames):
            pen = Pen(self.size)
            self.draw(pen, index / self.frames)
            frames.append(_bled(pen.pixels()))
        return _with_palette(np.hstack(frames))


def still(draw: Callable[[Pen], None]) -> Strip:
    def boldly(pen: Pen, _phase: float) -> None:
        pen.ink_width = 6.5  # things are shown smaller than creatures
        draw(pen)

    return Strip(boldly, 1, THING_SIZE)


def _bled(pixels: np.ndarray) -> np.ndarray:
    """Spread colour under the transparent pixels, where plain scaling would mix in black."""
    size = len(pixels)
    known = pixels[..., 3] > 12  # fainter pixels have lost their colour to rounding
    colour = pixels[..., :3] * known[..., None].astype(float)
    for _ in range(BLEED):
        padded = np.pad(np.dstack([colour, known]), ((1, 1), (1, 1), (0, 0)))
        near = sum(padded[y : y + size, x : x + size] for y in range(3) for x in range(3))
        fresh = ~known & (near[..., 3] > 0)
        colour[fresh] = near[fresh][:, :3] / near[fresh][:, 3:]
        known |= fresh
    if known.any():
        colour[~known] = np.median(colour[known & (pixels[..., 3] < 255)], axis=0)
    return np.dstack([colour.round().astype(np.uint8), pixels[..., 3]])


def _with_palette(pixels: np.ndarray) -> Image.Image:
    """Clear, translucent and opaque pixels get their own colours, so that each stays so."""
    alpha = pixels[..., 3]
    pixels[alpha < 4, 3] = 0
    indices = np.zeros(alpha.shape, np.uint8)
    palette: list[np.ndarray] = []
    for chosen, count in ((alpha == 0, 6), ((alpha > 0) & (alpha < 255), 56), (alpha == 255, 110)):
        if chosen.any():
            colours, nearest = _cluster(pixels[chosen], count)
            indices[chosen] = nearest + len(palette)
            palette += list(colours)
    image = Image.fromarray(indices)
    image.putpalette(np.array(palette, np.uint8).tobytes(), "RGBA")
    return image


def _cluster(pixels: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """K-means, seeded with colours far apart: the colours, and each pixel's index among them."""
    packed, inverse, uses = np.unique(
        pixels.view(np.uint32).ravel(), return_inverse=True, return_counts=True
    )
    colours = packed.view(np.uint8).reshape(-1, 4).astype(float)
    gaps, seeds = np.full(len(colours), 1e6), []
    while len(seeds) < count and gaps.any():
        seeds.append(colours[np.argmax(gaps * np.sqrt(uses))])
        gaps = np.minimum(gaps, ((colours - seeds[-1]) ** 2).sum(axis=1))
    centres = np.array(seeds)
    for _ in range(4):
        nearest = ((centres**2).sum(axis=1) - 2 * colours @ centres.T).argmin(axis=1)
        totals = np.zeros_like(centres)
        np.add.at(totals, nearest, colours * uses[:, None])
        centres = (totals / np.bincount(nearest, uses, len(centres)).clip(1)[:, None]).round()
    return centres, nearest[inverse]
