"""What makes the command's own process start quickly and quietly. No import does this for it."""

import gc
import os
import sys
import warnings
from collections.abc import Sequence
from importlib.machinery import BuiltinImporter, PathFinder

_WINDOW_COMMANDS = "play", "edit"
_UNUSED_BY_THE_GAME = "pkg_resources", "numpy"
"""pygame loads these where they are installed. Both are slow, and the first prints a warning."""


def quieten_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    warnings.filterwarnings("ignore", module="pygame.pkgdata")


def _do_without_openssl() -> None:
    """It takes 4 MB, and the game needs only SHA-256, which most Pythons also have built in."""
    own = "_md5", "_sha1", "_sha3", "_sha2" if sys.version_info >= (3, 12) else "_sha256"
    if all(BuiltinImporter.find_spec(name) or PathFinder.find_spec(name) for name in own):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


def head_start(argv: Sequence[str]) -> None:
    """What a command with a window does before all else. `ui.launch` takes it from there."""
    if not _opens_window(argv):
        return
    gc.disable()  # Imports leave no garbage, and looking for some takes a tenth of the start.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Or it searches every package.
    preload_pygame()
    from pacman.ui import first_pictures

    if not argv:
        first_pictures.for_menu()
    elif argv[0] == "play":
        first_pictures.for_game()


def _opens_window(argv: Sequence[str]) -> bool:
    return not argv or (argv[0] in _WINDOW_COMMANDS and not {"-h", "--help"} & set(argv))


def preload_pygame() -> None:
    """It leaves the process without `pygame.surfarray`."""
    quieten_pygame()
    _do_without_openssl()
    hidden = [name for name in _UNUSED_BY_THE_GAME if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]
