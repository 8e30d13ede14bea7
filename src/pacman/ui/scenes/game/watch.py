"""`play --watch`: each save of the map or the config restarts the level."""

from collections.abc import Callable

from pacman.model.problem import InvalidFile
from pacman.modes.mode import Plan
from pacman.play.session import SessionOptions
from pacman.ui.app import App
from pacman.ui.scenes.game.play import Play
from pacman.ui.scenes.game.start import Games, Unseen
from pacman.ui.scenes.pages.loading import ProblemPage
from pacman.workshop.editing.watcher import Watcher

_LOOK_EVERY_SECONDS = 0.1


class Watch(Unseen):
    """This scene is never seen: it lies under the game, or under the problem that stops it."""

    def __init__(
        self,
        app: App,
        games: Games,
        watcher: Watcher,
        options_for: Callable[[Plan], SessionOptions],
    ) -> None:
        super().__init__(app)
        self._games = games
        self._watcher, self._options_for = watcher, options_for
        self._level = watcher.request.level
        self._seconds = 0.0
        self._warnings: list[str] = []

    def reload(self) -> None:
        app = self.app
        for scene in app.scenes[app.scenes.index(self) :]:
            if isinstance(scene, Play):
                self._level = scene.game.level
        app.uncover(self)
        app.notices.withdraw(*self._warnings)
        try:
            plan, warnings = self._watcher.load(self._level)
        except InvalidFile as failure:
            app.push(ProblemPage(app, failure, legend=self._watcher.legend, waiting=True))
        else:
            self._warnings = list(map(str, warnings))
            app.notices.add(*self._warnings)
            self._games.start(self._options_for(plan))

    def update_always(self, seconds: float) -> None:
        self._seconds += seconds
        if self._seconds >= _LOOK_EVERY_SECONDS:
            self._seconds = 0
            if self._watcher.has_changed():
                self.reload()
