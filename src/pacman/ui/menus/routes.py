"""Where the main menu leads."""

from pathlib import Path

from pacman.files.catalogue import is_config
from pacman.model.problem import InvalidFile
from pacman.modes.factory import DEFAULT_MODE
from pacman.modes.mode import Plan
from pacman.modes.request import GameRequest
from pacman.session import SessionOptions
from pacman.ui.app import App
from pacman.ui.editor.scene import offer_rescue
from pacman.ui.menus.choice import Choice
from pacman.ui.menus.credits import Credits
from pacman.ui.menus.high_scores import HighScores
from pacman.ui.menus.how_to_play import HowToPlay
from pacman.ui.menus.map_selection import MapSelection
from pacman.ui.menus.problem import ProblemPage
from pacman.ui.menus.settings import SettingsPage
from pacman.ui.play.demo import Demo
from pacman.ui.play.replay import ReplayScene
from pacman.ui.play.start import start_game


class Routes:
    def __init__(self, app: App, choice: Choice) -> None:
        self._app, self._choice = app, choice

    def game(self, level: int = 1, *, practice: bool = False) -> None:
        try:
            start_game(self._app, SessionOptions(self._choice.plan(level), practice=practice))
        except InvalidFile as failure:
            self._app.push(ProblemPage(self._app, failure))

    def demo(self, plan: Plan) -> None:
        self._app.push(Demo(self._app, plan))

    def map_selection(self, present_map: str) -> None:
        self._app.push(MapSelection(self._app, self._choice, present_map))

    def high_scores(self, plan: Plan | None) -> None:
        self._app.push(HighScores(self._app, plan))

    def how_to_play(self) -> None:
        self._app.push(HowToPlay(self._app, self._choice.mode.name))

    def settings(self) -> None:
        self._app.push(SettingsPage(self._app))

    def unsaved_work(self) -> None:
        offer_rescue(self._app)

    def credits(self) -> None:
        self._app.push(Credits(self._app))

    def dropped_file(self, path: Path) -> None:
        """A map or config takes the place of whatever is open, but only if it can be played."""
        app = self._app
        if ReplayScene.can_open(path):
            ReplayScene.open(app, path)
            return
        mode = DEFAULT_MODE if is_config(path) else self._choice.mode_for_map
        try:
            plan, warnings = GameRequest(mode).with_file(str(path)).load(app.catalogue)
        except InvalidFile as failure:
            app.push(ProblemPage(app, failure))
        else:
            app.uncover(app.scenes[0])
            app.notices.add(*map(str, warnings))
            start_game(app, SessionOptions(plan))
