from pacman.session import Session, SessionOptions
from pacman.ui.app import App
from pacman.ui.play.play import Play
from pacman.ui.play.practice import Practice


def start_game(app: App, options: SessionOptions) -> Play:
    if options.practice:
        options = options._replace(plan=options.plan._replace(endless_lives=True))
    return start_session(app, Session(options))


def start_session(app: App, session: Session) -> Play:
    scene = (Practice if session.options.practice else Play)(app, session)
    app.push(scene)
    return scene
