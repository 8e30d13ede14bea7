"""Which key means what."""

from collections.abc import Mapping

import pygame

from pacman.ui.controls.actions import Action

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
"""These cannot be bound anew, so no binding can lock the player out of the menus."""
DEFAULT_KEYS = {
    Action.UP: pygame.K_w,
    Action.LEFT: pygame.K_a,
    Action.DOWN: pygame.K_s,
    Action.RIGHT: pygame.K_d,
    Action.PAUSE: pygame.K_p,
    Action.THOUGHTS: pygame.K_TAB,
    Action.REWIND: pygame.K_r,
    Action.SLOW: pygame.K_f,
    Action.GRID_LINES: pygame.K_g,
    Action.MUTE: pygame.K_m,
}
_SPARE_KEYS = {
    pygame.K_SPACE: Action.CONFIRM,
    pygame.K_BACKSPACE: Action.REWIND,
    pygame.K_e: Action.EDIT,
}
_BY_PLACE = {
    pygame.KSCAN_W: Action.UP,
    pygame.KSCAN_A: Action.LEFT,
    pygame.KSCAN_S: Action.DOWN,
    pygame.KSCAN_D: Action.RIGHT,
}
"""WASD is a shape and not four letters, so it goes by scancode: ZQSD on a French keyboard."""
_SCANCODES = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
_PRINTED_KEYS = range(ord("!"), ord("~") + 1)


def scancode_of(key: int) -> int:
    """Where a key is on this keyboard. pygame tells only by looking it up in a table by place."""
    return int(_SCANCODES[key])


class Bindings:
    """The default keys, with the player's own laid over them."""

    def __init__(self, own: Mapping[str, int]) -> None:
        self._own = {action: own[action] for action in DEFAULT_KEYS if action in own}
        by_place = {
            action: key for key in _PRINTED_KEYS if (action := _BY_PLACE.get(scancode_of(key)))
        }
        self._keys = DEFAULT_KEYS | by_place | self._own

    def action_for(self, key: int, scancode: int) -> Action | None:
        if action := FIXED_KEYS.get(key) or _bound_to(key, self._own):
            return action
        if (action := _BY_PLACE.get(scancode)) and action not in self._own:
            return action
        action = _bound_to(key, self._keys)
        if scancode and action in _BY_PLACE.values():
            action = None  # The letter W, in some other place than W's.
        return action or _SPARE_KEYS.get(key)

    def label(self, action: Action) -> str:
        key = self._keys[action]
        name = pygame.key.name(key) or (chr(key) if key < 0x10000 else "?")
        return name.capitalize()

    def with_key(self, action: Action, key: int) -> dict[str, int]:
        """The player's own keys after binding one more. An action that had it gets the old one."""
        own = {**self._own, action: key}
        rival = _bound_to(key, self._keys)
        if rival and rival is not action:
            own[rival] = self._keys[action]
        return {str(action): key for action, key in own.items()}


def _bound_to(key: int, keys: Mapping[Action, int]) -> Action | None:
    return next((action for action, bound in keys.items() if bound == key), None)
