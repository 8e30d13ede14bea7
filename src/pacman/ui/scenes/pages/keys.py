"""The pages on which keys and a pad's buttons are bound, and the hints that list a game's keys."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from pacman.storage.settings import SettingsStore
from pacman.ui.app import App
from pacman.ui.input.actions import Action, Device, KeyGroup, Pad, Press
from pacman.ui.input.controls import Controls
from pacman.ui.input.keyboard import FIXED_KEYS, Bindings
from pacman.ui.input.pads import BUTTON_NAMES
from pacman.ui.scenes.pages.page import Page
from pacman.ui.widgets.canvas import MIDDLE, SMALL, Canvas, Hint
from pacman.ui.widgets.menu import Entry

_LABELS = {
    Action.UP: "Up",
    Action.LEFT: "Left",
    Action.DOWN: "Down",
    Action.RIGHT: "Right",
    Action.PAUSE: "Pause",
    Action.THOUGHTS: "Hunters' minds",
    Action.REWIND: "Rewind (practice)",
    Action.SLOW: "Slow motion (practice)",
    Action.GRID_LINES: "Grid lines",
    Action.MUTE: "Mute",
}
_BUTTON_LABELS = {Action.CONFIRM: "Choose", Action.BACK: "Go back", Action.EDIT: "Edit", **_LABELS}
_STEERING = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT


class BindingPage(Page):
    """Choosing an action waits for a press, which then belongs to it."""

    title: str
    setting: str
    prompt: str
    remark: str
    _binding: Action | None = None

    def __init__(self, app: App, settings: SettingsStore) -> None:
        super().__init__(app)
        self._settings = settings

    @abstractmethod
    def rows(self) -> dict[Action, tuple[str, str]]:
        """What each action is called, and what it is bound to."""

    @abstractmethod
    def bound(self, action: Action, press: Press) -> object:
        """The setting's new value, or None if that press cannot be bound."""

    def entries(self) -> list[Entry]:
        rows = []
        for action, (label, bound_to) in self.rows().items():
            shown = self.prompt if action is self._binding else bound_to
            rows.append(Entry(label, partial(self._await, action), shown))
        reset = partial(self._settings.change, **{self.setting: {}})
        return [*rows, Entry("Reset to defaults", reset), Entry("Back", self.close)]

    def paint(self, canvas: Canvas) -> None:
        canvas.card((60, 6, 280, 226))
        canvas.heading(self.title, 25)
        self.menu.draw(canvas, top=39, width=240)
        canvas.text(self.remark, MIDDLE, 216, canvas.colours.dim, room=220, size=SMALL)
        canvas.hints_below([self.hint(Action.CONFIRM, "Change"), self.back_hint])

    def on_press(self, press: Press) -> None:
        if self._binding is None:
            super().on_press(press)
        elif not press.repeat:
            if (value := self.bound(self._binding, press)) is not None:
                self._settings.change(**{self.setting: value})
            self._await(None)

    def _await(self, action: Action | None) -> None:
        self._binding, self.letters_are_text, self.stale = action, action is not None, True
        self.app.controls.stop_repeating()


class KeysPage(BindingPage):
    title, setting, prompt = "Keys", "keys", "Press a key"
    remark = "The arrows, Enter, Esc and F11 always work."

    def rows(self) -> dict[Action, tuple[str, str]]:
        name_of = self.app.controls.bindings.key_name
        return {action: (label, name_of(action)) for action, label in _LABELS.items()}

    def bound(self, action: Action, press: Press) -> dict[str, int] | None:
        is_free = press.key > 0 and press.key not in FIXED_KEYS
        return self.app.controls.bindings.with_key(action, press.key) if is_free else None


class ButtonsPage(BindingPage):
    title, setting, prompt = "Gamepad", "buttons", "Press a button"
    remark = "If a button is taken, the two actions swap."

    def rows(self) -> dict[Action, tuple[str, str]]:
        buttons = self.app.controls.buttons.items()
        return {action: (_BUTTON_LABELS[action], BUTTON_NAMES[it]) for action, it in buttons}

    def bound(self, action: Action, press: Press) -> dict[str, str] | None:
        if press.button not in BUTTON_NAMES:
            return None
        buttons = self.app.controls.buttons
        if press.action:
            buttons[press.action] = buttons[action]
        buttons[action] = str(press.button)
        return {each.value: button for each, button in buttons.items() if each != button}


def device_name(controls: Controls, device: Device) -> str:
    if isinstance(device, Pad):
        return f"Pad {controls.pads.number_of(device)}"
    return "Arrows" if device is KeyGroup.ARROWS else _letters(controls.bindings) or "Own keys"


def _letters(bindings: Bindings) -> str:
    """Spell the steering keys, such as "WASD", or give nothing if one has a longer name."""
    letters = [bindings.key_name(action) for action in _STEERING]
    return "".join(letters) if all(len(each) == 1 for each in letters) else ""


def key_hints(bindings: Bindings, in_maze: bool, seats: Sequence[Hint] = ()) -> list[list[Hint]]:
    """Give two rows of hints. `seats` says who steers whom, where there are several."""

    def hint(action: Action, meaning: str) -> Hint:
        return Hint(bindings.label(action), meaning)

    steering = "/".join(filter(None, ["Arrows", _letters(bindings)]))
    move = Hint("D-pad" if bindings.buttons else steering, "Move")
    extra = Action.THOUGHTS if in_maze else Action.GRID_LINES
    keys_only = [hint(Action.MUTE, "Mute"), hint(Action.FULLSCREEN, "Fullscreen")]
    return [
        [*(seats or [move, hint(Action.CONFIRM, "Choose")]), hint(Action.PAUSE, "Pause")],
        [hint(extra, _LABELS[extra]), *([] if bindings.buttons else keys_only)],
    ]
