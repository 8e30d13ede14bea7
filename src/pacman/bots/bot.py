"""A bot as the user names it, and what passes between the game and the bot's process."""

import os
import signal
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pacman.engine.game import Game
from pacman.model.geometry import Direction
from pacman.model.problem import InvalidFile, Problem
from pacman.system.reading import MAX_FILE_BYTES, read_bytes

DEFAULT_TIME_LIMIT = 20.0
MOVES = (None, *Direction)
"""A move is sent as one byte, its place here. No text that is sent has such a byte."""


class Bot(NamedTuple):
    file: str
    name: str
    time_limit: float = DEFAULT_TIME_LIMIT
    """The seconds that the bot may take over one level."""


class BotFailed(InvalidFile):
    """The bot cannot go on with this game."""


class Order(NamedTuple):
    """An order, sent as a pickle, is to play on from `tick` for `ticks` or until play pauses."""

    tick: int
    ticks: int
    game: Game | None = None
    """This game replaces the copy that the process has."""


class Answer(NamedTuple):
    """An answer is one line: `began_with`, a tab, each move as it is made, and a list in JSON.

    So a crash loses no move, and nothing is unpickled that could run a bot's code.
    """

    began_with: str
    """The `fingerprint` of the copy before the first of these moves."""
    moves: list[Direction | None]
    failure: Problem | None


def fingerprint(game: Game) -> str:
    actors = *game.world.players, *game.world.ghosts
    return str([game.score, game.lives, *(actor.position for actor in actors)])


def bots_in(files: Iterable[str], time_limit: float = DEFAULT_TIME_LIMIT) -> list[Bot]:
    """Make one bot for each file, however often it is named. Raises `InvalidFile`."""
    unique: dict[str, str] = {}
    problems = []
    for file in files:
        try:
            read_bytes(file, MAX_FILE_BYTES)
            unique.setdefault(os.path.realpath(file), file)
        except InvalidFile as failure:
            problems += failure.problems
    if problems:
        raise InvalidFile(problems)
    names = _names([Path(os.path.abspath(file)) for file in unique.values()])  # noqa: PTH100
    return [Bot(file, name, time_limit) for file, name in zip(unique.values(), names, strict=True)]


def _names(paths: list[Path]) -> list[str]:
    """Name each file without `.py`, after as many of its folders as tell it from the others."""
    depths = [1] * len(paths)
    while True:
        names = [_name(path, depth) for path, depth in zip(paths, depths, strict=True)]
        uses = Counter(names)
        if len(uses) == len(names):
            return names
        depths = [depth + (uses[name] > 1) for name, depth in zip(names, depths, strict=True)]


def _name(path: Path, depth: int) -> str:
    name = Path(*path.parts[-depth:]).as_posix()
    return name.removesuffix(".py") if depth <= len(path.parts) else name


def end_group(leader: int) -> None:
    """End the processes that a bot has started. On Windows its job does that as it ends."""
    if sys.platform != "win32":
        with suppress(OSError):  # None of them is left.
            os.killpg(leader, signal.SIGKILL)
