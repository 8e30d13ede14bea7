"""One line of text that is being entered, by keyboard, input method or pad."""

from collections.abc import Sized
from string import ascii_uppercase, digits

import pygame

from pacman.ui.input.actions import Action, Press
from pacman.ui.input.keyboard import CONTROL
from pacman.ui.shell.desktop import clipboard_text
from pacman.ui.widgets.canvas import Box, Canvas
from pacman.ui.widgets.menu import cycled

_WHEEL = ascii_uppercase + digits + "-. "
_PADDING = 5


class TextField:
    """A field begins with a suggestion. While that is `selected`, typing replaces it."""

    def __init__(
        self, suggestion: str, held: Sized, longest: int, *, selected: bool = True
    ) -> None:
        """`held` is what is held down at the moment."""
        self.text = suggestion[:longest]
        self.cursor = len(self.text)
        self.selected = selected
        self.composing = ""
        """What an input method has made so far. Meanwhile the keys are the input method's."""
        self._held, self._longest = held, longest
        self._pressed_anew = False

    def on_text(self, typed: str) -> None:
        was_composed, self.composing = bool(self.composing), ""
        # A key that is still down from before must not type over the suggestion.
        if was_composed or self._pressed_anew or not self._held:
            self._insert(typed)

    def on_press(self, press: Press) -> bool:
        """Edit the text by a press, and say whether the press was for the field."""
        self._pressed_anew = True
        key, direction, cursor = press.key, press.direction, self.cursor
        if direction and direction.dy:
            self._turn_wheel(-direction.dy)
        elif direction:
            self._move_to(cursor + direction.dx)
        elif key in (pygame.K_HOME, pygame.K_END):
            self._move_to(0 if key == pygame.K_HOME else len(self.text))
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE) or press.action is Action.EDIT:
            is_forward = key == pygame.K_DELETE or (not key and cursor < len(self.text))
            self._replace(max(cursor - (not is_forward), 0), cursor + is_forward, "")
        elif key == pygame.K_v and press.modifiers & CONTROL:
            self._insert(" ".join(clipboard_text().splitlines()))
        elif key == pygame.K_a and press.modifiers & CONTROL:
            self.cursor, self.selected = len(self.text), True
        else:
            return False
        return True

    def draw(self, canvas: Canvas, box: Box) -> None:
        """A long text is scrolled, so that the cursor stays in view."""
        (left, top, width, height), ink = box, canvas.colours
        canvas.plate(box, ink.ground, ink.accent)
        text = "" if self.selected and self.composing else self.text
        before, after = text[: self.cursor], text[self.cursor :]
        start, end = canvas.width_of(before), canvas.width_of(before + self.composing)
        x, y = left + _PADDING - max(end - width + 2 * _PADDING, 0), top + height / 2
        canvas.surface.set_clip(canvas.rect((left + 2, top, width - 4, height)))
        if self.selected and before:
            canvas.plate((x - 1.5, top + 2, start + 3, height - 4), ink.highlight)
        canvas.text(before + self.composing + after, x, y, align="left", room=end + width, scale=1)
        if self.composing:
            canvas.surface.fill(ink.text, canvas.rect((x + start, y + 5, end - start, 0.7)))
        cursor = canvas.rect((x + end, top + 2.5, 0.8, height - 5))
        canvas.surface.fill(ink.accent, cursor)
        canvas.surface.set_clip(None)
        pygame.key.set_text_input_rect(cursor)  # An input method lists its choices beside this.

    def _move_to(self, place: int) -> None:
        self.cursor, self.selected = min(max(place, 0), len(self.text)), False

    def _insert(self, typed: str) -> None:
        if printable := "".join(filter(str.isprintable, typed)):
            self._replace(self.cursor, self.cursor, printable)

    def _turn_wheel(self, step: int) -> None:
        """A pad changes the letter after the cursor, or begins a new one."""
        place = 0 if self.selected else min(self.cursor, self._longest - 1)
        old = "" if self.selected else self.text[place : place + 1]
        self._replace(place, place + 1, cycled(_WHEEL, old.upper(), step) if old else _WHEEL[0])
        self.cursor = place

    def _replace(self, start: int, end: int, new: str) -> None:
        before, after = ("", "") if self.selected else (self.text[:start], self.text[end:])
        before += new[: self._longest - len(before + after)]
        self.text = before + after
        self._move_to(len(before))
