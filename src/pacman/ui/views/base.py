"""What the boards of all modes share: drawing only what has changed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect, Surface

from pacman.engine.game import Game, Phase
from pacman.model.geometry import TILE_PIXELS, Size, Tile
from pacman.ui.render import shapes
from pacman.ui.render.art import Art
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.render.viewport import Viewport
from pacman.ui.theme.theme import Palette
from pacman.ui.views.effects import Effects
from pacman.ui.views.status import Fact

G = TypeVar("G", bound=Game)

BANNERS = {Phase.READY: "Get ready", Phase.GAME_OVER: "Game over", Phase.WON: "You win!"}


class FrameTime(NamedTuple):
    between: float
    """How far from the tick before the last one to the last one, from 0 to 1."""
    seconds: float
    """Real time. What shimmers goes by it, so that a fast replay shimmers no faster."""
    steady: bool = False
    """Whether the player has asked for reduced flashing."""
    has_news: bool = True
    """False if, since the last frame, only actors and clocks have moved."""


class GameView(ABC, Generic[G]):
    """`draw` is a Template Method: rub out the last frame's sprites, and draw this frame's."""

    viewport: Viewport
    status_below = False
    natural_tile = TILE_PIXELS
    """Pixels, at scale 1."""

    def __init__(self, game: G, art: Art) -> None:
        self.game, self.art = game, art
        self.best_score = 0
        self.can_beat_best = False
        """Whether this game's score will count."""
        self.endless_lives = False
        self.shows_thoughts = False
        self.shows_labels = True
        """The words and numbers that go with the thoughts."""
        self.shows_names = False
        self.seat_notes: Sequence[str] = ()
        """Who or what steers for each seat, for the name tags."""
        self.shows_lines = True
        """Between a grid's blocks."""
        self.paths: Sequence[Sequence[Tile]] = ()
        """Where each hunter is expected to go. It shows with their thoughts."""
        self.companions: list[GameView[G]] = []
        """Views of the same game for the other seats. They are kept in step with this one."""
        self._effects = Effects(game, art)
        self._laid_out_for: tuple[object, ...] = ()
        self._drawn: list[Rect] = []
        self._lying: list[Placed] = []
        self._laid: list[Rect] = []

    @property
    def finished(self) -> bool:
        """Whether the game is over, and there is nothing more to see."""
        return self.game.over

    @property
    def area(self) -> str:
        """The name of the palette that the level asks for, if any."""
        return ""

    @property
    def palette(self) -> Palette:
        return self.art.palette(self.game.map_name, self.game.level, self.area)

    @property
    def music(self) -> str:
        return self.art.theme.palette(self.game.map_name, self.game.level, self.area).music

    @property
    @abstractmethod
    def tiles(self) -> Size:
        """How many it shows across and down, given the room."""

    @property
    def subtitle(self) -> str:
        """What the pause page says of the game, if it has more to say than its seed."""
        return ""

    @property
    def verdict(self) -> str:
        """The heading of its ending."""
        return BANNERS[self.game.phase]

    def toggle_thoughts(self) -> None:
        self.shows_thoughts = not self.shows_thoughts

    def toggle_grid_lines(self) -> None: ...

    @abstractmethod
    def facts(self) -> list[Fact]:
        """For the status."""

    @abstractmethod
    def after_tick(self) -> None:
        """The game has moved on, or back."""

    def jump(self) -> None:
        """The game is at quite another tick: show it as it is, with no motion that leads there."""
        self.after_tick()
        self.after_tick()

    def place(self, area: Rect) -> bool:
        """Take up a place in the middle of `area`, and say whether all must be drawn anew."""
        if (wanted := (area, self.art.look)) == self._laid_out_for:
            return False
        self._lay_out(area)
        self._laid_out_for = wanted
        return True

    def draw(self, surface: Surface, moment: FrameTime, fresh: bool) -> list[Rect]:
        """Bring the board up to date, all of it if `fresh`, and say which parts have changed."""
        stale, board = self._update_backdrop(moment) + self._drawn, self.viewport.rect
        things, laid = self._things(moment), self._laid
        is_whole = fresh or board in stale
        lays = is_whole or things != self._lying or any(it.collidelist(stale) >= 0 for it in laid)
        stale = [board] if is_whole else stale + laid if lays else stale
        surface.set_clip(board)
        self._restore(surface, stale)
        if lays:
            self._lying, self._laid = things, surface.blits(things) or []
            stale += self._laid
        self._drawn = self._draw_sprites(surface, moment)
        surface.set_clip(None)
        return stale + self._drawn

    @abstractmethod
    def _lay_out(self, area: Rect) -> None: ...

    @abstractmethod
    def _update_backdrop(self, moment: FrameTime) -> list[Rect]: ...

    @abstractmethod
    def _restore(self, surface: Surface, rects: list[Rect]) -> None: ...

    @abstractmethod
    def _things(self, moment: FrameTime) -> list[Placed]:
        """What lies on the ground. It is drawn again only if it has changed, or was rubbed out."""

    @abstractmethod
    def _draw_sprites(self, surface: Surface, moment: FrameTime) -> list[Rect]: ...

    def _banner_words(self) -> str:
        return BANNERS[self.game.phase]

    def _draw_banner(self, surface: Surface, y: int, size: int) -> Rect:
        paper = self.art.paper
        words = self.art.font.shortened(self._banner_words(), self.viewport.rect.w - 2 * size, size)
        text = self.art.font.render(words, paper.accent, size)
        plate = Rect(0, 0, text.get_width() + 3 * size // 2, 3 * size // 2)
        plate.center = self.viewport.rect.centerx, y
        shapes.framed(surface, plate, paper.ground, paper.frame, plate.h // 2, max(size // 14, 1))
        return plate.union(surface.blit(*centred(text, *plate.center)))
