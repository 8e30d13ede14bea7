"""Keeps track of what is held down, on the keyboard and on every pad."""

from collections.abc import Hashable, Iterator

import pygame
from pygame.event import Event

from pacman.storage.settings import SettingsStore
from pacman.ui.controls.actions import Press
from pacman.ui.controls.keyboard import FIXED_KEYS, Bindings
from pacman.ui.controls.pads import Pads

Change = tuple[Press, bool]
"""A press, and whether it has gone down or come up."""

_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.35, 0.08


class Controls:
    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings
        self.pads = Pads()
        self.held: dict[Hashable, Press] = {}
        """Oldest first."""
        self._repeating: Press | None = None
        self._repeat_in = 0.0

    @property
    def bindings(self) -> Bindings:
        return Bindings(self._settings.current.keys)

    def read_key(self, event: Event, *, letters_are_text: bool) -> Iterator[Change]:
        key, scancode = event.key, getattr(event, "scancode", 0)
        source = "key", scancode or key
        yield from self._let_go(source)
        if event.type == pygame.KEYDOWN:
            action = (
                FIXED_KEYS.get(key) if letters_are_text else self.bindings.action_for(key, scancode)
            )
            yield self._hold(Press(action, source, key, getattr(event, "mod", 0)))

    def read_pad(self, event: Event) -> Iterator[Change]:
        for source, action in self.pads.read(event).items():
            if source not in self.held or self.held[source].action is not action:
                yield from self._let_go(source)
                if action:
                    yield self._hold(Press(action, source))

    def repeated(self, seconds: float) -> Press | None:
        """The newest press again, now and then, while it is held."""
        if self._repeating is None:
            return None
        self._repeat_in -= min(seconds, _REPEAT_SECONDS)  # A stall is not a long press.
        if self._repeat_in > 0:
            return None
        self._repeat_in = _REPEAT_SECONDS
        return self._repeating._replace(repeat=True)

    def stop_repeating(self) -> None:
        self._repeating = None

    def let_go_of_all(self) -> None:
        self.held.clear()
        self.stop_repeating()

    def _hold(self, press: Press) -> Change:
        self.held[press.source] = self._repeating = press
        self._repeat_in = _FIRST_REPEAT_SECONDS
        return press, True

    def _let_go(self, source: Hashable) -> Iterator[Change]:
        if press := self.held.pop(source, None):
            if press is self._repeating:
                self.stop_repeating()
            yield press, False
