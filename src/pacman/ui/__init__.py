"""The window: the only package that imports pygame."""

import os
import sys


def _import_pygame_quietly() -> None:
    """pygame greets on import, and tries `pkg_resources`, which is slow and prints a warning."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    hide = "pkg_resources" not in sys.modules
    if hide:
        sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    try:
        import pygame  # noqa: F401
    finally:
        if hide:
            del sys.modules["pkg_resources"]


_import_pygame_quietly()
