"""Maps and tunings as plain JSON values, and the keys that are made of those.

Replays, score tables and medals all rely on this very form.
"""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from pacman.content.config.loading import Config
from pacman.content.maps.legends import ASCII, known_cells
from pacman.content.maps.loading import read_map
from pacman.content.wording import quoted
from pacman.model.bounds import MAX_LEVELS
from pacman.model.cell import Cell, Rows
from pacman.model.layout import Layout
from pacman.model.problem import InvalidFile
from pacman.modes.pack_levels import PackLevel
from pacman.storage.envelope import digest
from pacman.strategy.roster import BUILT_IN, GHOST_NAME
from pacman.system.reading import read_text

_CHARACTERS = {
    cell: characters[0]
    for cell, characters in ASCII.characters.items()
    if cell in ASCII.fixed or cell in BUILT_IN
}
_WORD = re.compile(rf"\{{{GHOST_NAME}\}}|.", re.DOTALL)


def plain_rows(layout: Layout) -> list[str]:
    """Spell a layout's rows in one way, however the map's own file spelled them."""
    return layout.spelled(_word)


def cells_of(rows: Iterable[str]) -> Rows:
    """Undo `plain_rows`. Raises `ValueError` for what that cannot have written here."""
    cells = {_word(cell): cell for cell in known_cells()}
    words = [_WORD.findall(row) if "{" in row else row for row in rows]
    unknown = sorted(set().union(*words) - cells.keys())
    if hunters := [word[1:-1] for word in unknown if len(word) > 1]:
        raise ValueError(
            f"it needs the hunter{'s' * (len(hunters) > 1)} {quoted(hunters)}; "
            "give the plug-in with --plugin FILE.py, or install it"
        )
    if unknown:
        raise ValueError(f"{unknown[0]!r} stands for no cell")
    return tuple(tuple(map(cells.__getitem__, row)) for row in words)


def _word(cell: Cell) -> str:
    """A plug-in's ghost goes by its name, because its letter is the plug-in's to change."""
    return _CHARACTERS.get(cell) or f"{{{cell}}}"


def plain_tuning(value: Any) -> Any:  # noqa: ANN401
    """Turn a tuning, or any part of one, into JSON values. Records keep their fields' names.

    A field that is None is left out, so a new one changes no fingerprint and no medal's key.
    """
    if isinstance(value, int | str):
        return value
    if is_dataclass(value):
        value = vars(value)
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {str(key): plain_tuning(part) for key, part in value.items() if part is not None}
    return [plain_tuning(part) for part in value]


KEY_LENGTH = 16
_NOT_PLAYED = {"name", "hint", "area", "par"}


class LevelKey(NamedTuple):
    """A key names a medal's level. It goes by what was played, wherever that is kept."""

    pack: str
    """The pack is empty, except in a key from `migrations.former_keys`."""
    level: str


def played(config: Config, number: int, level: PackLevel) -> str:
    """Digest a level's tiles, speeds, times, goal and darkness."""
    tiles = ""
    with suppress(InvalidFile):  # Choosing the level will say what is wrong with it.
        file = config.map_file(number)
        tiles = _tiles(read_text(file), config.legend, os.fspath(file))
    return level_digest(tiles, plain_tuning(level))


def keys_of(digests: Iterable[str], pack: str = "") -> list[LevelKey]:
    """Levels that are the same in every way still have medals of their own."""
    seen, keys = Counter[str](), []
    for each in digests:
        seen[each] += 1
        keys.append(LevelKey(pack, f"{each}-{seen[each]}"))
    return keys


@lru_cache(maxsize=MAX_LEVELS)
def _tiles(text: str, legend: str | None, file: str) -> str:
    """Digest a map's tiles without the checks, which take ten times as long as the reading."""
    return digest(plain_rows(read_map(text, legend, file).layout))


def level_digest(tiles: str, level: Mapping[str, Any]) -> str:
    figures = {name: value for name, value in level.items() if name not in _NOT_PLAYED}
    return digest([tiles, figures], sort_keys=True)[:KEY_LENGTH]
