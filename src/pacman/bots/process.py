"""Starts a bot's process, talks to it, and finds out why it has ended."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, Self

from pacman.bots.bot import Answer, Bot, Order, OrderPickler
from pacman.files.wording import counted
from pacman.model.problem import Problem
from pacman.plugins import plugin_files

_START = "import sys; sys.path[:] = sys.argv[1:]; from pacman.bots.runner import serve; serve()"
_GRACE_SECONDS = 30
"""The process keeps the time limit itself. This is for starting it on a busy machine."""
_FRAME = re.compile(r'^  File "(.*)", line (\d+) in ', re.MULTILINE)


class BotProcess:
    """It starts with the first order, and again after it has ended. `close` ends it.

    With `echo`, what the bot prints goes to standard error.
    """

    def __init__(self, bot: Bot, *, echo: bool = False) -> None:
        self.bot, self._echo = bot, echo
        self._process: subprocess.Popen[bytes] | None = None
        self._deadline: float | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    @property
    def busy(self) -> bool:
        """Whether an order awaits its answer."""
        return self._deadline is not None

    def give(self, order: Order) -> None:
        if self.busy:  # Nobody wants that answer any more.
            self.close()
        if self._process is None:
            self._start()
            self._send((self.bot, plugin_files()))
        self._deadline = monotonic() + self.bot.time_limit + _GRACE_SECONDS
        self._send(order)

    def answer(self, seconds: float) -> Answer | None:
        """None, if it has not come after that long a wait."""
        assert self._deadline is not None
        try:
            text = self._lines.get(timeout=seconds)
        except Empty:
            return self._ended("Timeout") if monotonic() > self._deadline else None
        try:
            moves, began_with, failure = json.loads(text)
        except ValueError:
            return self._ended(text)
        self._deadline = None
        return Answer(moves, began_with, failure and Problem(*failure))

    def close(self) -> None:
        process, self._process, self._deadline = self._process, None, None
        if process and process.stdin:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()

    def _start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if self._echo and sys.__stderr__ else subprocess.DEVNULL,
            env={**os.environ, "PYTHONHASHSEED": "0"},  # A set has the same order in every run.
            # Ctrl-C is for the command, and must not count as the bot's failure.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._lines: SimpleQueue[str] = SimpleQueue()
        Thread(target=_read, args=[self._process.stdout, self._lines], daemon=True).start()

    def _send(self, message: object) -> None:
        assert self._process
        assert self._process.stdin
        with suppress(OSError):  # If it has ended, reading its answer will show that.
            OrderPickler(self._process.stdin).dump(message)
            self._process.stdin.flush()

    def _ended(self, last_words: str) -> Answer:
        """Those are what `faulthandler` wrote: a heading, and the stack from the inside out."""
        self.close()
        heading = last_words.partition("\n")[0]
        if heading.startswith("Timeout"):
            limit = self.bot.time_limit
            seconds = counted(int(limit), "second") if limit == int(limit) else f"{limit:g} seconds"
            reason = f"the time limit of {seconds} ran out"
        elif heading:
            reason = f"Python crashed: {heading.rpartition(': ')[2].strip().lower()}"
        else:
            reason = "the bot's process ended"
        return Answer([], "", Problem("error", reason, *_own_place(self.bot.file, last_words)))


def _read(stream: IO[bytes], lines: SimpleQueue[str]) -> None:
    """Each answer, and then whatever else comes before the end."""
    with stream:
        while (line := stream.readline()).startswith(b"["):
            lines.put(line.decode(errors="replace"))
        lines.put((line + stream.read()).decode(errors="replace"))


def _own_place(file: str, stack: str) -> tuple[str, int | None]:
    """The innermost line that is in the bot's file, or in one beside it."""
    folder = Path(file).resolve().parent
    for name, line in _FRAME.findall(stack):
        if name == _escaped(file):
            return file, int(line)
        for neighbour in folder.glob("*.py"):
            if name == _escaped(str(neighbour)):
                return str(neighbour), int(line)
    return file, None


def _escaped(name: str) -> str:
    """As `faulthandler` writes it."""
    return name.encode("ascii", "backslashreplace").decode()
