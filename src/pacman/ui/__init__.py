"""The window: the only package that imports pygame."""

import os
import sys

_UNUSED_BY_THE_GAME = "pkg_resources", "numpy"
"""pygame loads these where they are installed. Both are slow, and the first prints a warning."""


def _import_pygame_lightly() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    hidden = [name for name in _UNUSED_BY_THE_GAME if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]


_import_pygame_lightly()
