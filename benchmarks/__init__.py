"""Speed and memory, each figure beside a baseline from the same run: `python -m benchmarks`."""

import os

# Off screen and silent, unless the caller names a driver.
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

if (
    "BENCHMARK_ENGINE_ONLY" not in os.environ
):  # `release` also runs on code that has no such module.
    from pacman.cli.startup import preload_pygame

    preload_pygame()  # First, so that pygame is loaded just as the game loads it.
