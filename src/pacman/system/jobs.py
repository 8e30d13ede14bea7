"""Slow work that goes on behind the window's frames, and how far it has come."""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

UNNOTICED_SECONDS = 0.2
"""A wait that is longer than this shows its progress."""


class Jobs:
    """Jobs run one after the other, on one thread. A job must use no font or shared picture."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="jobs")

    def start(self, work: Callable[[], T]) -> Future[T]:
        """The job's result, or its error, is in the future that this returns."""
        return self._thread.submit(work)

    def wait(self) -> None:
        """Wait until every job that has been started is done."""
        self.start(lambda: None).result()


class Meter:
    """A meter says how far a piece of work has come. Whoever shows it may also stop the work."""

    done = total = 0
    stopped = False

    def measure(self, work: Callable[[], T]) -> T:
        """Do the work, and hear from each of its loops that goes `in_steps`."""
        token = _meter.set(self)
        try:
            return work()
        finally:
            _meter.reset(token)

    def note(self, done: int, total: int) -> None:
        if self.stopped:
            raise CancelledError
        self.done, self.total = done, total


_meter: ContextVar[Meter] = ContextVar("meter")


def in_steps(items: Collection[T]) -> Iterator[T]:
    """The items of a slow loop. If the work is being measured, it can be stopped between two."""
    meter = _meter.get(Meter())
    for done, item in enumerate(items):
        meter.note(done, len(items))
        yield item
    meter.note(len(items), len(items))
