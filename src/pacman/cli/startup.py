"""What makes the command's own process start quickly and quietly. No import does this for it."""

import gc
import os
import sys
import warnings
from collections.abc import Sequence

_WINDOW_COMMANDS = "play", "edit"
_UNUSED_BY_THE_GAME = "pkg_resources", "numpy"
"""pygame loads these where they are installed. Both are slow, and the first prints a warning."""


def quieten_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    warnings.filterwarnings("ignore", module="pygame.pkgdata")


def preload_pygame(argv: Sequence[str]) -> None:
    """For a command that opens a window. It leaves the process without `pygame.surfarray`."""
    if argv and (argv[0] not in _WINDOW_COMMANDS or "--help" in argv):
        return
    quieten_pygame()
    hidden = [name for name in _UNUSED_BY_THE_GAME if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    gc.disable()  # Imports leave no garbage, and looking for some takes time.
    try:
        import pygame  # noqa: F401
    finally:
        gc.enable()
        for name in hidden:
            del sys.modules[name]
