"""Gamepads: D-pad, stick and buttons, plugged in at any time."""

from collections.abc import Hashable, Mapping
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from pacman.ui.input.actions import Action, Pad

Held = dict[Hashable, str | None]
"""The direction, or the key of `BUTTON_NAMES`, that each source holds now. None is let go."""

_CONTROLLER_BUTTONS: dict[int, str] = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.EDIT,
    pygame.CONTROLLER_BUTTON_Y: Action.GRID_LINES,
    pygame.CONTROLLER_BUTTON_START: Action.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Action.THOUGHTS,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.REWIND,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.SLOW,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left_stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right_stick",
}
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "left_trigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "right_trigger",
}
_JOYSTICK_BUTTONS = (
    *(Action.CONFIRM, Action.BACK, Action.EDIT, Action.GRID_LINES),
    *(Action.REWIND, Action.SLOW, Action.THOUGHTS, Action.PAUSE),
)
"""The usual order of the buttons, for a pad that SDL has no map of."""
BUTTON_NAMES: dict[str, str] = {
    **dict(zip(_JOYSTICK_BUTTONS, ("A", "B", "X", "Y", "LB", "RB", "Back", "Start"), strict=True)),
    **{"left_trigger": "LT", "right_trigger": "RT", "left_stick": "LS", "right_stick": "RS"},
    **{f"{part}_{n}": f"{part.title()} {n}" for part in ("button", "axis") for n in range(256)},
}
"""The settings call a button by the action that it usually has, its place, or SDL's number."""
_AXES = ((Action.LEFT, Action.RIGHT), (Action.UP, Action.DOWN))
_FULL_TILT = 32767
# Far apart, so that a stick resting near one threshold does not chatter.
_PUSHED, _LET_GO = 0.55, 0.35
_CONTROLLER_BUTTON_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
_JOYSTICK_BUTTON_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
UNPLUGGED = (pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED)
PAD_EVENTS = frozenset(
    (
        *(*_CONTROLLER_BUTTON_EVENTS, *_JOYSTICK_BUTTON_EVENTS, *UNPLUGGED),
        *(pygame.CONTROLLERAXISMOTION, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
        pygame.JOYDEVICEADDED,
    )
)


def buttons_of(moved: Mapping[str, str]) -> dict[Action, str]:
    """Each action's button. No two share one, whatever is stored."""
    buttons = {action: moved.get(action, action) for action in _JOYSTICK_BUTTONS}
    is_sound = len(BUTTON_NAMES.keys() & buttons.values()) == len(buttons)
    return {action: str(button if is_sound else action) for action, button in buttons.items()}


class Pads:
    def __init__(self) -> None:
        pygame.joystick.quit()  # If a plug-in has started it, `start` would hear of no pad.
        # pygame closes a pad as soon as nothing refers to it.
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._controllers: dict[int, object] = {}
        self._held: dict[int, Held] = {}

    def start(self) -> None:
        """Start the pads. SDL then announces each, those that are plugged in already too."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def model_of(self, pad: Pad) -> str:
        joystick = self._joysticks.get(pad.id)
        return joystick.get_guid() if joystick else ""

    def plugged_in(self) -> list[Pad]:
        return sorted(map(Pad, {*self._joysticks, *self._held}))

    def number_of(self, pad: Pad) -> int:
        """Pads are counted from 1, among those that are plugged in."""
        return 1 + sum(other < pad for other in self.plugged_in())

    def read(self, event: Event) -> Held:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
            return {}
        pad = getattr(event, "instance_id", 0)
        if event.type in UNPLUGGED:
            self._joysticks.pop(pad, None)
            self._controllers.pop(pad, None)
            return dict.fromkeys(self._held.pop(pad, {}))
        changes = self._read_controller(pad, event)
        if pad not in self._controllers:  # A controller reports everything in both forms.
            changes |= self._read_joystick(pad, event)
        self._held.setdefault(pad, {}).update(changes)
        return changes

    def _open(self, index: int) -> None:
        with suppress(pygame.error, RuntimeError):  # It may be gone again already.
            joystick = pygame.joystick.Joystick(index)
            self._joysticks[joystick.get_instance_id()] = joystick
            if controller.is_controller(index):
                self._controllers[joystick.get_instance_id()] = controller.Controller(index)

    def _read_controller(self, pad: int, event: Event) -> Held:
        if event.type in _CONTROLLER_BUTTON_EVENTS:
            return _pressed(pad, event, _CONTROLLER_BUTTONS)
        if event.type == pygame.CONTROLLERAXISMOTION:
            trigger = _TRIGGERS.get(event.axis)
            return self._tilt(pad, "stick", event.axis, event.value / _FULL_TILT, trigger)
        return {}

    def _read_joystick(self, pad: int, event: Event) -> Held:
        if event.type in _JOYSTICK_BUTTON_EVENTS:
            return _pressed(pad, event, dict(enumerate(_JOYSTICK_BUTTONS)))
        if event.type == pygame.JOYAXISMOTION:
            return self._tilt(pad, "stick", event.axis, event.value, f"axis_{event.axis}")
        if event.type == pygame.JOYHATMOTION:
            right, up = event.value
            return self._tilt(pad, "hat", 0, right) | self._tilt(pad, "hat", 1, -up)
        return {}

    def _tilt(
        self, pad: int, part: str, axis: int, tilt: float, trigger: str | None = None
    ) -> Held:
        """The first two axes steer. Any other may be a trigger, which rests at 0 or at -1."""
        ends = _AXES[axis] if axis < len(_AXES) else (None, trigger)
        source, end = (pad, part, axis), ends[tilt > 0]
        threshold = _LET_GO if self._held.get(pad, {}).get(source) == end else _PUSHED
        return {source: end if abs(tilt) >= threshold else None}


def _pressed(pad: int, event: Event, known: Mapping[int, str]) -> Held:
    down = event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
    button = known.get(event.button, f"button_{event.button}")
    return {(pad, "button", event.button): button if down else None}
