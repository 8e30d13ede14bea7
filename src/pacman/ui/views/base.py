"""What the boards of all modes share: a still ground, and sprites over it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, Self, TypeVar

from pygame import Rect, Surface

from pacman.engine.game import Game, Phase
from pacman.model.garden import TILE_KINDS, kind_of
from pacman.model.geometry import TILE_PIXELS, Size, Tile
from pacman.model.maze import Maze
from pacman.modes.mode import Plan
from pacman.ui.render.art import Art
from pacman.ui.render.preloader import Loads
from pacman.ui.render.viewport import Viewport
from pacman.ui.theme.theme import Palette
from pacman.ui.views.motion import Position
from pacman.ui.views.renderer import Layer, Renderer
from pacman.ui.views.status import Fact

G = TypeVar("G", bound=Game)

BANNERS = {Phase.READY: "Get ready", Phase.GAME_OVER: "Game over", Phase.WON: "You win!"}
_TRAIL_TICKS = 3


class FrameTime(NamedTuple):
    between: float
    """How far from the tick before the last one to the last one, from 0 to 1."""
    seconds: float
    """Real time. What shimmers goes by it, so that a fast replay shimmers no faster."""
    steady: bool = False
    """Whether the player has asked for reduced flashing."""


class Coming(NamedTuple):
    """The next stage, for its pictures to be loaded."""

    maze: Maze
    level: int
    area: str = ""


class GameView(ABC, Generic[G]):
    """`draw` is a Template Method: rub out the last frame's sprites, and draw this frame's."""

    viewport: Viewport
    actor_tile: float
    """The side of a tile in pixels, as it sets the size of creatures and effects."""
    status_below = False
    headroom = 0
    """Layout units above the status, for `paint_sky`."""
    music_follows_moods = True
    story, last_picture = "ending.pack", "ending"
    """The note and the picture that end a game of several levels."""
    natural_tile = TILE_PIXELS
    """Pixels, at scale 1."""

    def __init__(self, game: G, art: Art, seat: int = 0) -> None:
        self.game, self.art, self._seat = game, art, seat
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
        self.announcement = ""
        """A banner of the scene's own, such as a countdown."""
        self.companions: list[GameView[G]] = []
        """Views of the same game for the other seats. They are kept in step with this one."""
        self.renderer = Renderer(game, art)
        self._laid_out_for: tuple[object, ...] = ()
        self._is_spoilt = False
        """Whether the last frame left more on the board than its sprites."""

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
        own = self.art.theme.palette(self.game.map_name, self.game.level, self.area).music
        return next((visitor.name for visitor in self.game.world.hazards), own)

    @property
    @abstractmethod
    def tiles(self) -> Size:
        """How many it shows across and down, given the room."""

    @property
    def subtitle(self) -> str:
        """What the pause page says of the game, if it has more to say than its seed."""
        return ""

    @property
    def novelties(self) -> list[str]:
        """The tiles and goals of its level that a player may not know."""
        world = self.game.world
        planted = set(map(kind_of, world.maze.cells))
        tiles = [kind for kind in TILE_KINDS if kind in planted and kind != "bramble"]
        return tiles + ["dark"] * world.dark + [visitor.name for visitor in world.hazards]

    @property
    def verdict(self) -> str:
        """The heading of its ending."""
        if self.game.phase is Phase.GAME_OVER and (loss := self.game.last_loss):
            return f"Caught by {self.art.theme.name(loss.ghost)}"
        return BANNERS[self.game.phase]

    def toggle_thoughts(self) -> None:
        self.shows_thoughts = not self.shows_thoughts

    def toggle_grid_lines(self) -> None: ...

    def for_seat(self, seat: int) -> Self:
        """Another view of the same game, whose camera follows that seat."""
        return type(self)(self.game, self.art, seat)

    def coming(self, plan: Plan) -> Coming | None:
        """Only in the tick when loading it should begin."""
        return None

    def preload(self, coming: Coming, room: Rect) -> Loads:
        """Loads what the first frame of a later level shows."""
        yield from ()

    @abstractmethod
    def facts(self) -> list[Fact]:
        """For the status."""

    def after_tick(self) -> None:
        """The game has moved on, or back."""
        self.renderer.move_to(self.game.tick)

    def jump(self) -> None:
        """The game is at quite another tick: show it as it is, with no motion that leads there."""
        self.renderer.clear()
        self.renderer.move_to(self.game.tick)

    def paint_surround(self, surface: Surface, area: Rect) -> bool:
        """Paint what lies round the board, unless it is to be framed. Says whether it did."""
        art, viewport = self.art, self.viewport
        if art.high_contrast or art.theme.frames_the_board or viewport.scrolls:
            return False
        (left, top), (right, bottom) = map(viewport.tile_at, (area.topleft, area.bottomright))
        surface.set_clip(area)
        self._paint_landscape(surface, Rect(left, top, right + 1 - left, bottom + 1 - top))
        surface.set_clip(None)
        return True

    def paint_sky(self, surface: Surface, rect: Rect) -> None: ...

    def place(self, area: Rect) -> bool:
        """Take up a place in the middle of `area`, and say whether all must be drawn anew."""
        if (wanted := (area, self.art.look)) == self._laid_out_for:
            return False
        self._lay_out(area)
        self._laid_out_for = wanted
        return True

    def draw(self, surface: Surface, moment: FrameTime, fresh: bool) -> list[Rect]:
        """Bring the board up to date, all of it if `fresh`, and say which parts have changed."""
        board, renderer = self.viewport.rect, self.renderer
        stale, now = self._update_ground(moment), renderer.tick + moment.between
        jolt = renderer.jolt(now, self.viewport.tile)
        spoils = any(jolt) or self._is_thinking
        is_whole = fresh or spoils or self._is_spoilt or board in stale
        self._is_spoilt = spoils
        surface.set_clip(board)
        for rect in [board] if is_whole else stale:
            self._restore(surface, rect)
        if not is_whole:
            renderer.rub_out(surface, self._restore)
        self._show_sprites(moment)
        self._draw_under_sprites(surface)
        stale += renderer.draw(surface, now, self.viewport, self.actor_tile)
        self._draw_over_sprites(surface)
        if any(jolt):
            surface.scroll(*jolt)
        surface.set_clip(None)
        return [board] if is_whole else stale

    @property
    def _is_thinking(self) -> bool:
        """Whether the hunters' thoughts are drawn, which are lines and not sprites."""
        return False

    @abstractmethod
    def _lay_out(self, area: Rect) -> None: ...

    @abstractmethod
    def _paint_landscape(self, surface: Surface, tiles: Rect) -> None: ...

    def _update_ground(self, moment: FrameTime) -> list[Rect]:
        return []

    @abstractmethod
    def _restore(self, surface: Surface, rect: Rect) -> None: ...

    @abstractmethod
    def _show_sprites(self, moment: FrameTime) -> None: ...

    def _draw_under_sprites(self, surface: Surface) -> None: ...

    def _draw_over_sprites(self, surface: Surface) -> None: ...

    def _leave_trail(self, place: Position, blazing: bool) -> None:
        if self.game.tick % _TRAIL_TICKS == 0:
            self.renderer.burst("blazing_trail" if blazing else "trail", place, layer=Layer.TRAILS)
