"""What the views of all modes share: drawing only what has changed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import Rect, Surface

from pacman.engine.game import Game, Phase
from pacman.model.geometry import Size, Tile
from pacman.storage.settings import Settings
from pacman.ui.game_view.popups import Popups
from pacman.ui.graphics.colours import ACCENT, BACKGROUND, ERROR, GOOD
from pacman.ui.graphics.kit import Kit, centred
from pacman.ui.graphics.viewport import Viewport

G = TypeVar("G", bound=Game)

BANNERS = {
    Phase.READY: ("READY!", ACCENT),
    Phase.GAME_OVER: ("GAME OVER", ERROR),
    Phase.WON: ("YOU WIN!", GOOD),
}


class Moment(NamedTuple):
    between: float
    """How far from the tick before the last one to the last one, from 0 to 1."""
    seconds: float
    """Real time. Flashing goes by it, so that a fast replay flashes no faster."""
    settings: Settings


class GameView(ABC, Generic[G]):
    """`draw` is a Template Method: rub out the last frame's figures, and draw this frame's."""

    viewport: Viewport

    def __init__(self, game: G, kit: Kit) -> None:
        self.game, self.kit = game, kit
        self.best_score = 0
        self.endless_lives = False
        self.shows_thoughts = False
        self.shows_lines = True
        """Between a grid's blocks."""
        self.paths: Sequence[Sequence[Tile]] = ()
        """Where each ghost is expected to go. It shows with their thoughts."""
        self._popups = Popups(game)
        self._area: Rect | None = None
        self._easel_turn = 0
        self._drawn: list[Rect] = []

    @property
    def finished(self) -> bool:
        """Whether the game is over, and there is nothing more to see."""
        return self.game.over

    def toggle_thoughts(self) -> None:
        self.shows_thoughts = not self.shows_thoughts

    def toggle_grid_lines(self) -> None: ...

    @abstractmethod
    def window_size(self, scale: float) -> Size:
        """The room that it needs at `scale` times its natural size."""

    @abstractmethod
    def after_tick(self) -> None:
        """The game has moved on, or back."""

    def jump(self) -> None:
        """The game is at quite another tick: show it as it is, with no motion that leads there."""
        self.after_tick()
        self.after_tick()

    def draw(self, surface: Surface, area: Rect, moment: Moment, fresh: bool) -> list[Rect]:
        """Bring `area` up to date, all of it if `fresh`, and say which parts have changed."""
        if area != self._area or self._easel_turn != self.kit.easel.turn:
            self._lay_out(area)
            self._area, self._easel_turn, fresh = area, self.kit.easel.turn, True
        stale = self._update_backdrop(moment) + self._drawn
        board = self.viewport.rect
        if fresh:
            surface.fill(BACKGROUND, area)
        if fresh or board in stale:
            stale = [board]
        surface.set_clip(board)
        self._restore(surface, stale)
        self._drawn = self._draw_figures(surface, moment)
        surface.set_clip(None)
        status = self._draw_status(surface, fresh)
        return [area] if fresh else stale + self._drawn + status

    @abstractmethod
    def _lay_out(self, area: Rect) -> None: ...

    @abstractmethod
    def _update_backdrop(self, moment: Moment) -> list[Rect]: ...

    @abstractmethod
    def _restore(self, surface: Surface, rects: list[Rect]) -> None: ...

    @abstractmethod
    def _draw_figures(self, surface: Surface, moment: Moment) -> list[Rect]: ...

    @abstractmethod
    def _draw_status(self, surface: Surface, fresh: bool) -> list[Rect]: ...

    def _draw_banner(self, surface: Surface, y: int, scale: int) -> Rect:
        words, colour = BANNERS[self.game.phase]
        text = self.kit.font.render(words, colour, scale)
        plate = Rect(0, 0, text.get_width() + 8 * scale, 11 * scale)
        plate.center = self.viewport.rect.centerx, y
        pygame.draw.rect(surface, BACKGROUND, plate, border_radius=3 * scale)
        return plate.union(surface.blit(*centred(text, plate.centerx, y - scale // 2)))
