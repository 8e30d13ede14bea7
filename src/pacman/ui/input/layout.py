"""The keyboard's layout: what is printed on the key in each place.

As in SDL, a *place* is a scancode and a *key* is a keycode.
"""

from collections.abc import Callable
from functools import cache

import pygame

_LETTER_PLACES = {pygame.K_a + n: pygame.KSCAN_A + n for n in range(26)}
_DIGIT_PLACES = {ord(digit): pygame.KSCAN_1 + n for n, digit in enumerate("1234567890")}
US_PLACES = _LETTER_PLACES | _DIGIT_PLACES
_PLACES = range(512)
_TYPING_PLACES = {*range(pygame.KSCAN_A, pygame.KSCAN_CAPSLOCK), pygame.KSCAN_NONUSBACKSLASH}
_BY_PLACE = pygame.key.ScancodeWrapper(_PLACES)  # type: ignore[arg-type]
_CHARACTERS = range(0x2000)
"""The alphabets that keyboards have."""
_TYPES_NOTHING = 1 << 30
"""SDL's keycode for a key without a character is this plus its place. A dead key gets only this."""


def place_that_types(key: int) -> int:
    """Or 0. pygame tells it only by looking the key up in a table by place."""
    return int(_BY_PLACE[key])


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
        """Or 0, if this keyboard has no such key."""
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
