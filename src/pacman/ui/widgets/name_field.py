"""A name being entered, by typing or with four directions."""

from collections.abc import Sized
from string import ascii_uppercase, digits

import pygame

from pacman.model.geometry import Direction
from pacman.ui.controls.actions import Press
from pacman.ui.widgets.menu import cycled

LONGEST_NAME = 10
_WHEEL = ascii_uppercase + digits + "-. "


class NameField:
    """It begins with a suggestion, which typing replaces."""

    def __init__(self, suggestion: str, held: Sized, longest: int = LONGEST_NAME) -> None:
        self.text = suggestion[:longest]
        self.untouched = True
        self._held, self._longest = held, longest
        self._pressed_anew = False

    def on_text(self, typed: str) -> None:
        if self._held and not self._pressed_anew:
            return  # A key that is still down from before must not type over the name.
        if printable := "".join(filter(str.isprintable, typed)):
            self._set(("" if self.untouched else self.text) + printable)

    def on_press(self, press: Press) -> None:
        """Up and down change the last letter, right adds one, and left rubs one out."""
        direction, self._pressed_anew = press.direction, True
        if direction is Direction.LEFT or press.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._set(self.text[:-1])
        elif direction is Direction.RIGHT:
            self._set(self.text + _WHEEL[0])
        elif direction and (self.untouched or not self.text):
            self._set(_WHEEL[0])
        elif direction:
            self._set(self.text[:-1] + cycled(_WHEEL, self.text[-1].upper(), -direction.dy))

    def _set(self, text: str) -> None:
        self.text, self.untouched = text[: self._longest], False
