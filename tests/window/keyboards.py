"""Keyboards of several layouts, as SDL reports them on X11."""

import pygame

from pacman.ui.input import keyboard

_US = "1234567890qwertyuiop[]asdfghjkl;'zxcvbnm,./"
DEAD = "\0"
TYPED = {
    "us": _US,
    "fr": f"1234567890azertyuiop{DEAD}$qsdfghjklmùwxcvbn,;:!",
    "ru": "1234567890йцукенгшщзхъфывапролджэячсмитьбю.",  # noqa: RUF001
    "gr": f"1234567890;ςερτυθιοπ[]ασδφγηξκλ{DEAD}'ζχψωβνμ,./",
    "cz": "+ěščřžýáíéqwertzuiopú)asdfghjklů§yxcvbnm,.-",
    "colemak": "1234567890qwfpgjluy;[]arstdhneio'zxcvbkm,./",
    "dvorak": "1234567890',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
}
PRINTED = TYPED | {"ru": _US, "gr": _US, "cz": _US[:10] + TYPED["cz"][10:]}
_SIGNS = {"[": 47, "]": 48, ";": 51, "'": 52, ",": 54, ".": 55, "/": 56}
PLACES = [_SIGNS.get(char) or getattr(pygame, f"KSCAN_{char.upper()}") for char in _US]
_NAMED = {"Tab": (pygame.K_TAB, pygame.KSCAN_TAB), "Space": (pygame.K_SPACE, pygame.KSCAN_SPACE)}


class Keyboard:
    def __init__(self, name, monkeypatch):
        keys = [ord(char) or 1 << 30 for char in TYPED[name]]
        pairs = list(zip(keys, PLACES, strict=True))
        self.keys = dict(zip(PRINTED[name].upper(), pairs, strict=True)) | _NAMED
        """The keycode and scancode of each key, by what is printed on it."""
        places = dict([*pairs, *_NAMED.values()])
        monkeypatch.setattr(keyboard, "place_that_types", lambda key: places.get(key, 0))
        pygame.event.post(pygame.event.Event(pygame.KEYMAPCHANGED))

    def tap(self, player, printed, mod=0):
        key, scancode = self.keys[printed]
        player.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
        player.post(pygame.KEYUP, key=key, scancode=scancode, mod=mod)
        player.frames(1)
