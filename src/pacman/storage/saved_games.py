"""Games that were put down, to be taken up again. Each is a replay so far, in a file of its own.

No file is ever written twice. A game that is being played is locked, and is offered nowhere else.
"""

import json
import os
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import AliasPath, BaseModel, ConfigDict, Field

from pacman.engine.game import Phase
from pacman.model.problem import InvalidFile
from pacman.storage.envelope import Envelope, NewerFormat, Unreadable, compact_json, digest
from pacman.storage.home import Home, set_aside
from pacman.storage.replays.file import ENVELOPE as REPLAY_ENVELOPE
from pacman.storage.replays.file import MAX_BYTES, decode_replay, encode_replay
from pacman.storage.replays.replay import Replay
from pacman.storage.store import Store
from pacman.system.atomic import write_atomically
from pacman.system.lock import is_locked, locked_until_closed
from pacman.system.reading import Stamp, patiently, read_bytes, reason, stamp_of

ENVELOPE = Envelope(2, "pacman-saved-game")
"""Version 1 had neither `automatic` nor `seats`. Their defaults stand in."""
MOST_AUTOSAVES = 5
"""Only a crash leaves an autosave behind, so there are seldom so many."""
_SUFFIX = ".save"
_PATIENCE_SECONDS = 0.25
"""Another copy's menu takes a game's lock for an instant, to see whether it is free."""
_MAX_BYTES = 2 * MAX_BYTES


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)


class SeatedDevice(_Strict):
    """A half of the keyboard, or a pad, steers for a seat."""

    seat: int = Field(ge=0, le=1)
    kind: Literal["letters", "arrows", "pad"]
    model: str = ""
    number: int = 0
    """The pad's number among those plugged in tells two of one model apart."""


class SaveMetadata(_Strict):
    """The metadata holds what a replay does not say about its game."""

    game: str
    """An id that stays the same however often the game is saved."""
    keeps_seed: bool = False
    practice: bool = False
    slowed: bool = False
    daily: bool = False
    pack_path: str = ""
    pack_key: str = ""
    level_key: str = ""
    """The pack's path and the two keys say where a level's medals belong."""
    computer_seat: int = 0
    """The seat that the computer has, counted from 1, or 0 for none."""
    seats: list[SeatedDevice] = []
    automatic: bool = False
    """Whether only autosaves have been made of this game."""


class SavedGame(_Strict):
    """The menu shows this much of a file. The rest is checked when the game is taken up."""

    path: Path
    metadata: SaveMetadata
    date: str
    """The date is written as in 2026-12-25."""
    title: str
    level: int = Field(validation_alias=AliasPath("replay", "final_state", "level"))
    score: int = Field(validation_alias=AliasPath("replay", "final_state", "score"))
    phase: Phase = Field(validation_alias=AliasPath("replay", "final_state", "phase"), strict=False)

    @property
    def is_over(self) -> bool:
        """A game that is over is kept until its result is stored."""
        return self.phase in (Phase.WON, Phase.GAME_OVER)

    @property
    def is_autosave(self) -> bool:
        return self.metadata.automatic and not self.is_over

    @property
    def is_saved_by_player(self) -> bool:
        return not (self.metadata.automatic or self.is_over)

    def replay(self) -> Replay:
        """Read the game's replay. Raises `InvalidFile`."""
        try:
            recording = compact_json(ENVELOPE.read(read_bytes(self.path, _MAX_BYTES))["replay"])
        except (Unreadable, NewerFormat) as error:
            raise InvalidFile.because(self.path, "its file has been changed") from error
        return decode_replay(recording, str(self.path), lead="")


class SavedGames(Store):
    """A fault in reading becomes a notice."""

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._folder = home.saved_games
        self._known: dict[tuple[Path, Stamp | None], SavedGame] = {}
        """A run through a large pack takes a while to read."""

    def all(self) -> list[SavedGame]:
        """List the games that no window holds, the newest first."""
        return [it for it in self._on_disk() if not is_locked(self._lock_path(it.metadata.game))]

    def latest_of(self, saved: SavedGame) -> SavedGame | None:
        """Find the same game as it is saved now, unless it has ended or a window holds it."""
        return next((it for it in self.all() if it.metadata.game == saved.metadata.game), None)

    def take(self, saved: SavedGame) -> "Slot | None":
        """Take a game up, unless another window holds it, or has saved it again or ended it."""
        slot = Slot(self, saved.metadata.game, saved.path)
        try:
            slot.hold()
        except TimeoutError:
            return None
        except OSError:
            pass  # In a folder that cannot be written, no window can change the game either.
        if saved.path.exists():
            return slot
        slot.release()
        return None

    def lock(self, game: str) -> ExitStack:
        """Lock a game against other windows. Raises `OSError`."""

        def is_saved() -> bool:
            return any(each.metadata.game == game for each in self._on_disk())

        self._folder.mkdir(parents=True, exist_ok=True)
        return locked_until_closed(self._lock_path(game), is_saved, _PATIENCE_SECONDS)

    def save(self, replay: Replay, metadata: SaveMetadata, title: str) -> Path:
        """Write a new file. Raises `OSError`, or `Unrecordable` beyond a replay's limits."""
        content = {
            **metadata.model_dump(),
            "date": time.strftime("%Y-%m-%d"),
            "title": title,
            "replay": json.loads(encode_replay(replay)),
        }
        self._folder.mkdir(parents=True, exist_ok=True)
        # A number orders them, because the clock may have been set back.
        number = 1 + max(map(_number, self._paths()), default=0)
        path = self._folder / f"{number}-{os.urandom(4).hex()}{_SUFFIX}"
        write_atomically(path, compact_json(ENVELOPE.wrap(content)) + b"\n")
        return self._remember(path, content).path

    def discard_old_autosaves(self) -> None:
        for game in [each for each in self.all() if each.is_autosave][MOST_AUTOSAVES:]:
            self.forget(game)

    def forget(self, saved: SavedGame) -> None:
        """Remove a game, unless a window has taken it up meanwhile."""
        if slot := self.take(saved):
            slot.clear()

    def discard(self, path: Path) -> None:
        try:
            patiently(lambda: path.unlink(missing_ok=True))
        except OSError as error:
            self.tell(f"The saved game {path.name} cannot be removed: {reason(error)}.")

    def set_aside(self, path: Path, why: str = "was damaged") -> None:
        try:
            with suppress(FileNotFoundError):  # Another running copy was quicker.
                kept = set_aside(path)
                self.tell(f"A saved game {why}, and is kept aside as {kept.name}.")
        except OSError as error:
            self.tell(f"The saved game {path.name} {why}, and cannot be moved: {reason(error)}.")

    def _on_disk(self) -> list[SavedGame]:
        return [game for path in self._paths()[::-1] if (game := self._read(path))]

    def _lock_path(self, game: str) -> Path:
        """The id comes from a file, so it may be any text."""
        return self._folder / digest(game)[:16]

    def _paths(self) -> list[Path]:
        try:
            paths = [path for path in self._folder.iterdir() if path.suffix == _SUFFIX]
            return sorted(filter(Path.is_file, paths), key=lambda path: (_number(path), path))
        except OSError:
            return []

    def _remember(self, path: Path, content: dict[str, Any]) -> SavedGame:
        game = SavedGame.model_validate({**content, "path": path, "metadata": content})
        self._known[path, stamp_of(path)] = game
        return game

    def _read(self, path: Path) -> SavedGame | None:
        if known := self._known.get((path, stamp_of(path))):
            return known
        try:
            with patiently(lambda: path.open("rb")) as file:
                content = ENVELOPE.read(file.read(_MAX_BYTES))
            REPLAY_ENVELOPE.check_not_newer(content.get("replay"))
            return self._remember(path, content)
        except FileNotFoundError:
            pass
        except OSError as error:
            self.tell(f"The saved game {path.name} cannot be read: {reason(error)}.")
        except NewerFormat:
            self.tell("A saved game is from a newer version, and is left untouched.")
        except ValueError:
            self.set_aside(path)
        return None


class Slot:
    """A slot is one game's place among the saved games. Its window holds it until it lets go.

    A game has one file at most. Each save writes a new one, and then removes the one before.
    """

    def __init__(self, store: SavedGames, game: str, file: Path | None = None) -> None:
        self._store, self._game, self._file = store, game, file
        self._lock: ExitStack | None = None

    def hold(self) -> None:
        """Lock the game, if this slot has not yet done so. Raises `OSError`."""
        self._lock = self._lock or self._store.lock(self._game)

    def write(self, replay: Replay, metadata: SaveMetadata, title: str) -> None:
        """Save the game. After an `OSError` or `Unrecordable`, the earlier file is still there."""
        self.hold()
        earlier, self._file = self._file, self._store.save(replay, metadata, title)
        if earlier:
            self._store.discard(earlier)
        elif metadata.automatic:
            self._store.discard_old_autosaves()

    def clear(self) -> None:
        """Remove the game's file, as there is nothing to come back to any more."""
        if self._file:
            self._store.discard(self._file)
            self._file = None
        self.release()

    def release(self) -> None:
        """Any window may now continue the game."""
        if self._lock:
            self._lock.close()
            self._lock = None


def _number(path: Path) -> int:
    digits = path.name.partition("-")[0]
    return int(digits) if digits.isdecimal() and len(digits) < 20 else 0
