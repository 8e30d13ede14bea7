"""The part of starting that goes on behind the first frames."""

import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_TURN_SECONDS = 0.0002
"""How long a frame may have to wait for Python each time. The usual 5 ms would add up."""


class Job(Generic[T]):
    """The standard `Future` would do, but it imports `logging`, which delays the first frame."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work, self.done = work, Event()
        self.error: BaseException | None = None

    def run(self) -> None:
        try:
            self._result = self._work()
        except BaseException as error:  # Or whoever waits for it would wait for ever.
            self.error = error
        self.done.set()

    def result(self) -> T:
        self.done.wait()
        if self.error:
            raise self.error
        return self._result


class WarmUp:
    """Runs jobs on a thread of its own, in order."""

    def __init__(self) -> None:
        self._worker: Thread | None = None
        self._waiting: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._jobs: list[Job[Any]] = []
        self._usual_turn = sys.getswitchinterval()

    @property
    def busy(self) -> bool:
        return not all(job.done.is_set() for job in self._jobs)

    def add(self, work: Callable[[], object]) -> None:
        """If it fails, `check` raises its error."""
        self._jobs.append(self._hand_over(work))

    def ask(self, question: Callable[[], T]) -> Job[T]:
        """For a job whose result, or error, is the caller's business."""
        answer = self._hand_over(question)
        self.add(answer.done.wait)  # So it is busy until the answer.
        return answer

    def check(self) -> None:
        """For each frame."""
        for job in self._jobs:
            if job.error:
                raise job.error
        if not self.busy:
            self.finish()

    def wait(self) -> None:
        for job in self._jobs:
            job.done.wait()

    def finish(self) -> None:
        if self._worker:
            self._waiting.put(None)
            self._worker.join()
            sys.setswitchinterval(self._usual_turn)
        jobs, self._jobs, self._worker = self._jobs, [], None
        for job in jobs:
            job.result()

    def _hand_over(self, work: Callable[[], T]) -> Job[T]:
        if self._worker is None:
            self._worker = Thread(target=self._work, daemon=True)
            sys.setswitchinterval(_TURN_SECONDS)
            self._worker.start()
        self._waiting.put(job := Job(work))
        return job

    def _work(self) -> None:
        while job := self._waiting.get():
            job.run()
