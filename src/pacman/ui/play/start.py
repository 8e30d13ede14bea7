from pacman.ui.app import App
from pacman.ui.play.play import Play
from pacman.ui.play.practice import Practice
from pacman.ui.play.sitting import Sitting


def start_game(app: App, sitting: Sitting) -> Play:
    scene = (Practice if sitting.practice else Play)(app, sitting)
    app.push(scene)
    return scene
