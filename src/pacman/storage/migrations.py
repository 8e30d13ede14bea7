"""All that serves the data of releases 2.0 and 3.0. Their rows and files are never rewritten."""

import json
from collections.abc import Callable
from contextlib import suppress

from pacman.content.config.loading import Config
from pacman.content.names import map_called
from pacman.model.problem import InvalidFile
from pacman.storage.database import TEXT
from pacman.storage.envelope import digest
from pacman.storage.fingerprints import KEY_LENGTH, LevelKey, keys_of, level_digest
from pacman.system.reading import LINE_END, read_text

_GENTLE = "Gentle on "
"""Release 2.0 stored a game of Gentle as a classic pack, called this and the map's title."""
IS_FORMER_ROW = f"replace(mode, 'classic', 'gentle') = its_mode AND map GLOB '{_GENTLE}*'"
"""This SQL finds the scores of such a game, for the table whose mode is `its_mode`."""
FORMER_DAILY_NAMES = {"garden": "Maze of the day"}
"""Release 2.0 had another game of the day. Its tables go by their mode."""
_FIGURES = {"pacman_speed", "ghost_speed", "mode_lengths", "goal", "dark", "par"}


def table_today(mode: str, map: str) -> tuple[str, str]:
    """Give the mode and the map that a stored score counts for now."""
    if mode.startswith("classic") and map.startswith(_GENTLE):
        return mode.replace("classic", "gentle"), map_called(map.removeprefix(_GENTLE))
    return mode, map


def ended_in_earlier_release(execute: Callable[..., list[object]], game: str) -> bool:
    """Both releases noted only that a game had ended, and not which score was its own."""
    execute("CREATE TABLE IF NOT EXISTS counted (game TEXT PRIMARY KEY)")
    return bool(execute(f"SELECT 1 FROM counted WHERE game = {TEXT}", game))


def replay_today(mode: str, pack: str, maps: int) -> tuple[str, str]:
    """Give the mode and the pack that a stored replay with so many maps has now."""
    is_gentle = mode == "classic" and pack.startswith(_GENTLE) and maps == 1
    return ("gentle", "") if is_gentle else (mode, pack)


# Release 2.0 kept medals by the pack's name and author, and by the map's text. They are found by
# the replay in their row, or else by an unchanged pack.


def successor(key: LevelKey, replay: bytes) -> LevelKey:
    """Today's key for a row of release 2.0, or the same key if its replay cannot tell."""
    try:
        content = json.loads(replay)
        run = level_digest(digest(content["maps"][0]["rows"]), content["tuning"]["levels"][0])
    except (ValueError, LookupError, TypeError, AttributeError):
        return key
    return LevelKey("", run + key.level[KEY_LENGTH:])


def former_keys(config: Config) -> list[LevelKey]:
    """Give the keys that release 2.0 gave this pack's levels."""
    digests = []
    for number, level in enumerate(config.levels, 1):
        text = ""
        with suppress(InvalidFile):
            text = read_text(config.map_file(number))
        lines = "\n".join(line.rstrip() for line in LINE_END.split(text)).strip("\n")
        figures = level.model_dump(include=_FIGURES, exclude_none=True)
        digests.append(_former_digest([lines, figures]))
    return keys_of(digests, _former_digest([config.title, config.author or ""]))


def _former_digest(value: object) -> str:
    return digest(value, sort_keys=True, spaced=True)[:KEY_LENGTH]
