"""Checks each value in a replay file. Anyone can work out a digest, so it earns no trust."""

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
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.modes.factory import mode_for
from pacman.modes.mode import Mode, Plan
from pacman.modes.party import Party
from pacman.storage.plain import cells_of
from pacman.storage.replays.format import INPUT_KEYS, MAX_LEVEL, MAX_MAPS, MAX_TICKS
from pacman.storage.replays.inputs import InputLog, parse_moves
from pacman.storage.replays.replay import Replay
from pacman.storage.score_table import FORMER_GENTLE
from pacman.system.jobs import in_steps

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
    if stored.mode == "classic" and stored.pack.startswith(FORMER_GENTLE) and len(stored.maps) == 1:
        stored.mode, stored.pack = "gentle", ""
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
