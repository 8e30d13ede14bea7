"""What people call the things that files and the API know by identifiers.

The bundled theme's manifest is the one source. This does not need pygame.
"""

import json
from functools import cache
from pathlib import Path

GAME = "Glowhedge"
RESOURCES = Path(__file__).resolve().parent.parent / "resources"
THEME_FOLDER = RESOURCES / "theme"
_MANIFEST = THEME_FOLDER / "theme.json"


def name_of(identifier: str) -> str:
    """Give a name, such as "Bram" for `blinky`. A new hunter goes by its identifier."""
    return _section("names").get(identifier, identifier)


def note_of(identifier: str) -> str:
    """Give the sentence that explains a thing, such as `charm.wisp`."""
    return _section("notes")[identifier]


def area_names() -> list[str]:
    """The palettes that a level may ask for."""
    return [name for name in _section("palettes") if name != "high_contrast"]


def map_title(name: str) -> str:
    """Give a title, such as "Lantern Walk" for `new-map`. Other maps go by their own names."""
    return _section("maps").get(name, name)


def map_called(title: str) -> str:
    """The reverse of `map_title`."""
    return next((name for name, its in _section("maps").items() if its == title), title)


def loosely(name: str) -> str:
    """Drop a typed name's letter case and whatever parts its words, so it can be compared."""
    return "".join(char for char in name.casefold() if char not in " -_")


@cache
def _section(key: str) -> dict[str, str]:
    return dict(json.loads(_MANIFEST.read_bytes())[key])
