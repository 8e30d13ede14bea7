from __future__ import annotations

from typing import TYPE_CHECKING

from pacman.ui.playing.play import Play
from pacman.ui.playing.practice import Practice
from pacman.ui.playing.sitting import Sitting

if TYPE_CHECKING:
    from pacman.ui.app import App


def start_game(app: App, sitting: Sitting) -> Play:
    scene = (Practice if sitting.practice else Play)(app, sitting)
    app.push(scene)
    return scene
