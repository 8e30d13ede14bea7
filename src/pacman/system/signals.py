"""Lets a request to stop unwind the program, so that it can keep what is unsaved."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

_ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]
_holds: list[list[int]] = []
"""For each `signals_held` block that is open, the signals that wait for its end."""


class Stopped(BaseException):
    """What `KeyboardInterrupt` is to Ctrl-C, for `kill` and for a terminal that closes."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


def unwind_on_signals() -> None:
    """Make signals raise, from the entry point on. One that `nohup` ignores stays ignored."""
    for number in signal.SIGINT, *_ENDINGS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _on_signal)


@contextmanager
def signals_held() -> Iterator[None]:
    """Finish the block first, since half a tick cannot be recorded. A second Ctrl-C cuts in."""
    waiting: list[int] = []
    _holds.append(waiting)
    try:
        yield
    finally:
        _holds.pop()
    if waiting:
        _stop(waiting[0])


def _on_signal(number: int, frame: object) -> None:
    if number != signal.SIGINT:
        for ending in _ENDINGS:  # These often come twice, and the second must not spoil the saving.
            signal.signal(ending, lambda number, frame: None)
    if not _holds or (_holds[0] and number == signal.SIGINT):
        _stop(number)
    _holds[0].append(number)


def _stop(number: int) -> NoReturn:
    raise KeyboardInterrupt if number == signal.SIGINT else Stopped(number)
