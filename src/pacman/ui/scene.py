"""What the application is doing now: one state of the State pattern."""

from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from pacman.model.geometry import Size
from pacman.ui.audio.speaker import Music
from pacman.ui.controls.actions import Pointer, Press
from pacman.ui.display import usual_shape

if TYPE_CHECKING:
    from pacman.ui.app import App


class Scene(ABC):
    """Scenes lie in a stack. Only the top one gets input, time and the window."""

    letters_are_text = False
    """Whether letter keys mean themselves here, and not what they are bound to."""
    takes_text = False
    shows_pointer = True

    def __init__(self, app: App) -> None:
        self.app = app

    def close(self) -> None:
        """Leave, and take along whatever lies on top."""
        self.app.close(self)

    @abstractmethod
    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        """Draw what has changed, or everything if `fresh`, and say where."""

    def window_size(self, scale: float) -> Size:
        """For a window that opens on this scene."""
        return usual_shape(scale)

    def music(self) -> Music | None:
        return None

    def update(self, seconds: float) -> None: ...

    def tend(self, seconds: float) -> None:
        """Like `update`, but also while other scenes cover this one."""

    def on_enter(self) -> None:
        """It has come to the top, for the first time or again."""

    def on_close(self) -> None: ...

    def on_press(self, press: Press) -> None: ...

    def on_release(self, press: Press) -> None: ...

    def on_text(self, text: str) -> None: ...

    def on_pointer(self, pointer: Pointer) -> None: ...

    def on_wheel(self, right: int, up: int) -> None: ...

    def on_interrupt(self, why: str) -> None:
        """The player is not at the controls: the window has lost focus, say, or a pad its plug."""

    # These two go down the stack until a scene answers True (a Chain of Responsibility).

    def on_drop(self, path: Path) -> bool:
        return False

    def on_quit_request(self) -> bool:
        return False
