"""SDL's events, less those that would mislead the game."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame.event import Event

from pacman.ui.shell.display import Display

_START_SECONDS = 2.0
_SWITCH_SECONDS = 0.5
"""Going to fullscreen or back can take the focus away. Only a longer absence counts."""
_LONGEST_STEP = 0.1
"""Starting and switching both stall the loop, which must not use up the wait."""


class Events:
    def __init__(self, display: Display) -> None:
        self._display, self._switches = display, display.switches
        self._starting = _START_SECONDS
        self._switching = 0.0
        self._lost_focus: Event | None = None

    def read(self, seconds: float) -> Iterator[Event]:
        if self._switches != self._display.switches:
            self._switches, self._switching = self._display.switches, _SWITCH_SECONDS
        for event in _waiting():
            if event.type == pygame.WINDOWFOCUSLOST and self._switching > 0:
                self._lost_focus = event
            elif not (event.type == pygame.DROPFILE and self._is_argument(event.file)):
                if event.type == pygame.WINDOWFOCUSGAINED:
                    self._lost_focus = None
                yield event
        self._starting -= min(seconds, _LONGEST_STEP)
        self._switching -= min(seconds, _LONGEST_STEP)
        if self._lost_focus is not None and self._switching <= 0:
            lost, self._lost_focus = self._lost_focus, None
            yield lost

    def _is_argument(self, file: str) -> bool:
        """macOS hands over the command line's words as dropped files."""
        if self._starting > 0:
            with suppress(OSError, ValueError):  # The working folder may be gone.
                return os.path.realpath(file) in map(os.path.realpath, sys.orig_argv)
        return False


def _waiting() -> list[Event]:
    """Poll events one at a time: `pygame.event.get` loses them all if it cannot decode one."""
    events = []
    while True:
        try:
            event = pygame.event.poll()
        except (SystemError, UnicodeDecodeError) as error:
            cause = error.__cause__ or error
            if not isinstance(cause, UnicodeDecodeError):
                raise
            # The error still holds the bytes. Of the events with text, only a drop has a path.
            if os.path.lexists(name := os.fsdecode(cause.object)) or os.sep in name:
                events.append(Event(pygame.DROPFILE, file=name))
            continue
        if event.type == pygame.NOEVENT:
            return events
        events.append(event)
