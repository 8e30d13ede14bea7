from pacman.session import SessionOptions
from pacman.ui.app import App
from pacman.ui.play.play import Play
from pacman.ui.play.practice import Practice


def start_game(app: App, options: SessionOptions) -> Play:
    scene = (Practice if options.practice else Play)(app, options)
    app.push(scene)
    return scene
