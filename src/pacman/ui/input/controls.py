"""Reads SDL's events, and keeps track of what is held down on the keyboard and on every pad."""

import os
import sys
from collections.abc import Hashable, Iterator
from contextlib import suppress

import pygame
from pygame.event import Event

from pacman.storage.settings import SettingsStore
from pacman.ui.input.actions import DIRECTIONS, Action, KeyGroup, Pad, Press
from pacman.ui.input.keyboard import FIXED_KEYS, Bindings, KeyboardLayout
from pacman.ui.input.pads import BUTTON_NAMES, UNPLUGGED, Pads, buttons_of
from pacman.ui.input.seating import Seating
from pacman.ui.shell.display import Display

_START_SECONDS = 2.0
_SWITCH_SECONDS = 0.5
"""Going to fullscreen or back can take the focus away. Only a longer absence counts."""
_LONGEST_STEP = 0.1
"""Starting and switching both stall the loop, which must not use up the wait."""
Change = tuple[Press, bool]
"""A press, and whether it has gone down or come up."""
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.35, 0.08
_SHORTCUT_KEYS = range(pygame.K_a, pygame.K_z + 1)


class Events:
    """This queue holds SDL's events, less those that would mislead the game."""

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


class Controls:
    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings
        self.pads = Pads()
        self.seating = Seating(self.pads)
        self.held: dict[Hashable, Press] = {}
        """The presses that are held down, the oldest first."""
        self._repeating: Press | None = None
        self._repeat_in = 0.0
        self._bindings: Bindings | None = None
        self.pad_in_hand: Pad | None = None
        """A pad is in hand from its last press until a key is pressed, or it is unplugged."""

    @property
    def bindings(self) -> Bindings:
        own = self._settings.current.keys
        if self._bindings is None or self._bindings.own != own:
            self._bindings = Bindings(own, KeyboardLayout())
        buttons = self.buttons if self.pad_in_hand else {}
        self._bindings.buttons = {action: BUTTON_NAMES[it] for action, it in buttons.items()}
        return self._bindings

    @property
    def buttons(self) -> dict[Action, str]:
        return buttons_of(self._settings.current.buttons)

    def forget_layout(self) -> None:
        self._bindings = None

    def read_key(self, event: Event, *, letters_are_text: bool) -> Iterator[Change]:
        scancode, modifiers = getattr(event, "scancode", 0), getattr(event, "mod", 0)
        source = "key", scancode or event.key
        yield from self._let_go(source)
        if event.type != pygame.KEYDOWN:
            return
        bindings = self.bindings
        key = bindings.layout.key_at(scancode, event.key)
        action = FIXED_KEYS.get(key) if letters_are_text else bindings.action_for(key, scancode)
        if modifiers & pygame.KMOD_ALT and FIXED_KEYS.get(key) is Action.CONFIRM:
            action = Action.FULLSCREEN
        elif chord := bindings.chord_in(key, modifiers):
            if chord & pygame.KMOD_ALT or key not in _SHORTCUT_KEYS:
                return  # It is meant for the system, as Alt+Tab and Cmd+Space are.
            action = None  # It may be a scene's shortcut, as Ctrl+S is.
        group = KeyGroup.ARROWS if key in FIXED_KEYS else KeyGroup.LETTERS
        yield self._hold(Press(action, source, key, modifiers, device=group))

    def read_pad(self, event: Event) -> Iterator[Change]:
        if event.type in UNPLUGGED:
            self.seating.unplug(gone := Pad(getattr(event, "instance_id", 0)))
            if gone == self.pad_in_hand:
                self.pad_in_hand = None
        meanings = {button: action for action, button in self.buttons.items()}
        meanings |= {way.value: way for way in DIRECTIONS if way}
        for source, button in self.pads.read(event).items():
            if source not in self.held or self.held[source].button != button:
                yield from self._let_go(source)
                if button:
                    pad = Pad(event.instance_id)
                    yield self._hold(Press(meanings.get(button), source, device=pad, button=button))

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
        self.held[press.source] = press
        if press.action or not press.button:  # A pad's spare axis may rest at its end for good.
            self._repeating, self._repeat_in = press, _FIRST_REPEAT_SECONDS
            self.pad_in_hand = press.device if isinstance(press.device, Pad) else None
        return press, True

    def _let_go(self, source: Hashable) -> Iterator[Change]:
        if press := self.held.pop(source, None):
            if press is self._repeating:
                self.stop_repeating()
            yield press, False
