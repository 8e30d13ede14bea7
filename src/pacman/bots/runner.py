"""What runs in a bot's process: it plays a copy of the game, and sends back only the moves.

So many ticks take one exchange, and nothing that a bot does to its copy changes the score.
"""

import atexit
import faulthandler
import gc
import io
import json
import multiprocessing
import os
import pickle
import re
import reprlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from functools import partial
from importlib import import_module
from inspect import iscoroutinefunction, signature
from pathlib import Path
from queue import SimpleQueue
from threading import Thread, Timer
from time import perf_counter
from typing import BinaryIO, NoReturn

from pacman.bots.bot import MOVES, Bot, BotFailed, Order, end_group, fingerprint
from pacman.engine.game import Game, Phase
from pacman.engine.onlookers.view import View
from pacman.model.geometry import Direction
from pacman.model.problem import Problem
from pacman.plugins import failure_in, load_plugins, module_for, run_file, seed_chance, time_limit

MAX_MEMORY = 2 * 1024**3
"""A bot may take this many bytes. An endless search would fill the machine within its time."""
_LEAST_SECONDS = 1e-6
_SECONDS_FOR_THREADS = 1
"""How long a bot's threads may go on after its game."""
_EXTENDED_LIMITS = 9
_KILL_ON_JOB_CLOSE = 0x2000


class Runner:
    """The runner plays one game, and writes an `Answer` to `line` for each order."""

    def __init__(self, bot: Bot, line: BinaryIO) -> None:
        self._bot, self._line = bot, line
        self._seconds_left, self._level = bot.time_limit, 0
        self._game: Game
        self._move: Callable[[View[Game]], object] | None = None

    def obey(self, order: Order) -> None:
        game = self._game = order.game or self._game
        while game.tick < order.tick and not game.over:  # The pauses, where no bot is asked.
            game.step(None)
        if order.game or game.level != self._level:
            self._seconds_left, self._level = self._bot.time_limit, game.level
        self._line.write(f"{fingerprint(game)}\t".encode())
        failure = None
        try:
            with self._timed():
                self._play(game, order.ticks)
        except BotFailed as error:
            failure = error.first_error
        except BaseException as error:
            failure = failure_in(self._bot.file, error).first_error
        self._line.write(json.dumps(failure or []).encode() + b"\n")

    def _play(self, game: Game, ticks: int) -> None:
        if self._move is None:
            self._move = self._load(game.seed)
        for _ in range(ticks):
            if game.phase is not Phase.PLAYING:
                break
            direction = self._checked(self._move(game.view()))
            self._line.write(bytes([MOVES.index(direction)]))
            game.step(direction)

    @contextmanager
    def _timed(self) -> Iterator[None]:
        began = perf_counter()
        try:
            with time_limit(max(self._seconds_left, _LEAST_SECONDS), self._line.fileno()):
                yield
        finally:
            self._seconds_left -= perf_counter() - began

    def _load(self, seed: int) -> Callable[[View[Game]], object]:
        seed_chance(seed)
        # The workers of a process pool run the file of `__main__` again, under this name.
        module = sys.modules["__main__"] = module_for(self._bot.file, "__mp_main__")
        run_file(self._bot.file, module)
        move: Callable[[View[Game]], object] | None = vars(module).get("move")
        if not callable(move):
            raise BotFailed.because(self._bot.file, "a bot needs a function called move(view)")
        code = getattr(move, "__code__", None)
        self._place = (code.co_filename, code.co_firstlineno) if code else (self._bot.file, None)
        self._check_parameters(move)
        return move

    def _check_parameters(self, move: Callable[..., object]) -> None:
        if iscoroutinefunction(move):
            raise self._failure("move must be a plain function, without async")
        try:
            signature(move).bind(None)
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


def serve() -> None:
    """The process starts here. Orders come on standard input, and answers go to its output."""
    _join_a_job()
    orders, line = _take_streams()
    bot, plugins = pickle.load(orders)
    sys.argv = [bot.file]
    with suppress(OSError):
        if re.search(rb"(from|import) +pacman", Path(bot.file).read_bytes()):
            import_module("pacman.api")  # It is slow to import, and that is not the bot's fault.
    with redirect_stderr(io.StringIO()):  # What they print has been seen once.
        load_plugins(plugins)
    _limit_memory()
    _allow_process_pools(line)
    gc.freeze()
    faulthandler.enable(line)
    waiting: SimpleQueue[Order | None] = SimpleQueue()
    Thread(target=_listen, args=[orders, waiting], daemon=True).start()
    runner = Runner(bot, line)
    while order := waiting.get():
        runner.obey(order)
    _prepare_to_exit()


def _join_a_job() -> None:
    """Windows ends a job's members with this process. Elsewhere `end_group` ends its session's."""
    if sys.platform == "win32":
        import ctypes
        import struct
        from ctypes.wintypes import HANDLE

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with nothing set but its flags.
        limits = struct.pack("2qI2NIN2I6Q4N", 0, 0, _KILL_ON_JOB_CLOSE, *[0] * 16)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits))
        kernel.AssignProcessToJobObject(job, HANDLE(kernel.GetCurrentProcess()))


def _take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Leave the bot nothing to read, and only standard error to write to."""
    orders = os.fdopen(os.dup(0), "rb")
    line = os.fdopen(os.dup(1), "wb", buffering=0, closefd=False)  # It ends with the process.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return orders, line


def _listen(orders: BinaryIO, waiting: SimpleQueue[Order | None]) -> None:
    """Listen on a thread, so that a bot that is thinking ends with the command, even if killed."""
    try:
        while True:
            waiting.put(pickle.load(orders))
    finally:
        _end_at_once()


def _end_at_once() -> NoReturn:
    end_group(os.getpid())
    os._exit(1)


def _prepare_to_exit() -> None:
    """Python would first wait for the bot's threads and processes, which may never end."""
    for child in multiprocessing.active_children():
        if not child.daemon:
            child.terminate()
    atexit._run_exitfuncs()
    for each in gc.get_objects():  # Only the bot's: the rest were frozen.
        if issubclass(type(each), io.IOBase):
            with suppress(Exception):
                each.flush()
    patience = Timer(_SECONDS_FOR_THREADS, _end_at_once)
    patience.daemon = True  # So it stops as soon as Python has no thread to wait for.
    patience.start()


def _allow_process_pools(line: BinaryIO) -> None:
    if sys.platform != "win32":  # A fork that kept the line open would hide this process's end.
        os.register_at_fork(after_in_child=partial(os.dup2, 0, line.fileno(), inheritable=False))
    if sys.platform == "linux":
        # As before Python 3.14, so that a pool can be made as the file loads. The bot may choose
        # another method.
        choose = partial(multiprocessing.set_start_method, force=True)
        choose("fork")
        multiprocessing.set_start_method = choose


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
