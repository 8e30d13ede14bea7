"""What runs in a bot's process: it plays a copy of the game, and sends back only the moves.

So many ticks take one exchange, and nothing that a bot does to its copy changes the score.
"""

import faulthandler
import gc
import io
import json
import os
import pickle
import random
import re
import reprlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from importlib import import_module
from inspect import iscoroutinefunction, signature
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from time import perf_counter
from typing import BinaryIO, NoReturn

from pacman.bots.bot import Answer, Bot, BotFailed, Order, fingerprint
from pacman.engine.game import Game, Phase
from pacman.engine.view import View
from pacman.model.geometry import Direction
from pacman.model.problem import Problem
from pacman.plugins import failure_in, load_plugins, run_file

MAX_MEMORY = 2 * 1024**3
"""Bytes. A search that never ends would otherwise fill the machine within its time limit."""
_LEAST_SECONDS = 1e-6


class Runner:
    def __init__(self, bot: Bot, line: BinaryIO) -> None:
        self._bot, self._line = bot, line
        self._working_folder, self._own_modules = Path.cwd(), set(sys.modules)
        self._bots_folder = Path(bot.file).resolve().parent
        self._seconds_left, self._level = bot.time_limit, 0
        self._game: Game
        self._move: Callable[[View], object]

    def obey(self, order: Order) -> Answer:
        game = self._game = order.game or self._game
        while game.tick < order.tick and not game.over:  # The pauses, where no bot is asked.
            game.step(None)
        if order.game or game.level != self._level:
            self._seconds_left, self._level = self._bot.time_limit, game.level
        answer = Answer([], fingerprint(game))
        try:
            with self._timed():
                if order.anew:
                    self._load(game.seed)
                while len(answer.moves) < order.ticks and game.phase is Phase.PLAYING:
                    direction = self._checked(self._move(game.view()))
                    answer.moves.append(direction)
                    game.step(direction)
        except BotFailed as failure:
            return answer._replace(failure=failure.first_error)
        except BaseException as error:
            return answer._replace(failure=failure_in(self._bot.file, error).first_error)
        return answer

    @contextmanager
    def _timed(self) -> Iterator[None]:
        """At the limit, `faulthandler` sends the stack and ends the process, even from within C."""
        seconds = max(self._seconds_left, _LEAST_SECONDS)
        faulthandler.dump_traceback_later(seconds, exit=True, file=self._line)
        began = perf_counter()
        try:
            yield
        finally:
            self._seconds_left -= perf_counter() - began
            faulthandler.cancel_dump_traceback_later()

    def _load(self, seed: int) -> None:
        """Afresh, so that a game does not depend on those that this process has played."""
        os.chdir(self._working_folder)
        for name in sys.modules.keys() - self._own_modules:
            file = getattr(sys.modules[name], "__dict__", {}).get("__file__")
            if file and Path(file).parent == self._bots_folder:
                del sys.modules[name]
        random.seed(seed)
        names = vars(run_file(self._bot.file))
        if not callable(names.get("move")):
            raise BotFailed.because(self._bot.file, "a bot needs a function called move(view)")
        self._move = names["move"]
        code = getattr(self._move, "__code__", None)
        self._place = (code.co_filename, code.co_firstlineno) if code else (self._bot.file, None)
        self._check_parameters()

    def _check_parameters(self) -> None:
        if iscoroutinefunction(self._move):
            raise self._failure("move must be a plain function, without async")
        try:
            signature(self._move).bind(None)
        except TypeError:
            raise self._failure("move must take one argument, as in def move(view)") from None
        except ValueError:  # It is written in C, and does not say what it takes.
            pass

    def _checked(self, move: object) -> Direction | None:
        if move is None or type(move) is Direction:
            return move
        if isinstance(move, str) and move in tuple(Direction):
            return Direction(move)
        raise self._failure(
            'move must return a Direction, "up", "left", "down", "right" or None, '
            f"not {reprlib.repr(move)}"
        )

    def _failure(self, message: str) -> BotFailed:
        return BotFailed([Problem("error", message, *self._place)])


def serve() -> NoReturn:
    """The process's entry point. Orders come on standard input, and answers go to its output."""
    orders, line = _take_streams()
    bot, plugins = pickle.load(orders)
    sys.argv = [bot.file]
    with suppress(OSError):
        if re.search(rb"(from|import) +pacman", Path(bot.file).read_bytes()):
            import_module("pacman.api")  # It is slow to import, and that is not the bot's fault.
    with redirect_stderr(io.StringIO()):  # What they print has been seen once.
        load_plugins(plugins)
    _limit_memory()
    gc.freeze()
    faulthandler.enable(line)
    waiting: SimpleQueue[Order] = SimpleQueue()
    Thread(target=_listen, args=[orders, waiting], daemon=True).start()
    runner = Runner(bot, line)
    try:
        while True:
            line.write(json.dumps(runner.obey(waiting.get())).encode() + b"\n")
            line.flush()
    finally:
        os._exit(1)  # Without waiting for any thread that the bot has started.


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Leave the bot nothing to read, and only standard error to write to."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return streams


def _listen(orders: BinaryIO, waiting: SimpleQueue[Order]) -> None:
    """On a thread, so that a bot that is still thinking ends with the command, even if killed."""
    try:
        while True:
            waiting.put(pickle.load(orders))
    finally:
        os._exit(1)


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
