"""Writes and reads a replay as one JSON object, sealed with a digest."""

import os
from pathlib import Path

from pacman.content.limits import MAX_NAME_LENGTH
from pacman.model.problem import InvalidFile
from pacman.modes.mode import Party, Plan
from pacman.storage.envelope import (
    NewerFormat,
    SealBroken,
    Unreadable,
    compact_json,
)
from pacman.storage.fingerprints import plain_rows, plain_tuning
from pacman.storage.home import Home
from pacman.storage.replays.content import (
    ENVELOPE,
    INPUT_KEYS,
    MAX_BYTES,
    MAX_HOURS,
    MAX_LEVEL,
    MAX_MAPS,
    MAX_TICKS,
    RULES_VERSION,
    checked_replay,
)
from pacman.storage.replays.replay import Replay, format_moves
from pacman.system.atomic import make_output_folder, write_output
from pacman.system.reading import MEGABYTE, AnyPath, read_bytes, too_large

_NOT_A_REPLAY = "this is not a replay of this game"


class Unrecordable(ValueError):
    """The game is beyond the limits of a replay file. The message says which."""


def check_length(ticks: int) -> None:
    if ticks > MAX_TICKS:
        raise Unrecordable(
            f"a replay holds {MAX_HOURS} hours of play at most ({MAX_TICKS:,} ticks)"
        )


def encode_replay(replay: Replay) -> bytes:
    """Raises `Unrecordable` for a game that `decode_replay` would refuse."""
    plan = replay.plan
    check_length(replay.ticks)
    if plan.level > MAX_LEVEL:
        raise Unrecordable(f"a replay begins on level {MAX_LEVEL:,} at most")
    if len(plan.mazes) > MAX_MAPS or any(len(maze.name) > MAX_NAME_LENGTH for maze in plan.mazes):
        raise Unrecordable(
            f"a replay holds {MAX_MAPS:,} maps at most, with names of {MAX_NAME_LENGTH} characters"
        )
    additions = {"pack": plan.pack} if plan.pack else {}
    if plan.party is not Party.SOLO:
        additions["party"] = str(plan.party)
    content = {
        "rules": RULES_VERSION,
        "mode": plan.mode.name,
        "seed": plan.seed,
        "level": plan.level,
        "ready": plan.ready,
        "endless_lives": plan.endless_lives,
        "tuning": plain_tuning(plan.played_tuning),
        **additions,
        "maps": _maps(plan),
        **dict(zip(INPUT_KEYS, map(format_moves, replay.inputs), strict=False)),
        "final_state": replay.final_state,
    }
    data = compact_json(ENVELOPE.wrap(content)) + b"\n"
    if len(data) > MAX_BYTES:
        raise Unrecordable(f"a replay holds {MAX_BYTES // MEGABYTE} MB at most")
    return data


def _maps(plan: Plan) -> list[object]:
    """A map that a pack plays again is written as the place where it first stands."""
    first: dict[int, int] = {}
    return [
        first[id(maze)]
        if plan.pack and first.setdefault(id(maze), place) != place
        else {"name": maze.name, "rows": plain_rows(maze)}
        for place, maze in enumerate(plan.mazes)
    ]


def save_replay(path: Path, replay: Replay) -> None:
    """Raises `InvalidFile`, and then any older file is as it was."""
    try:
        data = encode_replay(replay)
    except Unrecordable as error:
        raise InvalidFile.because(path, f"cannot be written: {error}") from error
    write_output(path, data)


def save_last_replay(home: Home, replay: Replay) -> None:
    """The same for the latest game, in the user's folder. A newer release's file is left alone."""
    if _holds_newer_replay(home.last_replay):
        why = f"is not kept: {home.last_replay.name} is from a newer version, and is left untouched"
        raise InvalidFile.because(home.last_replay, why)
    make_output_folder(home.last_replay.parent)
    save_replay(home.last_replay, replay)


def load_replay(path: AnyPath) -> Replay:
    return decode_replay(read_bytes(path, MAX_BYTES), os.fspath(path))


def decode_replay(data: bytes, file: str) -> Replay:
    """Raises `InvalidFile`, in the name of `file`, for anything but a replay that can be played."""
    if len(data) > MAX_BYTES:
        raise too_large(file, MAX_BYTES)
    try:
        return checked_replay(ENVELOPE.read(data))
    except NewerFormat:
        message = "this replay is from a newer version of the game; update to open it"
    except SealBroken:
        message = "this replay was altered or damaged: its digest does not match"
    except (Unreadable, RecursionError):
        was_a_replay = ENVELOPE.format.encode() in data
        message = "this replay is cut short or damaged" if was_a_replay else _NOT_A_REPLAY
    except ValueError as error:
        message = str(error)
    raise InvalidFile.because(file, message)


def _holds_newer_replay(path: Path) -> bool:
    try:
        ENVELOPE.read(read_bytes(path, MAX_BYTES))
    except (NewerFormat, ValueError) as error:
        return isinstance(error, NewerFormat)
    return False
