"""The board of a game in a maze."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from pygame import Rect, Surface

from pacman.engine.game import PLAYING, Phase
from pacman.engine.maze_game import MazeGame
from pacman.model.cell import Cell
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.garden import BRAMBLE, SEED
from pacman.model.geometry import TILE_PIXELS, Size, Tile
from pacman.model.maze import Maze
from pacman.observer.events import Regrown
from pacman.state.ghost import Ghost
from pacman.ui.render.art import Art
from pacman.ui.render.backdrop import Backdrop, round_about
from pacman.ui.render.garden import REACH, GardenPainter, tile_sprite
from pacman.ui.render.hedges import hollows, layers
from pacman.ui.render.preloader import Loads
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.render.viewport import Viewport, drawn_tiles
from pacman.ui.views import actors
from pacman.ui.views.banner_row import banner_row
from pacman.ui.views.base import BANNERS, FrameTime, GameView
from pacman.ui.views.cast import Cast, Clarity
from pacman.ui.views.seats import seat_name
from pacman.ui.views.status import Fact
from pacman.ui.views.thoughts import Thoughts
from pacman.ui.wording import maze_title

_MOST_SHIMMERING = 16
"""More moonflowers and seeds than this stay still, and are painted into the backdrop."""
_CAMERA_ROWS = 30
_FULL_SIZE_ROWS, _LEAST_ACTOR_SCALE = 24, 0.7
_MOST_REPAINTED = 12
"""When more dewdrops than this change at once, as in a seek, all is painted anew."""
_AGLOW = Phase.CLEARED, Phase.WON


class MazeView(GameView[MazeGame]):
    _backdrop: Backdrop
    _cast: Cast
    _clarity: Clarity | None = None
    """None where all is seen plainly."""

    def __init__(self, game: MazeGame, art: Art, seat: int = 0) -> None:
        """Its camera follows that seat."""
        super().__init__(game, art)
        self._seat = seat
        self._painted_level: int | None = None
        self._regrew = False
        self._shimmer_key: object = None
        game.bus.watch(Regrown, self._note_regrowth)
        self._take_up_maze()

    @property
    def tiles(self) -> Size:
        return self._tiles.size

    def facts(self) -> list[Fact]:
        game = self.game
        seeds = self._maze.pellets.seeds
        lives = Fact("Lives", "\N{INFINITY}" if self.endless_lives else str(game.lives), "life")
        return [
            *self._score_facts(),
            Fact(self._level_title(), f"Level {game.level}"),
            lives,
            *([Fact("Seeds", f"{seeds - game.world.pellets.seeds} of {seeds}")] if seeds else []),
        ]

    def _level_title(self) -> str:
        return maze_title(self._maze, self.art.theme)

    def _score_facts(self) -> list[Fact]:
        game = self.game
        best = max(game.score, self.best_score) if self.can_beat_best else self.best_score
        if game.seats > 1:
            label = f"Both (best {best:,})" if self.best_score else "Both"
            return [*self._seat_facts(), Fact(label, f"{game.score:,}")]
        return [Fact("Score", f"{game.score:,}"), Fact("Best", f"{best:,}")]

    def _seat_facts(self) -> list[Fact]:
        scores = enumerate(self.game.scores)
        return [Fact(seat_name(self.art, seat), f"{it:,}", seat=seat) for seat, it in scores]

    def after_tick(self) -> None:
        for companion in self.companions:
            companion.after_tick()
        if self.game.world.maze.planted is not self._maze:
            self._take_up_maze()
        elif self.game.world.ghosts is not self._cast.ghosts:
            self._cast = Cast(self.game, self.art)
        else:
            self._cast.motion.after_tick()

    def preload(self, maze: Maze, level: int, room: Rect) -> Loads:
        """Loads what the first frame of a later level shows."""
        art, tiles = self.art, drawn_tiles(maze)
        tile, palette = viewport_for(tiles, room).tile, art.palette(maze.name, level)
        maze_title(maze, art.theme)  # That may read a bundled map.
        yield None
        hollows(maze)
        yield partial(layers, palette, tile)
        yield from GardenPainter(art, maze, tile, palette, mode=self.game.mode).preload()
        actor_tile = tile * _actor_scale(tiles)
        yield from actors.first_poses(art, actor_tile, actors.hunter_names(maze), self.game.seats)

    def _take_up_maze(self) -> None:
        maze = self._maze = self.game.world.maze.planted
        self._tiles = drawn_tiles(maze)
        flowers = list(islice(maze.find({Cell.POWER, SEED}), _MOST_SHIMMERING + 1))
        self._shimmering = flowers if len(flowers) <= _MOST_SHIMMERING else []
        self._laid_out_for = ()
        self._cast = Cast(self.game, self.art)

    def _lay_out(self, area: Rect) -> None:
        self.viewport = viewport_for(self._tiles, area)
        self.viewport.follow(self.game.actors[self._seat].position)
        is_next_level = self._painted_level not in (None, self.game.level)
        if self._painted_level is not None:
            del self._backdrop  # Two at once would take too much memory.
        self._backdrop = self._new_backdrop()
        (self._backdrop.start_sweep if is_next_level else self._backdrop.repaint_all)()
        self._banner_y: int | None = None
        self._actor_tile = self.viewport.tile * _actor_scale(self._tiles)
        art, hunters = self.art, actors.hunter_names(self._maze)
        art.preloader.add(self._backdrop.painter.preload())
        art.preloader.add(actors.later_poses(art, self._actor_tile, hunters, self.game.seats))

    def _new_backdrop(self) -> Backdrop:
        return Backdrop(self._new_painter(), self.viewport)

    def _new_painter(self) -> GardenPainter:
        game, maze = self.game, self._maze
        painter = GardenPainter(self.art, maze, self.viewport.tile, self.palette, mode=game.mode)
        painter.pellets, clip = game.world.pellets, self.art.theme.clip
        if clip("special", game.mode) != clip("pellet", game.mode):  # Finding it takes a search.
            painter.special = maze.special_coin
        painter.nest = {start.tile for start in maze.ghost_starts if start.tile in maze.way_out}
        painter.withered = game.world.maze is not maze
        painter.left_out = self._shimmering
        painter.aglow = game.phase in _AGLOW
        self._painted_level = game.level
        return painter

    def _update_backdrop(self, moment: FrameTime) -> list[Rect]:
        game, backdrop, viewport, cast = self.game, self._backdrop, self.viewport, self._cast
        cast.positions = cast.motion.positions(moment.between)
        changed = []
        if viewport.scrolls and viewport.follow(cast.position(game.actors[self._seat])):
            backdrop.scroll()
            changed.append(viewport.rect)
        if moment.has_news:
            changed += self._repaint_news()
        return changed + backdrop.sweep()

    def _repaint_news(self) -> list[Rect]:
        game, backdrop = self.game, self._backdrop
        if game.level != self._painted_level:
            backdrop.painter = self._new_painter()
            backdrop.start_sweep()
        changed, painter = self._repaint_dew() + self._repaint_brambles(), backdrop.painter
        if painter.aglow != (game.phase in _AGLOW):
            painter.aglow = not painter.aglow
            backdrop.start_sweep()
        return changed

    def _repaint_dew(self) -> list[Rect]:
        backdrop, pellets = self._backdrop, self.game.world.pellets
        shown, backdrop.painter.pellets = backdrop.painter.pellets, pellets
        if shown is None or shown is pellets:
            return []
        if self._regrew:
            self._regrew = False
            changed = list(pellets.differences(shown))
            if reached := [round_about(tile, REACH) for tile in changed]:
                backdrop.start_sweep(reached[0].unionall(reached))
            return [backdrop.repaint_round(tile) for tile in changed if not pellets.at(tile)]
        tiles = list(islice(pellets.differences(shown), _MOST_REPAINTED + 1))
        if len(tiles) <= _MOST_REPAINTED:
            return list(map(backdrop.repaint_round, tiles))
        backdrop.repaint_all()
        return [self.viewport.rect]

    def _note_regrowth(self, event: Regrown) -> None:
        """Half a maze of dew is too much for one frame, and looks better swept in."""
        self._regrew |= event.tile is None

    def _repaint_brambles(self) -> list[Rect]:
        backdrop, withered = self._backdrop, self.game.world.maze is not self._maze
        if backdrop.painter.withered == withered:
            return []
        backdrop.painter.withered, tiles = withered, self._maze.places[BRAMBLE]
        if len(tiles) > _MOST_REPAINTED:
            backdrop.start_sweep()
            return []
        return [backdrop.repaint(round_about(tile, 1)) for tile in tiles]

    def _restore(self, surface: Surface, rects: list[Rect]) -> None:
        self._backdrop.restore(surface, rects)

    def _draw_sprites(self, surface: Surface, moment: FrameTime) -> list[Rect]:
        game, art, viewport, cast = self.game, self.art, self.viewport, self._cast
        thinking = self.shows_thoughts and game.phase in (Phase.READY, Phase.PLAYING)
        thoughts = Thoughts(surface, viewport, art) if thinking else None
        if thoughts:
            thoughts.draw_aims(self._told_of(), self._shown_paths())
        sprites = cast.placed(viewport, self._actor_tile, moment.steady, self._clarity)
        sprites += self._effects.placed(viewport, self._actor_tile)
        is_wanted = game.seats > 1 or self.shows_names
        if is_wanted if game.phase is PLAYING else game.phase is Phase.READY:
            sprites += self._name_tags()
        drawn = surface.blits(sprites) or []
        if game.phase in BANNERS:
            if self._banner_y is None:
                self._banner_y = viewport.square((0, banner_row(game.world, viewport))).centery
            size = max(min(viewport.tile, viewport.rect.h // 14), viewport.rect.h // 30, 12)
            drawn.append(self._draw_banner(surface, self._banner_y, size))
        else:
            self._banner_y = None
        if thoughts and self.shows_labels:
            ghosts = self._told_of()
            thoughts.draw_labels(ghosts, list(map(cast.position, ghosts)))
            thoughts.draw_legend(with_paths=bool(self._shown_paths()))
        return [viewport.rect] if thoughts else drawn

    def _told_of(self) -> Sequence[Ghost]:
        """The hunters whose names and thoughts may be shown."""
        return self.game.world.ghosts

    def _shown_paths(self) -> Sequence[Sequence[Tile]]:
        return self.paths

    def _things(self, moment: FrameTime) -> list[Placed]:
        world, art, tile = self.game.world, self.art, self.viewport.tile
        tick = 0 if moment.steady else int(moment.seconds * TICKS_PER_SECOND)
        flower = self._backdrop.painter.moonflower(tick)
        seed = tile_sprite(art, SEED, tile, tick) if world.pellets.seeds else flower
        if (key := (flower, seed, world.pellets, self.viewport.corner)) != self._shimmer_key:
            cells = ((world.pellets.at(at), at) for at in self._shimmering)
            self._shimmer_key = key
            self._shimmer = [self._on(seed if it is SEED else flower, at) for it, at in cells if it]
        things = self._shimmer[:]
        for item in world.items:
            picture = art.sprite(art.theme.clips[item.sprite], self._actor_tile, self.game.tick)
            things.append(self._on(picture, item.tile))
        if withering := self._effects.withering(tile):
            things += [self._on(withering, at) for at in self._maze.places.get(BRAMBLE, ())]
        return things

    def _on(self, picture: Surface, tile: Tile) -> Placed:
        return centred(picture, *self.viewport.square(tile).center)

    def _name_tags(self) -> list[Placed]:
        """Before each life every player has one, so that she is found at once."""
        cast, viewport, tile = self._cast, self.viewport, self._actor_tile
        named = self.shows_names or self.game.phase is Phase.READY
        tags = cast.seat_marks(viewport, tile, self.seat_notes, named=named)
        return tags + cast.name_tags(viewport, tile, self._told_of() if self.shows_names else ())


def viewport_for(tiles: Rect, area: Rect) -> Viewport:
    return Viewport(tiles, area, max(area.h // _CAMERA_ROWS, TILE_PIXELS))


def _actor_scale(tiles: Rect) -> float:
    """Actors overhang their tiles so as to be seen. In a small maze, with large tiles, less so."""
    return min(max(max(tiles.h, tiles.w * 0.6) / _FULL_SIZE_ROWS, _LEAST_ACTOR_SCALE), 1)
