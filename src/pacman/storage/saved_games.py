"""Games that were put down, to be taken up again. Each is a replay so far, in a file of its own.

No file is ever written twice, so running copies need no lock and cannot undo each other's saves.
"""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pacman.files.atomic import write_atomically
from pacman.files.reading import patiently, reason
from pacman.storage.digest import compact_json, digest
from pacman.storage.home import Home, set_aside
from pacman.storage.replay_format import FORMAT_VERSION as REPLAY_VERSION
from pacman.storage.replay_format import MAX_BYTES, RULES_VERSION
from pacman.storage.store import NewerFormat, Store

if TYPE_CHECKING:
    from pacman.storage.replay import Replay

FORMAT = "pacman-saved-game"
FORMAT_VERSION = 1
_SUFFIX = ".save"


class Circumstances(NamedTuple):
    """What a replay does not say about its game."""

    game: str
    """An id that stays the same however often the game is saved."""
    keeps_seed: bool = False
    practice: bool = False
    slowed: bool = False
    daily: bool = False
    pack_path: str = ""
    pack_key: str = ""
    level_key: str = ""
    """With the two before it, where a level's medals belong."""
    computer_seat: int = 0
    """The seat that the computer has, counted from 1, or 0 for none."""


class SavedGame(NamedTuple):
    path: Path
    circumstances: Circumstances
    date: str
    """As in 2026-12-25."""
    title: str
    level: int
    score: int
    recording: bytes

    def replay(self) -> Replay:
        """Raises `InvalidFile`."""
        from pacman.storage.replay_file import decode_replay  # The first menu can do without.

        return decode_replay(self.recording, str(self.path))


class SavedGames(Store):
    """A fault in reading becomes a notice."""

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._folder = home.saved_games

    def all(self) -> list[SavedGame]:
        """The newest first."""
        return [game for path in self._paths()[::-1] if (game := self._read(path))]

    def save(self, replay: Replay, circumstances: Circumstances, title: str) -> Path:
        """Raises `OSError`, or `Unrecordable` for a game beyond the limits of a replay."""
        from pacman.storage.replay_file import encode_replay

        content = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            **circumstances._asdict(),
            "date": time.strftime("%Y-%m-%d"),
            "title": title,
            "replay": json.loads(encode_replay(replay)),
        }
        self._folder.mkdir(parents=True, exist_ok=True)
        # A number orders them, because the clock may have been set back.
        number = 1 + max(map(_number, self._paths()), default=0)
        path = self._folder / f"{number}-{os.urandom(4).hex()}{_SUFFIX}"
        write_atomically(path, compact_json({**content, "digest": digest(content)}) + b"\n")
        return path

    def discard(self, path: Path) -> None:
        try:
            patiently(lambda: path.unlink(missing_ok=True))
        except OSError as error:
            self._tell(f"The saved game {path.name} cannot be removed: {reason(error)}.")

    def set_aside(self, path: Path, why: str = "was damaged") -> None:
        try:
            with suppress(FileNotFoundError):  # Another running copy was quicker.
                kept = set_aside(path)
                self._tell(f"A saved game {why}, and is kept aside as {kept.name}.")
        except OSError as error:
            self._tell(f"The saved game {path.name} {why}, and cannot be moved: {reason(error)}.")

    def _paths(self) -> list[Path]:
        try:
            paths = [path for path in self._folder.iterdir() if path.suffix == _SUFFIX]
            return sorted(filter(Path.is_file, paths), key=lambda path: (_number(path), path))
        except OSError:
            return []

    def _read(self, path: Path) -> SavedGame | None:
        try:
            with patiently(lambda: path.open("rb")) as file:
                data = file.read(2 * MAX_BYTES)
            return _parse(path, data)
        except FileNotFoundError:
            pass
        except OSError as error:
            self._tell(f"The saved game {path.name} cannot be read: {reason(error)}.")
        except NewerFormat:
            self._tell("A saved game is from a newer version, and is left untouched.")
        except (ValueError, RecursionError):
            self.set_aside(path)
        return None


def _number(path: Path) -> int:
    digits = path.name.partition("-")[0]
    return int(digits) if digits.isdecimal() and len(digits) < 20 else 0


def _parse(path: Path, data: bytes) -> SavedGame:
    """The replay's own values are checked when the game is taken up."""
    content = json.loads(data)
    if _value(content, "format", str) != FORMAT:
        raise ValueError("format")
    if _value(content, "version", int) > FORMAT_VERSION:
        raise NewerFormat
    if content.pop("digest", None) != digest(content):
        raise ValueError("digest")
    replay = _value(content, "replay", dict)
    if (
        _value(replay, "version", int) > REPLAY_VERSION
        or _value(replay, "rules", int) > RULES_VERSION
    ):
        raise NewerFormat
    state, defaults = _value(replay, "final_state", dict), Circumstances._field_defaults
    return SavedGame(
        path,
        Circumstances(
            _value(content, "game", str),
            **{key: _value(content, key, type(defaults[key])) for key in defaults.keys() & content},
        ),
        _value(content, "date", str),
        _value(content, "title", str),
        _value(state, "level", int),
        _value(state, "score", int),
        compact_json(replay),
    )


def _value(content: object, key: str, kind: type) -> Any:  # noqa: ANN401
    if not isinstance(content, dict) or type(content.get(key)) is not kind:
        raise ValueError(key)
    return content[key]
