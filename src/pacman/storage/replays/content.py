"""The versions and limits of replay files, and the check of each value in one.

Anyone can work out a digest, so it earns no trust. docs/formats.md says when a version changes.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from pacman.content.limits import MAX_NAME_LENGTH, MAX_SIDE
from pacman.content.maps.playability import layout_problems
from pacman.content.wording import excerpt
from pacman.engine.game import Phase
from pacman.model.bounds import MAX_LEVELS
from pacman.model.clock import ticks
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.modes.factory import mode_for
from pacman.modes.mode import Mode, Party, Plan
from pacman.storage.envelope import Envelope
from pacman.storage.fingerprints import cells_of
from pacman.storage.migrations import replay_today
from pacman.storage.replays.replay import InputLog, Replay, parse_moves
from pacman.system.jobs import in_steps
from pacman.system.reading import MEGABYTE

RULES_VERSION = 1
"""Rises when the same plan and inputs would give another game."""

ENVELOPE = Envelope(2, "pacman-replay", RULES_VERSION)
INPUT_KEYS = "inputs", "inputs2"
"""For each seat."""

MAX_BYTES = 48 * MEGABYTE
"""Room for the maps of the largest pack, and for the longest game in it."""
MAX_HOURS = 10
MAX_TICKS = ticks(MAX_HOURS * 60 * 60)
MAX_LEVEL = 1_000_000
MAX_MAPS = MAX_LEVELS


Positive = Annotated[int, Field(ge=1)]
Count = Annotated[int, Field(ge=0, lt=2**63)]
Row = Annotated[str, Field(min_length=1, max_length=MAX_SIDE * 40)]  # A cell may be a name.


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True)


class _Map(_Strict):
    name: str
    rows: list[Row] = Field(min_length=1, max_length=MAX_SIDE)


class _FinalState(_Strict):
    """The part of a state line that is shown before the replay is played."""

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
    """Raises `ValueError`, which names the first value that is wrong."""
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
        raise ValueError(f"this replay cannot be played: {'.'.join(path)}: {reason}") from error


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
    for problem in layout_problems(Layout(rows)):
        if problem.severity == "error":
            raise ValueError(problem.message)
    return Maze(rows, name=stored.name).bare()  # A run through a pack may bring hundreds.
