"""The part of starting that goes on behind the first frames."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

T = TypeVar("T")
_TURN_SECONDS = 0.0002
"""How long a frame may have to wait for Python each time. The usual 5 ms would add up."""


class WarmUp:
    """Runs jobs on a thread of its own, in order."""

    def __init__(self) -> None:
        self._worker: ThreadPoolExecutor | None = None
        self._jobs: list[Future[Any]] = []
        self._usual_turn = sys.getswitchinterval()

    @property
    def busy(self) -> bool:
        return not all(job.done() for job in self._jobs)

    def add(self, job: Callable[[], object]) -> None:
        """If it fails, `check` raises its error."""
        self._jobs.append(self.ask(job))

    def ask(self, question: Callable[[], T]) -> Future[T]:
        """For a job whose result, or error, is the caller's business."""
        if self._worker is None:
            self._worker = ThreadPoolExecutor(1, "warm-up")
            sys.setswitchinterval(_TURN_SECONDS)
        answer = self._worker.submit(question)
        self._jobs.append(self._worker.submit(lambda: None))  # So it is busy until the answer.
        return answer

    def check(self) -> None:
        """For each frame."""
        for job in self._jobs:
            if job.done():
                job.result()
        if not self.busy:
            self.finish()

    def wait(self) -> None:
        wait(self._jobs)

    def finish(self) -> None:
        if self._worker:
            self._worker.shutdown()
            sys.setswitchinterval(self._usual_turn)
        jobs, self._jobs, self._worker = self._jobs, [], None
        for job in jobs:
            job.result()
