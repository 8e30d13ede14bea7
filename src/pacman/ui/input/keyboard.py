"""Which key means what, on any layout. As in SDL, a *place* is a scancode and a *key* a keycode."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

import pygame

from pacman.ui.input.actions import Action, Press

_LETTER_PLACES = {pygame.K_a + n: pygame.KSCAN_A + n for n in range(26)}
_DIGIT_PLACES = {ord(digit): pygame.KSCAN_1 + n for n, digit in enumerate("1234567890")}
US_PLACES = _LETTER_PLACES | _DIGIT_PLACES
_PLACES = range(512)
_TYPING_PLACES = {*range(pygame.KSCAN_A, pygame.KSCAN_CAPSLOCK), pygame.KSCAN_NONUSBACKSLASH}
_PLACE_OF_KEY = pygame.key.ScancodeWrapper(_PLACES)  # type: ignore[arg-type]
_CHARACTERS = range(0x2000)
"""The alphabets that keyboards have."""
_TYPES_NOTHING = 1 << 30
"""SDL's keycode for a key without a character is this plus its place. A dead key gets only this."""
FIXED_KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_F11: Action.FULLSCREEN,
}
"""These keys cannot be bound anew, so no binding can lock the player out of the menus."""
_FIXED_NAMES = {Action.CONFIRM: "Enter", Action.BACK: "Esc", Action.FULLSCREEN: "F11"}
_BY_PLACE = {
    Action.UP: pygame.KSCAN_W,
    Action.LEFT: pygame.KSCAN_A,
    Action.DOWN: pygame.KSCAN_S,
    Action.RIGHT: pygame.KSCAN_D,
}
"""WASD is a shape and not four letters, so it goes by scancode: ZQSD on a French keyboard."""
_BY_LETTER = {
    Action.PAUSE: pygame.K_p,
    Action.THOUGHTS: pygame.K_TAB,
    Action.REWIND: pygame.K_r,
    Action.SLOW: pygame.K_f,
    Action.GRID_LINES: pygame.K_g,
    Action.MUTE: pygame.K_m,
    Action.EDIT: pygame.K_e,
}
_ACTIONS = (*_BY_PLACE, *_BY_LETTER)
_SPARE_PLACES = [US_PLACES[ord(letter)] for letter in "qezxcvtbyhnujikolrfgpm"]
"""The spare places are in order, with the nearest to the steering hand first."""
_SECOND_KEYS = {pygame.K_SPACE: Action.CONFIRM, pygame.K_BACKSPACE: Action.REWIND}
"""A second key works unless the player has bound it to something else."""
CONTROL = pygame.KMOD_CTRL | pygame.KMOD_META
_MODIFIER_KEYS = {
    pygame.K_LCTRL: pygame.KMOD_LCTRL,
    pygame.K_RCTRL: pygame.KMOD_RCTRL,
    pygame.K_LALT: pygame.KMOD_LALT,
    pygame.K_RALT: pygame.KMOD_RALT,
    pygame.K_LGUI: pygame.KMOD_LGUI,
    pygame.K_RGUI: pygame.KMOD_RGUI,
}


def shortcut(press: Press) -> str:
    """Spell a press as a shortcut, such as "Ctrl+S". Both usual ways to redo are "Ctrl+Y"."""
    control = "Ctrl+" * bool(press.modifiers & CONTROL)
    shift = "Shift+" * bool(control and press.modifiers & pygame.KMOD_SHIFT)
    keys = control + shift + pygame.key.name(press.key).upper()
    return "Ctrl+Y" if keys == "Ctrl+Shift+Z" else keys


def place_that_types(key: int) -> int:
    """Give a key's place, or 0. pygame tells it only by looking the key up in a table by place."""
    return int(_PLACE_OF_KEY[key])


class KeyboardLayout:
    """The system's layout, as it is now.

    A Russian or Greek keyboard has the Latin letters printed in their US places, and a French or
    Czech one the digits. Those keys go by that print, as shortcuts do in every other program.
    """

    def __init__(self) -> None:
        self._typed_at: Callable[[int], int] = cache(_typed_at)
        latin = {place_that_types(letter) for letter in _LETTER_PLACES}
        self._printed = {
            place: key
            for key, place in US_PLACES.items()
            if place not in latin and (key in _DIGIT_PLACES or not place_that_types(key))
        }

    def place_of(self, key: int) -> int:
        """Give a key's place, or 0 if this keyboard has no such key."""
        if place := place_that_types(key):
            return place
        if key - _TYPES_NOTHING in _PLACES:
            return key - _TYPES_NOTHING
        return US_PLACES.get(key, 0)

    def key_at(self, place: int, typed: int = 0) -> int:
        """`typed` is the keycode that came with a press there, which saves a search."""
        key = self._printed.get(place) or typed or self._typed_at(place)
        return key + place if key == _TYPES_NOTHING else key

    def name_at(self, place: int) -> str:
        key = self.key_at(place)
        if key > _TYPES_NOTHING and place in _TYPING_PLACES:
            return "Accent key"
        name = pygame.key.name(key) or pygame.key.name(key, False) or "?"
        capital = name.capitalize()
        return capital if len(capital) == len(name) else name  # ß is not Ss.


def _typed_at(place: int) -> int:
    return next((key for key in _CHARACTERS if place_that_types(key) == place), _TYPES_NOTHING)


class Bindings:
    """Bindings give every action a key of its own on this layout, whatever is stored."""

    def __init__(self, own: Mapping[str, int], layout: KeyboardLayout) -> None:
        self.layout = layout
        self.own = dict(own)
        self.buttons: Mapping[Action, str] = {}
        """The buttons' names are here for as long as a pad is the device in hand."""
        self._places: dict[Action, int] = {}
        self._actions: dict[int, Action] = {}
        usable = {a: own[a] for a in _ACTIONS if a in own and own[a] not in FIXED_KEYS}
        self._allot((action, layout.place_of(key)) for action, key in usable.items())
        self._allot(_BY_PLACE.items())
        self._allot((action, layout.place_of(key)) for action, key in _BY_LETTER.items())
        self._allot((action, US_PLACES.get(key, 0)) for action, key in _BY_LETTER.items())
        self._allot((action, place) for action in _ACTIONS for place in _SPARE_PLACES)

    def action_for(self, key: int, scancode: int) -> Action | None:
        if action := FIXED_KEYS.get(key) or self._actions.get(scancode):
            return action
        # Two keys can type the same, as Backspace and Caps Lock do on Colemak.
        twin = self.layout.place_of(key)
        if scancode and twin in _BY_PLACE.values():
            return None
        return self._actions.get(twin) or _SECOND_KEYS.get(key)

    def chord_in(self, key: int, modifiers: int) -> int:
        """The Ctrl, Alt and Cmd held with `key`. One that the player has bound is a plain key."""
        return sum(
            modifier
            for held, modifier in _MODIFIER_KEYS.items()
            if modifiers & modifier and held != key and not self.action_for(held, 0)
        )

    def label(self, action: Action) -> str:
        """Name an action for a hint: by its button if a pad was used last, or else by its key."""
        return self.buttons.get(action) or self.key_name(action)

    def key_name(self, action: Action) -> str:
        return _FIXED_NAMES.get(action) or self.layout.name_at(self._places[action])

    def with_key(self, action: Action, key: int) -> dict[str, int]:
        """The player's own keys after binding one more. An action that had it gets the old one."""
        place = self.layout.place_of(key)
        # Not only the rival: a binding that lost its key to the rival would win it back.
        own = {name: k for name, k in self.own.items() if self.layout.place_of(k) != place}
        if rival := self._actions.get(place):
            own[rival.value] = self.layout.key_at(self._places[action])
        return own | {action.value: key}

    def _allot(self, wishes: Iterable[tuple[Action, int]]) -> None:
        for action, place in wishes:
            if place and action not in self._places and place not in self._actions:
                self._places[action], self._actions[place] = place, action
