"""Shows on the terminal how far a slow loop has come, such as the reading of a large pack."""

from typing import NoReturn

from tqdm import tqdm

from pacman.system.jobs import UNNOTICED_SECONDS, Meter


class TerminalMeter(Meter):
    _bar: "tqdm[NoReturn] | None" = None

    def note(self, done: int, total: int) -> None:
        if self._bar is None:  # With `disable=None` there is a bar only on a terminal.
            self._bar = tqdm(total=total, delay=UNNOTICED_SECONDS, leave=False, disable=None)
        self._bar.update(done - self._bar.n)
        if done == total:
            self._bar.close()
            self._bar = None
