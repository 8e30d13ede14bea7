"""The keys of a game, as the menu and the pause page list them."""

from typing import Any

from pacman.modes.mode import Mode
from pacman.ui.controls.actions import Action
from pacman.ui.controls.keyboard import Bindings
from pacman.ui.widgets.canvas import Hint

_STEERING = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT


def key_hints(bindings: Bindings, mode: Mode[Any]) -> list[list[Hint]]:
    """Two rows of them."""
    letters = [bindings.label(action) for action in _STEERING]
    steering = "Arrows/" + "".join(letters) if all(len(each) == 1 for each in letters) else "Arrows"
    extra = Hint(bindings.label(Action.THOUGHTS), "Hunters' minds")
    if not mode.uses_map:
        extra = Hint(bindings.label(Action.GRID_LINES), "Grid lines")
    return [
        [
            Hint(steering, "Move"),
            Hint("Enter", "Choose"),
            Hint(bindings.label(Action.PAUSE), "Pause"),
        ],
        [extra, Hint(bindings.label(Action.MUTE), "Mute"), Hint("F11", "Fullscreen")],
    ]
