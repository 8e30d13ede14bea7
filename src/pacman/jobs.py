"""Slow work that goes on behind the window's frames."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class Jobs:
    """Runs each job after the one before, on one thread. A job must use no font or shared picture.

    With `inline` a job is done before `start` returns, so a test need not wait for it.
    """

    def __init__(self, *, inline: bool = False) -> None:
        self._inline = inline
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="jobs")

    def start(self, work: Callable[[], T]) -> Future[T]:
        """The job's result, or its error, is in the future that this returns."""
        job = self._thread.submit(work)
        if self._inline:
            job.exception()
        return job

    def wait(self) -> None:
        """Until every job that has been started is done."""
        self.start(lambda: None).result()
