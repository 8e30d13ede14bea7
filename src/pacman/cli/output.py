"""How commands complain, and their standard output and error, which may be full, closed or gone."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TextIO

from pacman.model.problem import Problem
from pacman.system.reading import reason


class UsageError(Exception):
    """The command line asks for something that makes no sense: exit status 2."""


def warn(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)


def table(rows: Sequence[Sequence[str]], names: Sequence[str]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row, name in zip(rows, names, strict=True):
        yield "  ".join([*map(str.rjust, row, widths), name])


class OutputFailed(Exception):
    """A failed print is no `OSError`, which argparse would swallow and any file could raise."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"standard output: cannot be written: {reason(error)}")
        # EINVAL is what Windows says.
        self.pipe_closed = isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL


def guard_streams() -> None:
    sys.stdout = GuardedStream(sys.stdout, essential=True)
    sys.stderr = GuardedStream(sys.stderr, essential=False)


class GuardedStream:
    """An essential stream raises `OutputFailed` at its first failure, and then discards all."""

    def __init__(self, stream: TextIO | None, *, essential: bool) -> None:
        if isinstance(stream, io.TextIOWrapper):  # A name may not fit the terminal's encoding.
            stream.reconfigure(errors="backslashreplace")
        self._stream, self._closed_at_start = stream or io.StringIO(), stream is None
        self._essential, self._failed = essential, False

    def write(self, text: str) -> int:
        if text and not self._failed:
            with self._watching():
                if self._closed_at_start:
                    raise OSError("it is closed")
                self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        if not self._failed:
            with self._watching():
                self._stream.flush()

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._stream, name)

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._failed = True
            if not self._closed_at_start:  # Python flushes once more as it exits.
                with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                    os.dup2(nowhere.fileno(), self._stream.fileno())
            if self._essential:
                raise OutputFailed(error) from error
