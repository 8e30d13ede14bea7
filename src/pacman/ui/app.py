"""The stack of scenes, and the services that they share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path

from pygame import Rect, Surface

from pacman.model.geometry import Size
from pacman.system.jobs import Jobs
from pacman.ui.audio.speaker import Music, Speaker
from pacman.ui.input.actions import Pointer, Press
from pacman.ui.input.controls import Controls
from pacman.ui.render.art import Art
from pacman.ui.shell.display import usual_shape
from pacman.ui.theme.theme import Theme
from pacman.ui.widgets.notices import Notices
from pacman.ui.widgets.text_field import TextField


class App:
    """What every scene has. A scene is given whatever else it uses. `Window` runs this."""

    def __init__(self, art: Art, speaker: Speaker, controls: Controls) -> None:
        self.art, self.speaker, self.controls = art, speaker, controls
        self.notices, self.usual_theme = Notices(art), art.theme
        self.jobs = Jobs()
        self.scenes: list[Scene] = []
        self.focused = True
        self.exit_status = 0
        self._has_garbage = False

    def draw(self) -> None:
        """Show the scene that is on top."""

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.take_theme()

    def take_theme(self) -> None:
        """Take the theme of the topmost scene that has one."""
        theme = next((it.theme for it in self.scenes[::-1] if it.theme), self.usual_theme)
        if theme is not self.art.theme:
            self.art.wear(theme)
            self.speaker.change_files(theme.sounds, theme.music)

    def close(self, scene: Scene) -> None:
        while scene in self.scenes:
            self._pop()

    def uncover(self, scene: Scene) -> None:
        while self.scenes[-1] is not scene:
            self._pop()

    def quit(self) -> None:
        while self.scenes:
            self._pop()
        self.jobs.wait()

    def request_quit(self) -> None:
        if not any(scene.on_quit_request() for scene in self.scenes[::-1]):
            self.quit()

    def drop(self, path: Path) -> None:
        any(scene.on_drop(path) for scene in self.scenes[::-1])

    def _pop(self) -> None:
        scene = self.scenes.pop()
        self._has_garbage |= not scene.is_dialog
        scene.on_close()
        self.take_theme()


class Scene(ABC):
    """One state of the State pattern. Only the top scene gets input, time and the window."""

    letters_are_text = False
    """Whether letter keys mean themselves here, and not what they are bound to."""
    text_field: TextField | None = None
    """Where typing goes. Text input is on only while there is one."""
    theme: Theme | None = None
    """A pack's own theme, for this scene and those on top of it."""
    shows_pointer = True
    awaits_answer = False
    """Whether dropped files wait until the player has dealt with this scene."""
    is_dialog = False
    """A dialog lies over another scene's picture, and leaves no pictures to collect."""

    def __init__(self, app: App) -> None:
        self.app = app

    def close(self) -> None:
        """Leave, and take along whatever lies on top."""
        self.app.close(self)

    def keeps_screen_on(self) -> bool:
        """Whether the screensaver must wait. A desktop takes no pad for a sign of life."""
        return False

    @abstractmethod
    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        """Draw what has changed, or everything if `fresh`, and say where."""

    def window_size(self, scale: float) -> Size:
        """The size for a window that opens on this scene."""
        return usual_shape(scale)

    def music(self) -> Music | None:
        return None

    def frame(self, seconds: float) -> None:
        """Let that much time pass, and have the window drawn."""
        self.update(seconds)
        self.app.draw()

    def update(self, seconds: float) -> None: ...

    def update_always(self, seconds: float) -> None:
        """Let time pass, as `update` does, but also while other scenes cover this one."""

    def on_enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def on_close(self) -> None: ...

    def on_press(self, press: Press) -> None: ...

    def on_release(self, press: Press) -> None: ...

    def on_typed(self) -> None:
        """The scene's `text_field` has changed."""

    def on_pointer(self, pointer: Pointer) -> None: ...

    def on_wheel(self, right: int, up: int) -> None: ...

    def on_interrupt(self, why: str) -> None:
        """The player is not at the controls: the window has lost focus, say, or a pad its plug."""

    # These two go down the stack until a scene answers True (a Chain of Responsibility).

    def on_drop(self, path: Path) -> bool:
        return False

    def on_quit_request(self) -> bool:
        return False
