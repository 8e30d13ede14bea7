"""The keys of a game, as the menu and the pause page list them."""

from collections.abc import Sequence

from pacman.ui.input.actions import Action, Device, KeyGroup, Pad
from pacman.ui.input.controls import Controls
from pacman.ui.input.keyboard import Bindings
from pacman.ui.widgets.canvas import Hint

_STEERING = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT


def device_name(controls: Controls, device: Device) -> str:
    if isinstance(device, Pad):
        return f"Pad {controls.pads.number_of(device)}"
    return "Arrows" if device is KeyGroup.ARROWS else _letters(controls.bindings) or "Own keys"


def _letters(bindings: Bindings) -> str:
    """Spell the steering keys, such as "WASD", or give nothing if one has a longer name."""
    letters = [bindings.label(action) for action in _STEERING]
    return "".join(letters) if all(len(each) == 1 for each in letters) else ""


def key_hints(bindings: Bindings, in_maze: bool, seats: Sequence[Hint] = ()) -> list[list[Hint]]:
    """Give two rows of hints. `seats` says who steers whom, where there are several."""
    steering = "/".join(filter(None, ["Arrows", _letters(bindings)]))
    extra = Hint(bindings.label(Action.THOUGHTS), "Hunters' minds")
    if not in_maze:
        extra = Hint(bindings.label(Action.GRID_LINES), "Grid lines")
    return [
        [
            *(seats or [Hint(steering, "Move"), Hint("Enter", "Choose")]),
            Hint(bindings.label(Action.PAUSE), "Pause"),
        ],
        [extra, Hint(bindings.label(Action.MUTE), "Mute"), Hint("F11", "Fullscreen")],
    ]
