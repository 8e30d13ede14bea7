"""What people call the things that files and the API know by identifiers.

The bundled theme's manifest is the one source. This does not need pygame.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, cast

GAME = "Glowhedge"
RESOURCES = Path(__file__).resolve().parent.parent / "resources"
THEME_FOLDER = RESOURCES / "theme"
MANIFEST, HIGH_CONTRAST = "theme.json", "high_contrast"
Manifest = Mapping[str, Any]


def name_of(identifier: str) -> str:
    """Give a name, such as "Bram" for `blinky`. A new hunter goes by its identifier."""
    return _words("names").get(identifier, identifier)


def note_of(identifier: str) -> str:
    """Give the sentence that explains a thing, such as `charm.wisp`."""
    return _words("notes")[identifier]


def area_names() -> list[str]:
    """The palettes that a level may ask for."""
    return [name for name in _words("palettes") if name != HIGH_CONTRAST]


def map_title(name: str) -> str:
    """Give a title, such as "Lantern Walk" for `new-map`. Other maps go by their own names."""
    return _words("maps").get(name, name)


def map_called(title: str) -> str:
    """The reverse of `map_title`."""
    return next((name for name, its in _words("maps").items() if its == title), title)


def loosely(name: str) -> str:
    """Drop a typed name's letter case and whatever parts its words, so it can be compared."""
    return "".join(char for char in name.casefold() if char not in " -_")


@cache
def own_manifest() -> Manifest:
    manifest: Manifest = json.loads((THEME_FOLDER / MANIFEST).read_bytes())
    return manifest


def _words(table: str) -> Mapping[str, str]:
    return cast(Mapping[str, str], own_manifest()[table])
