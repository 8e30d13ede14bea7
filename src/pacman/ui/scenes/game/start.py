"""Puts games and replays on the screen, for whichever page asks."""

import os
from pathlib import Path

from pacman.play.session import Session, SessionOptions
from pacman.storage.replays.file import decode_replay, load_replay
from pacman.storage.replays.replay import Replay
from pacman.storage.user_data import UserData
from pacman.ui.app import App
from pacman.ui.scenes.game.play import Play
from pacman.ui.scenes.game.practice import Practice
from pacman.ui.scenes.game.replay import ReplayScene
from pacman.ui.scenes.pack_theme import wear_theme_of
from pacman.ui.scenes.pages.loading import load
from pacman.ui.shell.preferences import Preferences


class Games:
    def __init__(self, app: App, user: UserData, preferences: Preferences) -> None:
        self.app, self.user, self.preferences = app, user, preferences

    def start(self, options: SessionOptions) -> Play:
        if options.practice:
            options = options._replace(plan=options.plan._replace(endless_lives=True))
        return self.open(Session(options))

    def open(self, session: Session) -> Play:
        if (pack := session.options.pack) and os.path.lexists(pack):
            wear_theme_of(pack, self.app)
        kind = Practice if session.options.practice else Play
        self.app.push(scene := kind(self.app, session, self.user, self.preferences))
        return scene

    def show_replay(self, replay: Replay) -> None:
        self.app.push(ReplayScene(self.app, replay, self.user.scores))

    def watch(self, file: Path | bytes) -> None:
        def read() -> Replay:
            return load_replay(file) if isinstance(file, Path) else decode_replay(file, "replay")

        load(self.app, read, self.show_replay)
