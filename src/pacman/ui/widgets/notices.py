"""Short messages that show for a while over any scene."""

import sys
from collections import deque

from pygame import Rect, Surface

from pacman.model.problem import printable
from pacman.ui.render import shapes
from pacman.ui.render.art import Art
from pacman.ui.widgets.canvas import unit_for

_LEAST_SECONDS = 1.0
_SECONDS_PER_CHARACTER = 0.06
_MOST_LINES, _MOST_WAITING = 5, 8


class Notices:
    def __init__(self, art: Art) -> None:
        self._art = art
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._seconds_left = 0.0
        self.shown: str | None = None

    def add(self, *notices: str) -> None:
        """Queue notices that the player must see. They go to the terminal too."""
        for notice in filter(None, notices):
            print(printable(notice), file=sys.stderr)
            self._waiting.append(notice)

    def withdraw(self, *notices: str) -> None:
        """Take back notices that no longer hold."""
        kept = (notice for notice in self._waiting if notice not in notices)
        self._waiting = deque(kept, maxlen=_MOST_WAITING)
        if self.shown in notices:
            self._seconds_left = 0

    def flash(self, notice: str) -> None:
        """Answer at once to something that the player has just done."""
        self._seconds_left = 0
        self._waiting.appendleft(notice)

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether the notice on show has changed."""
        self._seconds_left -= seconds
        if self._seconds_left > 0 or not (self.shown or self._waiting):
            return False
        self.shown = self._waiting.popleft() if self._waiting else None
        if self.shown:
            self._seconds_left = _LEAST_SECONDS + _SECONDS_PER_CHARACTER * len(self.shown)
        return True

    def draw(self, surface: Surface) -> list[Rect]:
        if self.shown is None:
            return []
        font, night, window = self._art.font, self._art.night, surface.get_rect()
        em = round(max(8 * unit_for(window.size), 11) * self._art.text_scale)
        lines = font.wrap(self.shown, window.w - 4 * em, em)[:_MOST_LINES]
        texts, pitch = [font.render(line, night.text, em) for line in lines], em * 5 // 4
        width = max((text.get_width() for text in texts), default=0)
        plate = Rect(0, 0, width + 2 * em, pitch * len(lines) + em * 3 // 4)
        plate.midtop = window.centerx, em // 2
        shapes.framed(surface, plate, night.highlight, night.warning, em // 2, max(em // 12, 1))
        for row, text in enumerate(texts):
            y = plate.top + em * 3 // 8 + row * pitch + pitch // 2
            surface.blit(text, text.get_rect(center=(plate.centerx, y)))
        return [plate]
