"""Records the README's picture: the autopilot plays classic in the real application, off screen.

python tools/make_animation.py
"""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.clock import ticks
from pacman.modes.factory import plan_game
from pacman.play.session import SessionOptions
from pacman.ui.launch import WindowOptions, open_window
from pacman.ui.scenes.menus.routes import Routes

OUTPUT = Path(__file__).resolve().parent.parent / "docs/play.gif"
SEED = 1
SIZE = 880, 550
SKIPPED_TICKS, TICKS = ticks(20), ticks(33)
TICKS_PER_PICTURE, PICTURE_MS = 3, 50
PALETTE_SAMPLES = 12


def begin(go_to: Routes) -> None:
    go_to.games.start(
        SessionOptions(plan_game("classic", MapCatalogue(), seed=SEED), autopilot=True)
    )


def record() -> list[Image.Image]:
    app = open_window(begin, WindowOptions(scale=1))
    pygame.display.set_mode(SIZE)
    pictures = []
    for tick in range(TICKS):
        app.frame(1 / 60)
        if tick >= SKIPPED_TICKS and tick % TICKS_PER_PICTURE == 0:
            window = app.display.surface
            pixels = window.get_buffer().raw
            pictures.append(Image.frombytes("RGB", window.get_size(), pixels, "raw", "BGRX"))
    return pictures


def shared_palette(pictures: list[Image.Image]) -> Image.Image:
    """With one palette for all, a GIF stores only what changes."""
    width, height = pictures[0].size
    strip = Image.new("RGB", (width * PALETTE_SAMPLES, height))
    for place in range(PALETTE_SAMPLES):
        strip.paste(pictures[place * len(pictures) // PALETTE_SAMPLES], (place * width, 0))
    return strip.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", PACMAN_HOME=home)
        pictures = record()
    palette = shared_palette(pictures)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    first.save(OUTPUT, save_all=True, append_images=rest, duration=PICTURE_MS, loop=0)


if __name__ == "__main__":
    main()
