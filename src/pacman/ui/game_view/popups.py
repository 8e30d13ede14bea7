"""Points that show for a moment where they were won."""

from pacman.engine.game import Game
from pacman.model.clock import ticks
from pacman.observer.events import Event, GhostEaten, ItemEaten
from pacman.ui.graphics.colours import POINTS
from pacman.ui.graphics.font import Font
from pacman.ui.graphics.kit import Placed, centred
from pacman.ui.graphics.viewport import Viewport

POPUP_TICKS = ticks(1)


class Popups:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._shown: list[tuple[int, Event]] = []
        for kind in GhostEaten, ItemEaten:
            game.bus.watch(kind, self._add)

    def placed(self, font: Font, viewport: Viewport, scale: int) -> list[Placed]:
        if not self._shown:
            return []
        now = self._game.tick
        self._shown = [
            (born, event) for born, event in self._shown if 0 <= now - born < POPUP_TICKS
        ]
        placed = []
        for born, event in self._shown:
            if event.tile and event.points:
                x, y = viewport.square(event.tile).center
                rise = (now - born) * viewport.tile // (3 * POPUP_TICKS)
                text = font.outlined(str(event.points), POINTS, scale)
                placed.append(centred(text, x, y - rise))
        return placed

    def _add(self, event: Event) -> None:
        self._shown.append((self._game.tick, event))
