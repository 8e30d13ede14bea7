"""Shows a pack in its own theme."""

from pathlib import Path

from pygame import Rect, Surface

from pacman.ui.app import App, Scene
from pacman.ui.theme.choosing import theme_of_pack


class PackTheme(Scene):
    """This unseen scene holds a pack's theme under the pack's scenes, and goes when they have."""

    is_dialog = True

    def on_enter(self) -> None:
        self.close()

    def draw(self, surface: Surface, fresh: bool) -> list[Rect]:
        return []


def wear_theme_of(pack: Path, app: App) -> None:
    """Put on a pack's theme for the scenes that are pushed next."""
    scene = PackTheme(app)
    scene.theme, notices = theme_of_pack(pack)
    app.notices.add(*notices)
    if scene.theme:
        app.push(scene)
