"""What becomes of a file that is dropped on the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pacman.content.limits import MAX_NAME_LENGTH
from pacman.content.maps.catalogue import is_config
from pacman.content.packs.files import is_pack
from pacman.content.packs.listing import list_packs, pack_entry
from pacman.content.packs.themes import is_theme, open_theme
from pacman.model.maze import Maze
from pacman.model.problem import InvalidFile, Problem
from pacman.modes.factory import DEFAULT_MODE, GameRequest, plan_here
from pacman.modes.mode import Plan
from pacman.play.campaign import Campaign
from pacman.play.session import SessionOptions
from pacman.storage.home import Home
from pacman.ui.app import App
from pacman.ui.scenes.choice import Choice
from pacman.ui.scenes.game.start import Games
from pacman.ui.scenes.menus.guessed_map import page_for
from pacman.ui.scenes.menus.packs import offer_to_keep
from pacman.ui.scenes.pages.loading import ProblemPage, load, problems_shown
from pacman.ui.scenes.pages.page import Page
from pacman.ui.scenes.pages.settings import use_theme
from pacman.ui.shell.preferences import Preferences
from pacman.ui.theme.choosing import load_theme
from pacman.ui.widgets.menu import Entry
from pacman.workshop.shelf import Offer, pack_offer, theme_offer

Content = Campaign | tuple[Plan, list[Problem]]


class DroppedFile:
    """A map or a pack takes the place of whatever is open, but only if it can be played."""

    def __init__(
        self,
        app: App,
        path: Path,
        preferences: Preferences,
        games: Games,
        choice: Choice,
        open_map: Callable[[Campaign], object],
    ) -> None:
        self._path, self._games, self._choice, self._open_map = path, games, choice, open_map
        self._app, self._preferences = app, preferences
        self._home, self._catalogue = preferences.home, choice.catalogue

    def open(self) -> None:
        if self._path.suffix.lower() == ".replay":
            self._games.watch(self._path)
        elif is_theme(self._path):
            with problems_shown(self._app):
                self._offer_theme()
        else:
            load(self._app, self._read, self._offer, self._refuse)

    def _offer_theme(self) -> None:
        app, (theme, _) = self._app, load_theme(open_theme(self._path))

        def try_it() -> None:
            app.usual_theme = theme
            app.take_theme()

        def use(kept: Path) -> None:
            use_theme(app, self._preferences, kept.name)

        self._offer_to_keep(theme_offer, use, Entry("Only try it", try_it))

    def _offer_to_keep(
        self, offer_of: Callable[[Path, Home], Offer], then: Callable[[Path], object], use: Entry
    ) -> None:
        """Offer to keep the dropped file. The answer `use` does without keeping it."""
        try:
            offer = offer_of(self._path, self._home)
        except InvalidFile as failure:
            why = failure.first_error.message
            self._app.notices.add(f"{self._path.name} cannot be kept: {why}.")
            assert use.choose
            use.choose()
        else:
            offer_to_keep(self._app, self._home, offer, then, use)

    def _read(self) -> Content:
        path = self._path
        if is_config(path) and (campaign := Campaign(path)).config.is_for_medals:
            return campaign.read()
        mode = DEFAULT_MODE if is_config(path) else self._choice.mode_for_map
        return GameRequest(mode).with_file(str(path)).load(self._catalogue)

    def _refuse(self, failure: InvalidFile) -> None:
        self._app.push(self._guess_at(failure.problems) or ProblemPage(self._app, failure))

    def _offer(self, content: Content) -> None:
        path, only_play = self._path, partial(self._take, content)
        listed = {each.path.resolve() for each in list_packs(self._home.packs)}
        if not is_pack(path) or path.resolve() in listed:
            only_play()
        else:
            then = partial(self._take_kept, content)
            self._offer_to_keep(pack_offer, then, Entry("Only play it", only_play))

    def _take_kept(self, content: Content, kept: Path) -> None:
        """The kept copy has the same maps, but a pack with no name goes by its file's."""
        self._path = kept
        if isinstance(content, Campaign):
            self._take(content.copied_to(kept))
        else:
            plan, warnings = content
            title = plan.pack and pack_entry(kept).title[:MAX_NAME_LENGTH]
            self._take((plan._replace(pack=title), warnings))

    def _take(self, content: Content) -> None:
        app = self._app
        if isinstance(content, Campaign):
            app.notices.add(*map(str, content.config.warnings))
            app.uncover(app.scenes[0])
            self._open_map(content)
        elif page := self._guess_at(content[1]):
            app.push(page)
        else:
            app.notices.add(*map(str, content[1]))
            self._play(content[0])

    def _guess_at(self, problems: Sequence[Problem]) -> Page | None:
        def play(maze: Maze) -> None:
            self._play(plan_here(self._choice.mode_for_map, self._catalogue, maze))

        is_map = not is_config(self._path)
        return page_for(self._app, self._catalogue, self._path, problems, play) if is_map else None

    def _play(self, plan: Plan) -> None:
        self._app.uncover(self._app.scenes[0])
        pack = self._path.absolute() if is_config(self._path) else None
        self._games.start(SessionOptions(plan, pack=pack))
