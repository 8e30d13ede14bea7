"""Where the player binds keys."""

from functools import partial

from pacman.storage.settings import SettingsStore
from pacman.ui.app import App
from pacman.ui.input.actions import Action, Press
from pacman.ui.input.keyboard import FIXED_KEYS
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


class KeysPage(Page):
    _binding: Action | None = None
    """The action that the next key is for."""

    def __init__(self, app: App, settings: SettingsStore) -> None:
        super().__init__(app)
        self._settings = settings

    def entries(self) -> list[Entry]:
        bindings = self.app.controls.bindings
        return [
            *(
                Entry(
                    label,
                    partial(self._await_key_for, action),
                    "Press a key" if action is self._binding else bindings.label(action),
                )
                for action, label in _LABELS.items()
            ),
            Entry("Reset to defaults", partial(self._settings.change, keys={})),
            Entry("Back", self.close),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.card((80, 6, 240, 226))
        canvas.heading("Keys", 25)
        self.menu.draw(canvas, top=39, width=200)
        text = "The arrows, Enter, Esc and F11 always work."
        canvas.text(text, MIDDLE, 216, canvas.colours.dim, size=SMALL)
        canvas.hints_below([Hint("Enter", "Change"), self.back_hint])

    def on_press(self, press: Press) -> None:
        if self._binding is None:
            super().on_press(press)
        elif not press.repeat:
            if press.key > 0 and press.key not in FIXED_KEYS:
                keys = self.app.controls.bindings.with_key(self._binding, press.key)
                self._settings.change(keys=keys)
            self._await_key_for(None)

    def _await_key_for(self, action: Action | None) -> None:
        self._binding, self.letters_are_text, self.stale = action, action is not None, True
        self.app.controls.stop_repeating()
