"""Which level a medal belongs to. It goes by what was played, wherever and however that is kept."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from pacman.content.config.loading import Config
from pacman.content.maps.loading import read_map
from pacman.model.bounds import MAX_LEVELS
from pacman.model.problem import InvalidFile
from pacman.modes.garden.tuning import GardenLevel
from pacman.storage.envelope import digest
from pacman.storage.plain import plain_rows, plain_tuning
from pacman.system.reading import LINE_END, read_text

_LENGTH = 16
_NOT_PLAYED = {"name", "hint", "area", "par"}
_FIGURES_IN_2_0 = {"pacman_speed", "ghost_speed", "mode_lengths", "goal", "dark", "par"}


class LevelKey(NamedTuple):
    pack: str
    """Empty, except in a key of release 2.0."""
    level: str


def played(config: Config, number: int, level: GardenLevel) -> str:
    """A digest of a level's tiles, speeds, times, goal and darkness."""
    tiles = ""
    with suppress(InvalidFile):  # Choosing the level will say what is wrong with it.
        file = config.map_file(number)
        tiles = _tiles(read_text(file), config.legend, os.fspath(file))
    return _played(tiles, plain_tuning(level))


def keys_of(digests: Iterable[str], pack: str = "") -> list[LevelKey]:
    """Levels that are the same in every way still have medals of their own."""
    seen, keys = Counter[str](), []
    for each in digests:
        seen[each] += 1
        keys.append(LevelKey(pack, f"{each}-{seen[each]}"))
    return keys


@lru_cache(maxsize=MAX_LEVELS)
def _tiles(text: str, legend: str | None, file: str) -> str:
    """Without the checks, which take ten times as long as the reading."""
    return digest(plain_rows(read_map(text, legend, file).layout))


def _played(tiles: str, level: Mapping[str, Any]) -> str:
    figures = {name: value for name, value in level.items() if name not in _NOT_PLAYED}
    return digest([tiles, figures], sort_keys=True)[:_LENGTH]


# Release 2.0 went by the pack's name and author, and by the map's text. Its rows are never
# rewritten. They are found by the replay in them, or else by an unchanged pack.


def successor(key: LevelKey, replay: bytes) -> LevelKey:
    """Today's key for a row of release 2.0, or the same key if its replay cannot tell."""
    try:
        content = json.loads(replay)
        run = _played(digest(content["maps"][0]["rows"]), content["tuning"]["levels"][0])
    except (ValueError, LookupError, TypeError, AttributeError):
        return key
    return LevelKey("", run + key.level[_LENGTH:])


def former_keys(config: Config) -> list[LevelKey]:
    """Those that release 2.0 gave this pack's levels."""
    digests = []
    for number, level in enumerate(config.levels, 1):
        text = ""
        with suppress(InvalidFile):
            text = read_text(config.map_file(number))
        lines = "\n".join(line.rstrip() for line in LINE_END.split(text)).strip("\n")
        figures = level.model_dump(include=_FIGURES_IN_2_0, exclude_none=True)
        digests.append(_former_digest([lines, figures]))
    return keys_of(digests, _former_digest([config.title, config.author or ""]))


def _former_digest(value: object) -> str:
    return digest(value, sort_keys=True, spaced=True)[:_LENGTH]
