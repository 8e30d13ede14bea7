"""What steps between the players and their game: cards about new things, and a mode's own pages."""

from pacman.model.clock import ticks
from pacman.model.geometry import Direction
from pacman.storage.settings import SettingsStore
from pacman.ui.scenes.game.lessons import Introduction
from pacman.ui.scenes.game.loop import GameScene
from pacman.ui.scenes.presentations.maze import Errand, Interlude

_CAST, _TICKS_TO_MEET_THE_CAST = "hunters", ticks(40)


class Usher:
    def __init__(self, scene: GameScene, settings: SettingsStore) -> None:
        self._scene, self._game, self._settings = scene, scene.game, settings
        self._introduced_level, self._interlude_tick = 0, -1
        self.errand: Errand | None = None
        scene.options.shows_legend = _CAST not in settings.current.introduced

    def introduce(self) -> None:
        """Show the player what is new, and stop showing the hunters once they have been met."""
        scene, game, shown = self._scene, self._game, self._scene.presentation
        known, met = self._settings.current.introduced, []
        if game.level != self._introduced_level:
            self._introduced_level = game.level
            scene.options.labels = met = [it for it in shown.labelled(game) if it not in known]
            for subject in reversed(shown.novelties(game)):
                if subject not in known:
                    scene.app.push(Introduction(scene, subject, self._settings, shown.lesson))
        if scene.options.shows_legend and game.tick >= _TICKS_TO_MEET_THE_CAST:
            scene.options.shows_legend, met = False, [*met, _CAST]
        if met:
            self._settings.change(introduced=[*known, *met])

    def shows_interlude(self) -> bool:
        """Let the mode put a page before this tick, once, and say whether the game must wait."""
        scene, game = self._scene, self._game
        if self.errand or game.over:
            return False
        if self._interlude_tick != game.tick and scene.app.scenes[-1] is scene:
            self._interlude_tick = game.tick
            if page := scene.presentation.interlude(Interlude(scene, game, scene.plan, self._send)):
                scene.app.push(page)
        return scene.app.scenes[-1] is not scene

    def run_errand(self) -> list[Direction | None]:
        """Give each seat's direction while an errand steers, and otherwise nothing."""
        if self.errand and (direction := self.errand()):
            return [direction, None][: self._game.seats]
        self.errand = None
        return []

    def _send(self, errand: Errand) -> None:
        self.errand = errand
