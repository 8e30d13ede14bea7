"""The board of a game in a maze."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from pygame import Rect, Surface

from pacman.engine.darkness import hidden_ghosts
from pacman.engine.game import PLAYING, MazeGame, Phase
from pacman.model.cell import Cell, Pickup
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.garden import SEED
from pacman.model.geometry import TILE_PIXELS, Size, Tile
from pacman.modes.mode import Plan
from pacman.state.ghost import Ghost
from pacman.ui.render.art import Art
from pacman.ui.render.garden import GardenPainter, tile_sprite
from pacman.ui.render.hedges import layers
from pacman.ui.render.planting import landscape
from pacman.ui.render.preloader import Loads
from pacman.ui.render.sprites import Placed, centred, faded
from pacman.ui.render.viewport import Viewport, drawn_tiles
from pacman.ui.views import actors
from pacman.ui.views.actors import SHOCK_TICKS
from pacman.ui.views.banners import (
    TALLY_FROM,
    Captions,
    Figures,
    tally,
)
from pacman.ui.views.base import BANNERS, Coming, FrameTime, GameView
from pacman.ui.views.cast import Cast
from pacman.ui.views.effects import centre_of
from pacman.ui.views.ground import Ground
from pacman.ui.views.renderer import Layer
from pacman.ui.views.seats import seat_name
from pacman.ui.views.status import Fact, meter
from pacman.ui.views.thoughts import Thoughts
from pacman.ui.views.visitors import visitor_poses, visitor_sprites
from pacman.ui.views.weather import Weather
from pacman.ui.wording import maze_title

_MOST_SHIMMERING = 16
"""More moonflowers and seeds than this stay still, and are painted into the backdrop."""
_CAMERA_ROWS = 30
_FULL_SIZE_ROWS, _LEAST_ACTOR_SCALE = 24, 0.7


class MazeView(GameView[MazeGame]):
    _ground: Ground
    _cast: Cast

    def __init__(self, game: MazeGame, art: Art, seat: int = 0) -> None:
        super().__init__(game, art, seat)
        self._take_up_maze()

    @property
    def tiles(self) -> Size:
        return self._tiles.size

    def facts(self) -> list[Fact]:
        game = self.game
        seeds = self._maze.pellets.seeds
        return [
            *self._score_facts(),
            Fact(self._title, f"Level {game.level}"),
            self._lives(),
            *self._meters(),
            *([Fact("Seeds", f"{seeds - game.world.pellets.seeds} of {seeds}")] if seeds else []),
        ]

    @property
    def hint(self) -> str:
        return ""

    def _lives(self) -> Fact:
        return Fact("Lives", "\N{INFINITY}" if self.endless_lives else str(self.game.lives), "life")

    def _meters(self) -> list[Fact]:
        done, of = self.game.progress
        name = f"{self.art.theme.title('pellet', self.game.mode)}s"
        return [meter(name, f"{of - done:,}", (of - done) / max(of, 1)), self._blaze_meter()]

    def _blaze_meter(self) -> Fact:
        """Its value is what the next catch is worth."""
        world = self.game.world
        left = actors.fright_left(world.ghosts) if self.game.phase is PLAYING else 0
        return meter("Blaze", f"+{world.scoreboard.next_ghost_points:,}" if left else "-", left)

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
        game = self.game
        for companion in self.companions:
            companion.after_tick()
        if game.world.ghosts is not self._cast.ghosts or game.world.maze.planted is not self._maze:
            self.renderer.clear()
            self._take_up_maze()
        else:
            self._cast.motion.after_tick()
        if game.phase is PLAYING and game.tick > self.renderer.tick - bool(game.events):
            blazing = actors.fright_left(game.world.ghosts) > 0
            for player in filter(self._cast.motion.has_moved, game.world.flying):
                self._leave_trail(player.position, blazing)
        super().after_tick()

    def jump(self) -> None:
        for companion in self.companions:
            companion.jump()
        self.after_tick()
        self._cast = Cast(self.game, self.art, self.renderer)
        super().jump()

    def coming(self, plan: Plan) -> Coming | None:
        """When the hunters have just gone, and their pictures may too."""
        game = self.game
        is_time = game.phase_age == SHOCK_TICKS + 1 and game.phase is Phase.CLEARED
        maze = plan.mode.next_maze(plan, game.level) if is_time else None
        return Coming(maze, game.level + 1) if maze else None

    def preload(self, coming: Coming, room: Rect) -> Loads:
        art, (maze, level, area), tiles = self.art, coming, drawn_tiles(coming.maze)
        tile, palette = viewport_for(tiles, room).tile, art.palette(maze.name, level, area)
        maze_title(maze, art.theme)  # That may read a bundled map.
        yield None
        landscape(maze)
        yield partial(layers, palette, tile)
        yield from GardenPainter(art, maze, tile, palette, mode=self.game.mode).preload()
        actor_tile = tile * _actor_scale(tiles)
        yield from actors.first_poses(art, actor_tile, actors.hunter_names(maze), self.game.seats)

    def _take_up_maze(self) -> None:
        maze = self._maze = self.game.world.maze.planted
        self._tiles = drawn_tiles(maze)
        flowers = list(islice(maze.find({Cell.POWER, SEED}), _MOST_SHIMMERING + 1))
        self._shimmering = flowers if len(flowers) <= _MOST_SHIMMERING else []
        self._title = self._level_title()
        self._laid_out_for = ()
        self._cast = Cast(self.game, self.art, self.renderer)

    def _lay_out(self, area: Rect) -> None:
        game, art = self.game, self.art
        viewport = self.viewport = viewport_for(self._tiles, area)
        viewport.follow(game.actors[self._seat].position)
        vars(self).pop("_ground", None)  # Two at once would take too much memory.
        ground = self._ground = Ground(game, art, viewport, self.palette, self._shimmering)
        self._weather = Weather(art, self.palette.weather, ground.painter.planting, viewport)
        self._captions = Captions(art, game, viewport)
        self.actor_tile = viewport.tile * _actor_scale(self._tiles)
        hunters = list(dict.fromkeys(ghost.name for ghost in game.world.ghosts))
        art.preloader.add(visitor_poses(art, self.actor_tile, game))
        art.preloader.add(ground.painter.preload())
        art.preloader.add(actors.later_poses(art, self.actor_tile, hunters, game.seats))

    def paint_surround(self, surface: Surface, area: Rect) -> bool:
        return not self.game.world.dark and super().paint_surround(surface, area)

    def _paint_landscape(self, surface: Surface, tiles: Rect) -> None:
        self._ground.painter.paint_beyond(surface, self._tiles, tiles, self.viewport.corner)

    def _update_ground(self, moment: FrameTime) -> list[Rect]:
        viewport, cast, changed = self.viewport, self._cast, []
        cast.positions = cast.motion.positions(moment.between)
        if viewport.scrolls and viewport.follow(cast.position(self.game.actors[self._seat])):
            self._ground.scroll()
            changed.append(viewport.rect)
        return changed + self._ground.catch_up()

    def _restore(self, surface: Surface, rect: Rect) -> None:
        self._ground.restore(surface, rect)

    def _show_sprites(self, moment: FrameTime) -> None:
        show, cast, ground = self.renderer.show, self._cast, self._ground
        lanterns = cast.positions[: len(self.game.world.players)]
        clarity = partial(ground.clarity, lanterns=lanterns)
        things = ((it, at, clarity(centre_of(at))) for it, at in self._things(moment))
        seen = [self._on(it if n == 1 else faded(it, n), at) for it, at, n in things if n]
        has_weather = not (self.game.world.dark or self.art.high_contrast)
        show(Layer.LANTERNS, ground.lanterns(lanterns))
        show(Layer.THINGS, [*self._beacons(moment), *seen])
        show(Layer.SIGNS, self._signs(moment))
        show(Layer.WEATHER, self._weather.placed(moment.seconds) if has_weather else [])
        show(Layer.CAST, cast.placed(self.viewport, self.actor_tile, moment.steady, clarity))
        show(Layer.WORDS, self._name_tags() + self._words())

    def _signs(self, moment: FrameTime) -> list[Placed]:
        """What shows in the dark too, under the cast."""
        return visitor_sprites(self.art, self.viewport, self.actor_tile, self.game, moment.steady)

    def _things(self, moment: FrameTime) -> list[tuple[Surface, Tile]]:
        """What lies on the ground, and moves."""
        world, art, tile = self.game.world, self.art, self.viewport.tile
        tick = 0 if moment.steady else int(moment.seconds * TICKS_PER_SECOND)
        flower = self._ground.painter.moonflower(tick)
        things = [
            (tile_sprite(art, SEED, tile, tick) if cell is SEED else flower, at)
            for at in self._shimmering
            if (cell := world.pellets.at(at))
        ]
        things += [(art.sprite(art.theme.clips[it], tile), at) for at, it in world.laid.items()]
        for item in world.items:
            clip = art.theme.clips[item.sprite]
            things.append((art.sprite(clip, self.actor_tile, self.game.tick), item.tile))
        return things

    def _beacons(self, moment: FrameTime) -> list[Placed]:
        if not self.game.is_down_to_last_drops:
            return []
        tick = 0 if moment.steady else int(moment.seconds * TICKS_PER_SECOND)
        beacon = self.art.sprite(self.art.theme.clips["beacon"], self.viewport.tile, tick)
        left = self.game.world.pellets.by_pickup
        return [self._on(beacon, at) for at in left[Pickup.PELLET] | left[Pickup.POWER]]

    def _on(self, picture: Surface, tile: Tile) -> Placed:
        return centred(picture, *self.viewport.square(tile).center)

    def _name_tags(self) -> list[Placed]:
        """Before each life every player has one, so that she is found at once."""
        cast, viewport, tile, phase = self._cast, self.viewport, self.actor_tile, self.game.phase
        if phase not in (Phase.READY, PLAYING):
            return cast.killer_tag(viewport, tile)
        named = self.shows_names or phase is Phase.READY
        tags = cast.seat_marks(viewport, tile, self.seat_notes, named=named)
        return tags + cast.name_tags(viewport, tile, self._told_of() if self.shows_names else ())

    def _words(self) -> list[Placed]:
        if not self.shows_labels:
            return []
        hint = self.hint if self.game.phase in (Phase.READY, PLAYING) else ""
        return self._captions.placed(hint, self.announcement or self._banner_words(), self._tally())

    def _banner_words(self) -> str:
        if self.game.phase is Phase.CLEARED and self.game.phase_age >= TALLY_FROM:
            return "All aglow!"
        return BANNERS.get(self.game.phase, "")

    def _tally(self) -> Figures:
        return tally(self.game) if self.game.phase is Phase.CLEARED else ()

    @property
    def _is_thinking(self) -> bool:
        return self.shows_thoughts and self.game.phase in (Phase.READY, PLAYING)

    def _draw_under_sprites(self, surface: Surface) -> None:
        if self._is_thinking:
            Thoughts(surface, self.viewport, self.art).draw_aims(self._told_of(), self._paths())

    def _draw_over_sprites(self, surface: Surface) -> None:
        if self._is_thinking and self.shows_labels:
            thoughts, ghosts = Thoughts(surface, self.viewport, self.art), self._told_of()
            thoughts.draw_labels(ghosts, list(map(self._cast.position, ghosts)))
            thoughts.draw_legend(with_paths=bool(self._paths()))

    def _told_of(self) -> Sequence[Ghost]:
        """The hunters whose names and thoughts may be shown."""
        world = self.game.world
        hidden = hidden_ghosts(world) if world.dark else ()
        return [ghost for ghost in world.ghosts if ghost not in hidden]

    def _paths(self) -> Sequence[Sequence[Tile]]:
        return () if self.game.world.dark else self.paths


def viewport_for(tiles: Rect, area: Rect) -> Viewport:
    return Viewport(tiles, area, max(area.h // _CAMERA_ROWS, TILE_PIXELS))


def _actor_scale(tiles: Rect) -> float:
    """Actors overhang their tiles so as to be seen. In a small maze, with large tiles, less so."""
    return min(max(max(tiles.h, tiles.w * 0.6) / _FULL_SIZE_ROWS, _LEAST_ACTOR_SCALE), 1)
