"""Writes and reads a replay as one JSON object, sealed with a digest.

Anyone can work out a digest, so each value is checked. docs/formats.md says when a version changes.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from pacman.content.limits import MAX_NAME_LENGTH, MAX_SIDE
from pacman.content.maps.playability import wrong_counts
from pacman.content.wording import excerpt
from pacman.engine.game import Phase
from pacman.model.bounds import MAX_LEVELS
from pacman.model.clock import ticks
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile
from pacman.modes.factory import mode_for
from pacman.modes.mode import Mode, Party, Plan
from pacman.storage.envelope import (
    Envelope,
    NewerFormat,
    SealBroken,
    Unreadable,
    compact_json,
)
from pacman.storage.fingerprints import cells_of, plain_rows, plain_tuning
from pacman.storage.home import Home
from pacman.storage.migrations import replay_today
from pacman.storage.replays.replay import InputLog, Replay, format_moves, parse_moves
from pacman.system.atomic import make_output_folder, write_output
from pacman.system.jobs import in_steps
from pacman.system.reading import MEGABYTE, AnyPath, read_bytes, too_large

RULES_VERSION = 2
"""The version rises when the same plan and inputs would give another game."""

ENVELOPE = Envelope(2, "pacman-replay", RULES_VERSION)
INPUT_KEYS = "inputs", "inputs2"
"""Each seat's inputs are stored under one of these keys."""

MAX_BYTES = 48 * MEGABYTE
"""A file has room for the maps of the largest pack, and for the longest game in it."""
MAX_HOURS = 10
MAX_TICKS = ticks(MAX_HOURS * 60 * 60)
MAX_LEVEL = 1_000_000
MAX_MAPS = MAX_LEVELS

Positive = Annotated[int, Field(ge=1)]
Count = Annotated[int, Field(ge=0, lt=2**63)]
Row = Annotated[str, Field(min_length=1, max_length=MAX_SIDE * 40)]  # A cell may be a name.


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class _Map(_Strict):
    name: str
    rows: list[Row] = Field(min_length=1, max_length=MAX_SIDE)


class _FinalState(_Strict):
    """This part of a state line is shown before the replay is played."""

    tick: int = Field(ge=0, le=MAX_TICKS)
    phase: Phase = Field(strict=False)
    level: Count
    score: Count
    lives: Count


class _Content(_Strict):
    version: Positive
    rules: Positive
    mode: str
    seed: int
    level: int = Field(ge=1, le=MAX_LEVEL)
    ready: bool
    endless_lives: bool
    tuning: dict[str, Any]
    pack: str = ""
    maps: list[Any] = Field(max_length=MAX_MAPS)
    party: Party = Field(Party.SOLO, strict=False)
    inputs: str
    inputs2: str | None = None
    final_state: _FinalState


def checked_replay(content: dict[str, Any]) -> Replay:
    """Make a replay of a file's content. A `ValueError` names the first value that is wrong."""
    with _checking():
        stored = _Content.model_validate(content)
    stored.mode, stored.pack = replay_today(stored.mode, stored.pack, len(stored.maps))
    with _checking("mode"):
        mode = mode_for(excerpt(stored.mode))
    with _checking("tuning"):
        tuning = _adapter(mode).validate_json(json.dumps(stored.tuning), strict=True)
    with _checking("maps"):
        mazes = _mazes(stored.maps, mode)
    with _checking("pack"):
        _check_name(stored.pack)
    with _checking("level"):
        plan = Plan(
            mode,
            mazes,
            tuning,
            stored.level,
            stored.seed,
            stored.ready,
            stored.endless_lives,
            pack=stored.pack,
        ).checked()
    with _checking("party"):
        plan = plan._replace(party=stored.party).checked()
    inputs = []
    for seat, key in enumerate(INPUT_KEYS):
        with _checking(key):
            moves = getattr(stored, key)
            if (moves is not None) != (seat < plan.seats):
                raise ValueError("there must be inputs for each seat, and for no other")
            if moves is not None:
                inputs.append(InputLog(parse_moves(moves)))
    return Replay(plan, tuple(inputs), content["final_state"])


@contextmanager
def _checking(*path: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        reason = str(error)
        if isinstance(error, ValidationError):
            first = error.errors()[0]
            path += tuple(excerpt(str(key)) for key in first["loc"])
            reason = first["msg"].removeprefix("Value error, ").lower()
        raise ValueError(f"{'.'.join(path)}: {reason}") from error


@cache
def _adapter(mode: Mode[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(mode.tuning_type)


def _mazes(maps: list[object], mode: Mode[Any]) -> tuple[Maze, ...]:
    if bool(maps) != mode.has_mazes:
        raise ValueError(f"{mode.name} mode {'needs a' if mode.has_mazes else 'takes no'} map")
    mazes: list[Maze] = []
    for stored in in_steps(maps):
        if type(stored) is not int:
            mazes.append(_maze(_Map.model_validate(stored)))
        elif 0 <= stored < len(mazes):
            mazes.append(mazes[stored])
        else:
            raise ValueError("a number must be the place of an earlier map")
    return tuple(mazes)


def _check_name(name: str) -> None:
    if len(name) > MAX_NAME_LENGTH:  # A pydantic limit would refuse lone surrogates.
        raise ValueError(f"a name is longer than {MAX_NAME_LENGTH} characters")


def _maze(stored: _Map) -> Maze:
    _check_name(stored.name)
    rows = cells_of(stored.rows)
    if len(set(map(len, rows))) > 1:
        raise ValueError("the rows differ in length")
    if len(rows[0]) > MAX_SIDE:
        raise ValueError(f"a row has at most {MAX_SIDE} tiles")
    for problem in wrong_counts(Layout(rows)):  # A search of every map would hold up Continue.
        if problem.severity == "error":
            raise ValueError(problem.message)
    return Maze(rows, name=stored.name).bare()  # A run through a pack may bring hundreds.


_NOT_A_REPLAY = "this is not a replay of this game"


class Unrecordable(ValueError):
    """The game is beyond the limits of a replay file. The message says which."""


def check_length(ticks: int) -> None:
    if ticks > MAX_TICKS:
        raise Unrecordable(
            f"a replay holds {MAX_HOURS} hours of play at most ({MAX_TICKS:,} ticks)"
        )


def encode_replay(replay: Replay) -> bytes:
    """Make a replay's bytes. Raises `Unrecordable` for one that `decode_replay` would refuse."""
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
    """Write a replay's file. After an `InvalidFile`, any older file is as it was."""
    try:
        data = encode_replay(replay)
    except Unrecordable as error:
        raise InvalidFile.because(path, f"cannot be written: {error}") from error
    write_output(path, data)


def save_last_replay(home: Home, replay: Replay) -> None:
    """Write the latest game's replay to the user's folder, but never over a newer release's."""
    try:
        with suppress(ValueError):  # A missing or damaged file is simply replaced.
            ENVELOPE.read(read_bytes(home.last_replay, MAX_BYTES))
    except NewerFormat as error:
        why = f"is not kept: {home.last_replay.name} is from a newer version, and is left untouched"
        raise InvalidFile.because(home.last_replay, why) from error
    make_output_folder(home.last_replay.parent)
    save_replay(home.last_replay, replay)


def load_replay(path: AnyPath) -> Replay:
    return decode_replay(read_bytes(path, MAX_BYTES), os.fspath(path))


def decode_replay(data: bytes, file: str, lead: str = "this replay cannot be played: ") -> Replay:
    """Read a replay, or raise `InvalidFile` for `file`. `lead` comes before a wrong value's key."""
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
        message = f"{lead}{error}"
    raise InvalidFile.because(file, message)
