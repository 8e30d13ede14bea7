"""Whether another package has brought a plug-in."""

import os
import sys
from contextlib import suppress
from pathlib import Path

ENTRY_POINT_GROUP = "pacman.plugins"


def any_installed() -> bool:
    """A quick look, because importing `importlib.metadata` would delay the first frame."""
    for folder in sys.path:
        with suppress(OSError):
            for name in os.listdir(folder or "."):  # noqa: PTH208
                if name.endswith((".dist-info", ".egg-info")):
                    with suppress(OSError):
                        listed = Path(folder, name, "entry_points.txt").read_bytes()
                        if ENTRY_POINT_GROUP.encode() in listed:
                            return True
    return False
