"""Short messages that show for a while over any scene."""

import sys
from collections import deque

import pygame
from pygame import Rect, Surface

from pacman.model.problem import printable
from pacman.ui.game_view.hud import hud_scale
from pacman.ui.graphics import font
from pacman.ui.graphics.colours import HIGHLIGHT, TEXT, WARNING

_LEAST_SECONDS = 1.0
_SECONDS_PER_CHARACTER = 0.06
_MOST_LINES, _MOST_WAITING = 5, 8


class Notices:
    def __init__(self, font: font.Font) -> None:
        self._font = font
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._seconds_left = 0.0
        self.shown: str | None = None

    def add(self, *notices: str) -> None:
        """Something that the player must know. It waits its turn, and goes to the terminal too."""
        for notice in notices:
            print(printable(notice), file=sys.stderr)
            self._waiting.append(notice)

    def withdraw(self, *notices: str) -> None:
        """These no longer hold."""
        kept = (notice for notice in self._waiting if notice not in notices)
        self._waiting = deque(kept, maxlen=_MOST_WAITING)
        if self.shown in notices:
            self._seconds_left = 0

    def flash(self, notice: str) -> None:
        """The answer to something that the player has just done. It shows at once."""
        self._seconds_left = 0
        self._waiting.appendleft(notice)

    def update(self, seconds: float) -> bool:
        """Says whether what is shown has changed."""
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
        scale, window = hud_scale(surface.get_size()), surface.get_rect()
        lines = self._font.wrap(self.shown, window.w - 24 * scale, scale)[:_MOST_LINES]
        texts = [self._font.render(line, TEXT, scale) for line in lines]
        width = max(text.get_width() for text in texts)
        plate = Rect(0, 0, width + 12 * scale, (font.HEIGHT * len(lines) + 5) * scale)
        plate.midtop = window.centerx, 3 * scale
        pygame.draw.rect(surface, HIGHLIGHT, plate, border_radius=3 * scale)
        pygame.draw.rect(surface, WARNING, plate, scale, border_radius=3 * scale)
        for row, text in enumerate(texts):
            top = plate.top + (2 + row * font.HEIGHT) * scale
            surface.blit(text, text.get_rect(midtop=(plate.centerx, top)))
        return [plate]
