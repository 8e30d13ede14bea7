"""Shares tasks out among processes, any of which may be killed.

`multiprocessing.Pool` waits for ever for a killed worker's task, and `ProcessPoolExecutor` fails
every task and cannot say which one the worker had.
"""

import io
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stderr, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from tempfile import gettempdir
from typing import Any, Generic, TypeVar
from uuid import uuid4

from pacman.bots.pilot import own_place
from pacman.model.problem import InvalidFile, Problem
from pacman.plugins import (
    SAME_SETS,
    SECONDS_TO_ANSWER,
    has_plugins,
    hunters_timed,
    load_plugins,
    plugin_files,
)
from pacman.system.signals import signals_held

Task = TypeVar("Task")
Result = TypeVar("Result")

ATTEMPTS = 3
_MOST_WORKERS = 61 if sys.platform == "win32" else sys.maxsize
"""Windows cannot wait for more workers at once."""


class WorkerLost(Exception):
    """Every process that was given this task has ended before it was done."""

    def __init__(self, task: object) -> None:
        super().__init__(f"{ATTEMPTS} worker processes in a row ended without a result")
        self.task: Any = task


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool(AbstractContextManager["Pool[Task, Result]"], Generic[Task, Result]):
    """A pool is used in a `with` block, on the main thread. Leaving that ends every worker.

    `work` is pickled once for each worker, so its tasks share what it holds. The task of a worker
    that dies goes to another, and after `ATTEMPTS` deaths `WorkerLost` is raised.
    """

    def __init__(self, work: Callable[[Task], Result], workers: int) -> None:
        self._work, self._size = work, min(workers, _MOST_WORKERS)
        self._workers: dict[Any, Worker] = {}
        self._busy: dict[Any, tuple[Task, int]] = {}
        """Each busy worker's line leads to its task, and to which attempt this is."""
        self._waiting: deque[tuple[Task, int]] = deque()

    def __exit__(self, *failure: object) -> None:
        self.close()

    @property
    def is_idle(self) -> bool:
        return not (self._waiting or self._busy)

    def close(self) -> None:
        with signals_held():
            self._waiting.clear()
            self._busy.clear()
            while self._workers:
                self._workers.popitem()[1].end()

    def submit(self, task: Task) -> None:
        self._waiting.append((task, 1))

    def results(self, tasks: Iterable[Task]) -> Iterator[Result]:
        """Give the results in the order in which they are done."""
        for task in tasks:
            self.submit(task)
        while not self.is_idle:
            yield from self.finished(within=1)  # Windows notices Ctrl-C only between waits.

    def finished(self, within: float = 0) -> Iterator[Result]:
        """The results that come within so many seconds. What `work` raises is raised here."""
        self._hand_out()
        for line in wait(list(self._busy), timeout=within):
            task, attempt = self._busy.pop(line)
            try:
                result, error = self._workers[line].line.recv()
            except (EOFError, OSError):
                if stack := self._workers.pop(line).end():
                    reason = f"a hunter's time limit of {SECONDS_TO_ANSWER} seconds ran out"
                    place = own_place(plugin_files() or ["an installed plug-in"], stack)
                    raise InvalidFile([Problem("error", reason, *place)]) from None
                if attempt == ATTEMPTS:
                    raise WorkerLost(task) from None
                self._waiting.appendleft((task, attempt + 1))
                continue
            if error:
                raise error
            yield result

    def _hand_out(self) -> None:
        waiting, busy = self._waiting, self._busy
        while len(self._workers) < min(self._size, len(waiting) + len(busy)):
            with signals_held(), _ctrl_c_ignored():
                worker = Worker()
                self._workers[worker.line] = worker
        for line, worker in self._workers.items():
            if waiting and line not in busy:
                busy[line] = waiting.popleft()
                worker.give(self._work, busy[line][0])


class Worker:
    def __init__(self) -> None:
        # Every platform can spawn, and forking is unsafe beside a progress bar's thread.
        processes = multiprocessing.get_context("spawn")
        self.line, far_end = processes.Pipe()
        self._last_words = Path(gettempdir(), f"glowhedge-{uuid4().hex}")
        os.environ.update(SAME_SETS)
        self._process = processes.Process(
            target=_serve, args=[far_end, self._last_words, plugin_files()], daemon=True
        )
        self._has_work = False
        with far_end:
            self._process.start()

    def give(self, work: object, task: object) -> None:
        with suppress(OSError):  # If it has died, reading its answer will show that.
            if not self._has_work:
                self._has_work = True
                self.line.send(work)
            self.line.send(task)

    def end(self) -> str:
        """The result is the stack of a hunter whose time ran out, and otherwise empty."""
        self._process.kill()
        self._process.join()
        self.line.close()
        stack = ""
        with suppress(OSError):  # There is no file without a plug-in.
            stack = self._last_words.read_text(errors="replace")
            self._last_words.unlink()
        return stack


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """A process started in this block ignores Ctrl-C, and so prints no traceback as it starts."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(line: Connection, last_words: Path, plugins: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with redirect_stderr(io.StringIO()):  # What they print has been seen once.
        load_plugins(plugins)
    words = os.open(last_words if has_plugins() else os.devnull, os.O_WRONLY | os.O_CREAT, 0o600)
    # Either error means that the pool's own process has gone.
    with suppress(EOFError, OSError), hunters_timed(words):
        work = line.recv()
        while True:
            task = line.recv()
            try:
                answer: tuple[object, Exception | None] = work(task), None
            except Exception as error:
                answer = None, error
            line.send(answer)
