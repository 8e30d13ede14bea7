"""Whether another package has brought a plug-in."""

import os
import sys
from contextlib import suppress

ENTRY_POINT_GROUP = "pacman.plugins"


def any_installed() -> bool:
    """A quick look. `importlib.metadata`, or even a `Path` each, would delay the first frame."""
    for folder in sys.path:
        with suppress(OSError):
            for name in os.listdir(folder or "."):  # noqa: PTH208
                if name.endswith((".dist-info", ".egg-info")) and _lists_one(folder or ".", name):
                    return True
    return False


def _lists_one(folder: str, package: str) -> bool:
    try:
        with open(f"{folder}/{package}/entry_points.txt", "rb") as listed:  # noqa: PTH123
            return ENTRY_POINT_GROUP.encode() in listed.read()
    except OSError:
        return False
