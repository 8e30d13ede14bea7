"""Where the main menu and the commands lead. Each page is given here what it uses."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pacman.content.packs.files import is_pack
from pacman.content.packs.listing import GARDEN
from pacman.model.problem import InvalidFile
from pacman.modes.factory import MODES, plan_game
from pacman.modes.mode import BadChoice, Party, Plan
from pacman.play.campaign import Campaign
from pacman.play.session import SessionOptions
from pacman.storage.saved_games import SavedGame
from pacman.storage.user_data import UserData
from pacman.ui.app import App
from pacman.ui.scenes.choice import GAMES, Choice
from pacman.ui.scenes.game.replay import Demo
from pacman.ui.scenes.game.start import Games, wear_theme_of
from pacman.ui.scenes.game.watch import Watch
from pacman.ui.scenes.menus.credits import Credits
from pacman.ui.scenes.menus.dropped import DroppedFile
from pacman.ui.scenes.menus.high_scores import HighScores
from pacman.ui.scenes.menus.how_to_play import HowToPlay
from pacman.ui.scenes.menus.join import Join
from pacman.ui.scenes.menus.level_map import GardenMap, LevelSheets
from pacman.ui.scenes.menus.map_selection import MapSelection
from pacman.ui.scenes.menus.more import MoreToPlay
from pacman.ui.scenes.menus.packs import Packs
from pacman.ui.scenes.pages.loading import load
from pacman.ui.scenes.pages.question import Question
from pacman.ui.scenes.pages.settings import SettingsPage
from pacman.ui.scenes.presentations.night_page import NightPage
from pacman.ui.shell.preferences import Preferences
from pacman.ui.widgets.menu import Entry
from pacman.workshop.editing.document import Document
from pacman.workshop.editing.instruments import Clipboard
from pacman.workshop.editing.rescue import RescueCopy
from pacman.workshop.editing.watcher import Watcher


class Routes:
    def __init__(self, app: App, user: UserData, preferences: Preferences) -> None:
        self._app, self._user, self._preferences = app, user, preferences
        self.choice = Choice(user.settings, user.catalogue)
        self.games = Games(app, user, preferences)
        self._clipboard = Clipboard()
        self._practice_level = 1

    def game(self, mode: str = "", level: int = 1, *, practice: bool = False) -> None:
        """Start a game of that mode, or else of the one that Play starts."""
        choice = Choice(self._user.settings, self._user.catalogue, mode)

        def options() -> SessionOptions:
            return SessionOptions(choice.plan(level).prepared(), practice=practice, pack=choice.run)

        load(self._app, options, self.games.start)

    def saved_game(self, saved: SavedGame) -> None:
        self.games.resume(saved, self.level_map)

    def unfinished_business(self) -> None:
        """Deal with what an earlier window left: results to store, and an editor's work."""
        self.games.store_owed_results()
        self.offer_rescue()

    def garden(self, party: Party = Party.SOLO, computer_seat: int | None = None) -> None:
        if not is_pack(self.choice.pack):
            self._app.notices.add(f"The pack {self.choice.pack} is gone.")
            self.choice.choose_pack(GARDEN)
        load(self._app, Campaign(self.choice.pack, party, computer_seat).read, self.level_map)

    def watch_files(self, watcher: Watcher, options_for: Callable[[Plan], SessionOptions]) -> None:
        self._app.push(watch := Watch(self._app, self.games, watcher, options_for))
        watch.reload()

    def night(self) -> None:
        self._app.push(NightPage(self._app, self._user, self.games.start))

    def two_players(self) -> None:
        self._app.push(Join(self._app, self.choice, self._game_for_two))

    def packs(self) -> None:
        home = self._user.home
        self._app.push(Packs(self._app, home, self.choice, self.edit_pack, self.garden, self.game))

    def more(self, plan: Plan | None) -> None:
        def change_level(step: int) -> None:
            if plan:
                self._practice_level = plan.at_level(self._practice_level + step).level

        def entries() -> list[Entry]:
            practice, game = Entry("Practice"), self.choice.game.capitalize()
            if self.choice.mode.uses_map:
                level = self._practice_level
                start = partial(self.game, level=level, practice=True)
                note = f"{game} with rewind, slow motion and endless lives."
                practice = Entry("Practice", start, f"Level {level}", change_level, note)
            note = "Play other people's levels, or make your own."
            return [practice, Entry("Level Packs", self.packs, note=note)]

        change_level(0)
        scores = self._user.scores
        self._app.push(MoreToPlay(self._app, scores, self.game, self.two_players, entries))

    def demo(self, plan: Plan) -> None:
        self._app.push(Demo(self._app, plan, self._user.scores))

    def map_selection(self, present_map: str) -> None:
        self._app.push(MapSelection(self._app, self.choice, self.edit_map, present_map))

    def high_scores(self, plan: Plan | None) -> None:
        self._app.push(HighScores(self._app, self._user, self.games.watch, plan))

    def how_to_play(self) -> None:
        self._app.push(HowToPlay(self._app, self.choice.mode.rules_name))

    def settings(self) -> None:
        self._app.push(SettingsPage(self._app, self._preferences))

    def credits(self) -> None:
        self._app.push(Credits(self._app))

    def dropped_file(self, path: Path) -> None:
        DroppedFile(
            self._app, path, self._preferences, self.games, self.choice, self.level_map
        ).open()

    def edit_map(self, document: Document, rescue: RescueCopy | None = None) -> None:
        from pacman.ui.scenes.editor.scene import Editor  # Most players never open an editor.

        rescue = rescue or RescueCopy(self._user.home, document)
        self._app.push(Editor(self._app, rescue, partial(self._test, document), self._clipboard))

    def edit_pack(self, path: Path | None = None) -> None:
        from pacman.ui.scenes.editor.pack_scene import open_pack

        user = self._user
        open_pack(self._app, path, user.home, user.catalogue, self._test_play, self.edit_map)

    def offer_rescue(self) -> None:
        """Ask about any work that an editor left unsaved when it was stopped."""
        if rescue := RescueCopy.abandoned(self._user.home, self._user.catalogue):
            answers = (
                Entry("Go on editing", partial(self.edit_map, rescue.document, rescue)),
                Entry("Throw the changes away", rescue.discard),
            )
            text = f'The editor was stopped with unsaved changes to "{rescue.document.name}".'
            self._app.push(Question(self._app.scenes[-1], "Unsaved work", text, answers, "Not now"))

    def _test(self, document: Document) -> None:
        try:
            self._test_play(document.plan(self.choice.mode_for_map))
        except InvalidFile as failure:
            why = self._app.art.theme.retold(failure.first_error.message)
            self._app.notices.flash(f"Not playable: {why}")

    def _test_play(self, plan: Plan) -> None:
        self.games.start(SessionOptions(plan, in_editor=True))

    def _game_for_two(self, party: Party, computer_seat: int | None, game: str) -> None:
        if MODES[game].has_medals:
            self.garden(party, computer_seat)
            return

        def start(plan: Plan) -> None:
            try:
                plan = plan._replace(party=party).checked()
            except BadChoice as error:
                why = self._app.art.theme.retold(str(error))
                self._app.notices.add(f"Choose another map: {why}.")
            else:
                pack = self.choice.run if game in GAMES else None
                self.games.start(SessionOptions(plan, computer_seat=computer_seat, pack=pack))

        if game in GAMES:
            self.choice.choose_game(game)
        plan = self.choice.plan if game in GAMES else partial(plan_game, game, self._user.catalogue)
        load(self._app, lambda: plan().prepared(), start)

    def level_map(self, campaign: Campaign) -> None:
        """The list of packs starts games for one, so two players get no way to it."""
        on_packs = self.packs if campaign.party is Party.SOLO else None
        if os.path.lexists(campaign.path):
            wear_theme_of(campaign.path, self._app)
        page = GardenMap if campaign.is_the_garden else LevelSheets
        self._app.push(page(self._app, self._user.progress, self.games, campaign, on_packs))
