"""Speed and memory, each figure beside a baseline from the same run: `python -m benchmarks`."""

import os

# Off screen and silent, unless the caller names a driver.
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
