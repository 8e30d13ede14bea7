"""Everything that a user could do to the window, in random order."""

from pathlib import Path
from random import Random

import pygame

from pacman.content.maps.legends import LEGENDS
from pacman.content.maps.writing import format_map
from pacman.model.geometry import Size
from soak.plans import odd_maze

_USUAL_KEYS = ("up", "left", "down", "down", "right", "return", "return", "space", "escape")
_OTHER_KEYS = (*"wasdpmrfgetyz0159", "tab", "f1", "f11", "home", "end", "backspace", "delete")
_MODIFIERS = (
    0,
    0,
    0,
    pygame.KMOD_LCTRL,
    pygame.KMOD_LSHIFT,
    pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT,
)
_TEXTS = ("a", "Zo\u00eb", "'; --", "\0\x1b[2J", "\U0001f47b", "../x", " ", "e\u0301" * 40, "CON")
_SIDES = (1, 1, 2, 7, 30, 100, 223, 448, 576, 900)


class Monkey:
    def __init__(self, random: Random, folder: Path) -> None:
        self._random, self._folder = random, folder
        self._save_map()
        (folder / "broken.json").write_text('{"map": 3')

    def act(self, window: Size) -> None:
        weights = {
            self._key: 50,
            lambda: self._mouse(window): 25,
            self._pad: 15,
            self._text: 4,
            self._resize: 3,
            self._window_event: 2,
            self._drop: 0.5,
            self._save_map: 0.5,
        }
        [action] = self._random.choices(list(weights), list(weights.values()))
        action()

    def _key(self) -> None:
        choice = self._random.choice
        key = pygame.key.key_code(choice(choice((_USUAL_KEYS, _OTHER_KEYS))))
        self._down_and_up(pygame.KEYDOWN, pygame.KEYUP, key=key, mod=choice(_MODIFIERS))

    def _mouse(self, window: Size) -> None:
        random = self._random
        position = tuple(random.randint(-3, side + 3) for side in window)
        _post(pygame.MOUSEMOTION, pos=position, rel=(1, 1))
        if random.random() < 0.1:
            _post(pygame.MOUSEWHEEL, x=random.randint(-2, 2), y=random.randint(-2, 2))
        elif random.random() < 0.7:
            kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
            self._down_and_up(*kinds, pos=position, button=random.choice((1, 1, 1, 1, 2, 3)))

    def _pad(self) -> None:
        random, pad = self._random, self._random.randrange(2)
        button, axis, tilt = random.randrange(16), random.randrange(4), random.uniform(-1, 1)
        match random.randrange(12):
            case 0:
                _post(pygame.JOYDEVICEREMOVED, instance_id=pad)
                _post(pygame.JOYDEVICEADDED, device_index=pad)
            case 1 | 2:
                _post(pygame.JOYAXISMOTION, instance_id=pad, axis=axis, value=tilt)
            case 3 | 4:
                tilt = int(tilt * 32767)
                _post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=tilt)
            case 5:
                hat = random.randint(-1, 1), random.randint(-1, 1)
                _post(pygame.JOYHATMOTION, instance_id=pad, value=hat)
            case 6 | 7:
                kinds = pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP
                self._down_and_up(*kinds, instance_id=pad, button=button)
            case _:
                kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
                self._down_and_up(*kinds, instance_id=pad, button=button)

    def _text(self) -> None:
        _post(pygame.TEXTINPUT, text=self._random.choice(_TEXTS))

    def _resize(self) -> None:
        pygame.display.set_mode(self._random.choices(_SIDES, k=2), pygame.RESIZABLE)

    def _window_event(self) -> None:
        kinds = pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED
        _post(pygame.QUIT if self._random.random() < 0.05 else self._random.choice(kinds))

    def _drop(self) -> None:
        name = self._random.choice(("map.txt", "map.txt", "broken.json", "game.replay", "", "none"))
        _post(pygame.DROPFILE, file=str(self._folder / name))

    def _save_map(self) -> None:
        """Save a map, and now and then only half, as an editor that is still writing leaves it."""
        text = format_map(odd_maze(self._random).rows, LEGENDS["ascii"])
        kept = len(text) // 2 if self._random.random() < 0.3 else len(text)
        (self._folder / "map.txt").write_text(text[:kept])

    def _down_and_up(self, down: int, up: int, **details: object) -> None:
        """Press a key and release it, but sometimes do only one of the two."""
        for kind in self._random.choice(((down, up),) * 4 + ((down,), (up,))):
            _post(kind, **details)


def _post(kind: int, **details: object) -> None:
    pygame.event.post(pygame.event.Event(kind, details))
