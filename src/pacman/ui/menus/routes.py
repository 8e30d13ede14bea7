"""Where the main menu leads."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pacman.files.catalogue import is_config, is_pack
from pacman.files.packs import GARDEN
from pacman.journey import Journey
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem
from pacman.modes.factory import DEFAULT_MODE, plan_game
from pacman.modes.mode import BadChoice, Plan
from pacman.modes.party import Party
from pacman.modes.request import GameRequest
from pacman.session import SessionOptions
from pacman.storage.saved_games import SavedGame
from pacman.ui.app import App
from pacman.ui.choice import Choice
from pacman.ui.editor.scene import offer_rescue
from pacman.ui.menus.credits import Credits
from pacman.ui.menus.high_scores import HighScores
from pacman.ui.menus.how_to_play import HowToPlay
from pacman.ui.menus.join import Join
from pacman.ui.menus.level_map import level_map
from pacman.ui.menus.map_selection import MapSelection
from pacman.ui.menus.more import MoreToPlay
from pacman.ui.menus.packs import Packs
from pacman.ui.pages.loading import load
from pacman.ui.pages.page import Page
from pacman.ui.pages.problem import ProblemPage
from pacman.ui.pages.settings import SettingsPage
from pacman.ui.play.demo import Demo
from pacman.ui.play.replay import ReplayScene
from pacman.ui.play.resuming import resume
from pacman.ui.play.start import start_game
from pacman.ui.widgets.menu import Entry


class Routes:
    def __init__(self, app: App, choice: Choice) -> None:
        self._app, self._choice = app, choice
        self._practice_level = 1

    def game(self, level: int = 1, *, practice: bool = False) -> None:
        def start(plan: Plan) -> None:
            start_game(self._app, SessionOptions(plan, practice=practice))

        load(self._app, lambda: self._choice.plan(level).prepared(), start)

    def saved_game(self, saved: SavedGame) -> None:
        resume(self._app, saved, self._level_map)

    def garden(self, party: Party = Party.SOLO, computer_seat: int | None = None) -> None:
        if not is_pack(self._choice.pack):
            self._app.notices.add(f"The pack {self._choice.pack} is gone.")
            self._choice.choose_pack(GARDEN)
        load(self._app, Journey(self._choice.pack, party, computer_seat).read, self._level_map)

    def two_players(self) -> None:
        self._app.push(Join(self._app, self._choice, self._game_for_two))

    def packs(self) -> None:
        self._app.push(Packs(self._app, self._choice, self.garden, self.game))

    def more(self, plan: Plan | None) -> None:
        def change_level(step: int) -> None:
            if plan:
                self._practice_level = plan.at_level(self._practice_level + step).level

        def entries() -> list[Entry]:
            practice, game = Entry("Practice"), self._choice.game.capitalize()
            if self._choice.mode.uses_map:
                practice = practice._replace(
                    choose=partial(self.game, self._practice_level, practice=True),
                    value=f"Level {self._practice_level}",
                    adjust=change_level,
                    note=f"{game} with rewind, slow motion and endless lives.",
                )
            note = "Play other people's levels, or make your own."
            return [practice, Entry("Level Packs", self.packs, note=note)]

        change_level(0)
        self._app.push(MoreToPlay(self._app, entries))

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

        def read() -> Journey | tuple[Plan, list[Problem]]:
            if is_config(path) and (journey := Journey(path)).config.is_for_garden:
                return journey.read()
            return GameRequest(mode).with_file(str(path)).load(app.catalogue)

        def refuse(failure: InvalidFile) -> None:
            app.push(self._guess_at(path, failure.problems) or ProblemPage(app, failure))

        load(app, read, partial(self._take_dropped, path), refuse)

    def _take_dropped(self, path: Path, content: Journey | tuple[Plan, list[Problem]]) -> None:
        if isinstance(content, Journey):
            self._open_dropped(content)
            return
        plan, warnings = content
        if page := self._guess_at(path, warnings):
            self._app.push(page)
        else:
            self._app.notices.add(*map(str, warnings))
            self._play_dropped(plan)

    def _guess_at(self, path: Path, problems: Sequence[Problem]) -> Page | None:
        from pacman.ui.menus.guessed_map import page_for

        def play(maze: Maze) -> None:
            self._play_dropped(plan_game(self._choice.mode_for_map, self._app.catalogue, maze=maze))

        return None if is_config(path) else page_for(self._app, path, problems, play)

    def _play_dropped(self, plan: Plan) -> None:
        self._app.uncover(self._app.scenes[0])
        start_game(self._app, SessionOptions(plan))

    def _open_dropped(self, journey: Journey) -> None:
        self._app.notices.add(*map(str, journey.config.warnings))
        self._app.uncover(self._app.scenes[0])
        self._level_map(journey)

    def _game_for_two(self, party: Party, computer_seat: int | None, is_garden: bool) -> None:
        if is_garden:
            self.garden(party, computer_seat)
            return

        def start(plan: Plan) -> None:
            try:
                plan = plan._replace(party=party).checked()
            except BadChoice as error:
                self._app.notices.add(f"Choose another map: {error}.")
            else:
                start_game(self._app, SessionOptions(plan, computer_seat=computer_seat))

        load(self._app, lambda: self._choice.plan().prepared(), start)

    def _level_map(self, journey: Journey) -> None:
        """The list of packs starts games for one, so two players get no way to it."""
        on_packs = self.packs if journey.party is Party.SOLO else None
        self._app.push(level_map(self._app, journey, on_packs))
