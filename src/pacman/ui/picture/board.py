"""A board is a viewport and a list of layers. A layer follows each tick, and draws its sprites."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import Rect, Surface
from pygame.sprite import Group, Sprite

from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import TILE_PIXELS, Tile
from pacman.ui.picture.hud import Caption, Fact
from pacman.ui.picture.motion import Motion, Position
from pacman.ui.render.art import Art
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.render.viewport import Pixel, Viewport
from pacman.ui.theme.theme import Palette

G = TypeVar("G")
E = TypeVar("E")
L = TypeVar("L", bound="Layer[Any]")


@dataclass
class Options:
    """What a scene wants shown. All the boards of one screen share it."""

    best_score: int = 0
    can_beat_best: bool = False
    """Whether this game's score will count."""
    endless_lives: bool = False
    shows_thoughts: bool = False
    shows_words: bool = True
    """Whether the thoughts have labels."""
    shows_legend: bool = False
    """Whether the hunters' legend stays, for a player who has not met them yet."""
    is_covered: bool = False
    """Whether a page lies over the game. Its words then take the place of caption and legend."""
    labels: Sequence[str] = ()
    """The kinds of tile that are new to the player, and are named as a level begins."""
    shows_names: bool = False
    shows_lines: bool = True
    """Whether a board of blocks has lines between them."""
    seat_notes: Sequence[str] = ()
    """Who or what steers for each seat, for the name tags."""
    paths: Sequence[Sequence[Tile]] = ()
    """Where each hunter is expected to go. The paths show with their thoughts."""
    announcement: str = ""
    """What shows over each player's head, such as a countdown."""


class Staging(NamedTuple):
    """How one mode's game is drawn."""

    layers: Sequence[Callable[[Board], Layer[Any]]]
    """The layers of a board, from the bottom up."""
    facts: Callable[[Board], list[Fact]]
    """What the HUD shows. A stage has the same number of facts all through."""
    caption: Callable[[Board], Caption]
    tiles: Callable[[Any], Rect]
    """The part of a game's map that is drawn."""
    fit: Callable[[Rect, Rect], tuple[Viewport, float]]
    """Fits those tiles into an area, and says how large the creatures are there."""
    paint_landscape: Callable[[Board, Surface, Rect], None]
    motion: type[Motion] = Motion
    area: Callable[[Any], str] = lambda game: ""
    """The name of the palette that a game's level asks for, if any."""
    paint_sky: Callable[[Board, Surface, Rect], None] | None = None
    natural_tile: int = TILE_PIXELS
    """The side of a tile in pixels, in a window at scale 1."""


class Frame(NamedTuple):
    """What the layers are told of the frame that is being drawn."""

    viewport: Viewport
    tile: float
    """The pixels by which creatures and effects are sized. The map's own are `viewport.tile`."""
    now: float
    """The last tick, and the share of the next that has passed."""
    seconds: float
    """Real time. What shimmers goes by it, so that a fast replay shimmers no faster."""
    places: dict[Any, Position]
    """Where each actor is, between the last two ticks."""
    stale: Sequence[Rect]
    """The parts of the window that the last frame drew on."""

    def pixel(self, actor: object) -> Pixel:
        return self.viewport.pixel(self.places[actor])

    def on(self, tile: Tile, picture: Surface) -> Placed:
        return centred(picture, *self.viewport.square(tile).center)

    def within(self, picture: Surface, **anchor: Pixel) -> Placed:
        """Place a picture as `get_rect` would, but keep all of it on the board."""
        return picture, picture.get_rect(**anchor).clamp(self.viewport.rect).topleft


class Figure(Sprite, Generic[E]):
    """The sprite of one entity. It may show several pictures, such as a body and its shadow."""

    def __init__(self, board: Board, entity: E) -> None:
        super().__init__()
        self.board, self.art, self.entity = board, board.art, entity

    def load(self) -> None:
        """Scale its pictures now, so that no frame of play has to."""

    def pictures(self, frame: Frame) -> Iterable[Placed]:
        """What it shows, from the bottom up."""
        raise NotImplementedError


class Layer(Generic[G]):
    """One kind of thing on a board. By default it updates and draws its group of sprites."""

    def __init__(self, board: Board) -> None:
        self.board, self.art, self.options = board, board.art, board.options
        self.game: G = board.game
        self.sprites: Group[Any] = Group()

    def lay_out(self) -> None:
        """A level has begun, or the window has changed: load what the coming frames need."""
        for sprite in self.sprites:
            sprite.load()

    def follow(self) -> None:
        """The game has moved on by a tick, or has been rewound or wound on."""
        self.sprites.update()

    def pictures(self, frame: Frame) -> Iterable[Placed]:
        return [each for sprite in self.sprites for each in sprite.pictures(frame)]

    def draw(self, surface: Surface, frame: Frame) -> Iterable[Rect]:
        """Draw the layer, and say where."""
        return surface.blits(list(self.pictures(frame))) or ()

    def shimmer(self, frame: Frame) -> int:
        """The tick for a clip that runs in real time."""
        return 0 if self.art.steady else int(frame.seconds * TICKS_PER_SECOND)


class Entities(Layer[Any]):
    """A layer with one sprite for each of some entities, for as long as the entity is there."""

    _shown: Sequence[object] = ()

    def entities(self) -> Sequence[object]:
        raise NotImplementedError

    def new_sprite(self, entity: Any) -> Figure[Any]:  # noqa: ANN401
        raise NotImplementedError

    def sprite_of(self, entity: object) -> Any:  # noqa: ANN401
        return next(sprite for sprite in self.sprites if sprite.entity is entity)

    def follow(self) -> None:
        if (entities := self.entities()) != self._shown:
            known = {sprite.entity: sprite for sprite in self.sprites}
            self._shown = entities
            self.sprites.empty()
            self.sprites.add(known.get(each) or self.new_sprite(each) for each in entities)
        super().follow()


class Board:
    """One view of a game, whose camera follows one seat. Only what has changed is drawn again."""

    viewport: Viewport
    tile: float

    def __init__(
        self,
        game: Any,  # noqa: ANN401
        art: Art,
        staging: Staging,
        options: Options,
        seat: int = 0,
    ) -> None:
        self.game, self.art, self.staging, self.options = game, art, staging, options
        self._seat = seat
        self.motion = staging.motion(game)
        self.ticks_since_end = 0
        self.layers = [make(self) for make in staging.layers]
        self._laid_out_for: tuple[object, ...] = ()
        self._drawn: list[Rect] = []
        self.follow(smoothly=False)

    @property
    def tick(self) -> int:
        """The game's tick. It goes on after the end, so that the last effects can finish."""
        return int(self.game.tick + self.ticks_since_end)

    @property
    def palette(self) -> Palette:
        return self.art.palette(self.game.map_name, self.game.level, self.staging.area(self.game))

    def layer(self, kind: type[L]) -> L:
        return next(layer for layer in self.layers if isinstance(layer, kind))

    def follow(self, *, smoothly: bool = True) -> None:
        """Call it after each tick. After a jump to another tick, no motion leads there."""
        self.ticks_since_end = self.ticks_since_end + 1 if self.game.over and smoothly else 0
        self.motion.follow(smoothly)
        for layer in self.layers:
            layer.follow()

    def place(self, area: Rect) -> bool:
        """Take up a place in the middle of `area`, and say whether all must be drawn anew."""
        if (wanted := (area, self.game.stage, self.art.look)) == self._laid_out_for:
            return False
        self._laid_out_for = wanted
        self.viewport, self.tile = self.staging.fit(self.staging.tiles(self.game), area)
        self.viewport.follow(self.game.actors[self._seat].position)
        for layer in self.layers:
            layer.lay_out()
        return True

    def draw(self, surface: Surface, between: float, seconds: float, fresh: bool) -> list[Rect]:
        """The lowest layer rubs out the last frame, and the others draw this one. Says where."""
        viewport, places = self.viewport, self.motion.places(between)
        has_moved = viewport.scrolls and viewport.follow(places[self.game.actors[self._seat]])
        is_whole = fresh or has_moved or viewport.rect in self._drawn
        stale = [viewport.rect] if is_whole else self._drawn
        frame = Frame(viewport, self.tile, self.tick + between, seconds, places, stale)
        surface.set_clip(viewport.rect)
        self._drawn = [rect for layer in self.layers for rect in layer.draw(surface, frame)]
        surface.set_clip(None)
        return stale if is_whole else stale + self._drawn
