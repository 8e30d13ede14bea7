"""Glowhedge, a maze-chase game. `pacman.__all__`, which `api.py` lists, is the whole public API.

The names are imported when first used, so that `python -m pacman` can first take the working folder
off the path: a student's `random.py` may be there.
"""

from importlib import import_module

# Not from `typing`: under `python -m`, a student's re.py would still be found before Python's own.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from pacman.api import *  # noqa: F403


def __getattr__(name: str) -> object:
    if name == "__all__" or not name.startswith("_"):
        api = import_module("pacman.api")
        if name == "__all__" or name in api.__all__:
            return getattr(api, name)
    raise AttributeError(f"module 'pacman' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(import_module("pacman.api").__all__)
