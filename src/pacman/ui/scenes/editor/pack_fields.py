"""Menu entries that change one value of a pack: left and right step it, and Enter types it."""

from collections.abc import Callable
from functools import partial
from math import isfinite
from typing import NamedTuple

from pacman.content.config.models import MAX_PIXEL_SPEED
from pacman.model.bounds import MAX_LIVES, MAX_NUMBER
from pacman.ui.scenes.editor.pack_page import PackPage
from pacman.ui.scenes.pages.question import TextQuestion
from pacman.ui.widgets.menu import Entry
from pacman.workshop.editing.pack_draft import Key

LONGEST_NAME, _LONGEST_NUMBER = 40, 9


class Scale(NamedTuple):
    step: float
    least: float
    most: float
    unit: str = ""


SPEED = Scale(0.1, 0.1, MAX_PIXEL_SPEED)
SECONDS = Scale(1, 0, MAX_NUMBER, " s")
LIVES = Scale(1, 1, MAX_LIVES)
POINTS = Scale(5, 0, MAX_NUMBER)


class Fields:
    """The fields change the level with that number, or the whole pack if it is None."""

    def __init__(self, page: PackPage, number: int | None) -> None:
        self._page, self._number = page, number

    def set(self, key: Key, value: object) -> None:
        self._page.attempt(partial(self._page.draft.set, self._number, {key: value}))

    def text(
        self, label: str, key: Key, value: str | None, note: str, longest: int = LONGEST_NAME
    ) -> Entry:
        def take(text: str) -> None:
            self.set(key, text.strip() or None)

        ask = partial(self._ask, label, note, value or "", take, longest, keeps_text=True)
        return Entry(label, ask, value or "None", note=note)

    def number(
        self,
        label: str,
        key: Key,
        value: float | None,
        scale: Scale,
        note: str,
        *,
        first: float | None = None,
    ) -> Entry:
        """A number may be left out if it has a `first` value to step to."""

        def put(number: float | None) -> None:
            self.set(key, int(number) if number is not None and number % 1 == 0 else number)

        def adjust(step: int) -> None:
            if value is None:
                put(first if step > 0 else None)
            elif first is not None and value + step * scale.step < scale.least:
                put(None)
            else:
                put(min(max(round(value + step * scale.step, 3), scale.least), scale.most))

        def take(text: str) -> None:
            number = _number_in(text)
            if first is not None and not text.strip():
                put(None)
            elif number is not None and scale.least <= number <= scale.most:
                put(number)
            else:
                self._page.app.notices.flash(f"{label}: {span.lower()}")

        span = f"A number from {scale.least:,} to {scale.most:,}"
        shown = "" if value is None else f"{round(value, 3):.10g}"
        ask = partial(self._ask, label, f"{span}.", shown, take, _LONGEST_NUMBER, keeps_text=False)
        return Entry(label, ask, shown + scale.unit if shown else "None", adjust, note)

    def _ask(
        self,
        title: str,
        note: str,
        text: str,
        take: Callable[[str], None],
        longest: int,
        keeps_text: bool,
    ) -> None:
        question = TextQuestion(self._page, title, note, text, take, longest, keeps_text=keeps_text)
        self._page.app.push(question)


def _number_in(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if isfinite(number) else None
