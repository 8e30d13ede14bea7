"""The picture of a game in a maze."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from pygame import Rect, Surface

from pacman.engine.game import Phase
from pacman.engine.maze_game import MazeGame
from pacman.model.cell import Cell
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import TILE, TILE_PIXELS, Size
from pacman.state.ghost import StateName
from pacman.ui.game_view import hud
from pacman.ui.game_view.actors import SHOCK_TICKS, chomping, dying, ghost_sprite
from pacman.ui.game_view.banner_row import banner_row
from pacman.ui.game_view.base import BANNERS, GameView, Moment
from pacman.ui.game_view.motion import Motion, Position
from pacman.ui.game_view.thoughts import Thoughts
from pacman.ui.graphics.backdrop import Backdrop
from pacman.ui.graphics.colours import LEVEL_WALLS, WHITE, Colour, blend, ghost_colour
from pacman.ui.graphics.kit import Kit, Placed, centred
from pacman.ui.graphics.still import actor_size
from pacman.ui.graphics.tiles import Snacks, TilePainter
from pacman.ui.graphics.viewport import Viewport, drawn_tiles
from pacman.ui.graphics.walls import Solids

FLASHES_PER_SECOND = 2.5
_MOST_BLINKING = 64
"""More power pellets than this would make a large flashing area, so they stay lit."""
_CAMERA_TILE = 6
"""In HUD pixels."""


def colour_by_level(game: MazeGame) -> Colour:
    return LEVEL_WALLS[(game.level - 1) % len(LEVEL_WALLS)]


class MazeLook(NamedTuple):
    """All that sets one maze mode's picture apart from another's."""

    snacks: Snacks = Snacks()
    blinks: bool = True
    wall_colour: Callable[[MazeGame], Colour] = colour_by_level
    trophies: Callable[[int], tuple[str, ...]] = lambda level: ()


class MazeView(GameView[MazeGame]):
    def __init__(self, game: MazeGame, kit: Kit, look: MazeLook) -> None:
        super().__init__(game, kit)
        self._look = look
        self._take_up_maze()

    def window_size(self, scale: float) -> Size:
        columns, rows = drawn_tiles(self._maze).size
        tile = int(TILE_PIXELS * scale)
        bands = 1
        while True:  # The bands grow with the window, and the window with the bands.
            size = columns * tile, rows * tile + (hud.TOP + hud.BOTTOM) * bands
            if hud.hud_scale(size) <= bands:
                return size
            bands += 1

    def after_tick(self) -> None:
        if self.game.world.maze is self._maze:
            self._motion.after_tick()
        else:
            self._take_up_maze()

    def _take_up_maze(self) -> None:
        maze = self._maze = self.game.world.maze
        self._motion = Motion(self.game.world)
        self._solids = Solids(maze)
        powers = list(islice(maze.find({Cell.POWER}), _MOST_BLINKING + 1))
        self._blinking = powers if self._look.blinks and len(powers) <= _MOST_BLINKING else []
        self._area = None

    def _lay_out(self, area: Rect) -> None:
        world, scale = self.game.world, hud.hud_scale(area.size)
        bands = (hud.TOP + hud.BOTTOM) * scale
        room = Rect(area.x, area.y + hud.TOP * scale, area.w, area.h - bands)
        self.viewport = Viewport(drawn_tiles(self._maze), room, _CAMERA_TILE * scale)
        self.viewport.follow(world.pacman.position)
        tile, colour = self.viewport.tile, self._look.wall_colour(self.game)
        painter = TilePainter(self.kit, self._maze, self._solids, tile, colour, self._look.snacks)
        painter.pellets, painter.special = world.pellets, world.maze.special_coin
        self._painter, self._backdrop = painter, Backdrop(painter, self.viewport, self.kit.easel)
        self._hud = hud.Hud(self.kit, area, self.viewport.rect)
        self._size = actor_size(tile)
        self._text_scale = max(min((tile + 2) // 7, 2 * scale), scale)
        self._banner_y: int | None = None

    def _update_backdrop(self, moment: Moment) -> list[Rect]:
        painter, backdrop, pellets = self._painter, self._backdrop, self.game.world.pellets
        self._positions = self._motion.positions(moment.between)
        changed = []
        if self.viewport.scrolls and self.viewport.follow(self._positions[0]):
            backdrop.scroll()
            changed.append(self.viewport.rect)
        shown, painter.pellets = painter.pellets, pellets
        lit = moment.settings.reduced_flashing or moment.seconds * FLASHES_PER_SECOND % 1 < 0.5
        colour = self._wall_colour(lit, moment)
        if colour != painter.colour:
            painter.set_colour(colour)
            backdrop.repaint_all()
            return [self.viewport.rect]
        if shown and shown is not pellets:
            changed += map(backdrop.repaint, pellets.differences(shown))
        dimmed = not lit and self.game.phase is Phase.PLAYING
        if self._blinking and dimmed != painter.power_dimmed:
            painter.power_dimmed = dimmed
            changed += map(backdrop.repaint, self._blinking)
        return changed

    def _wall_colour(self, lit: bool, moment: Moment) -> Colour:
        colour = self._look.wall_colour(self.game)
        if lit and self.game.phase is Phase.CLEARED and self.game.phase_age > SHOCK_TICKS:
            return blend(colour, WHITE, 0.35 if moment.settings.reduced_flashing else 0.9)
        return colour

    def _restore(self, surface: Surface, rects: list[Rect]) -> None:
        self._backdrop.restore(surface, rects)

    def _draw_figures(self, surface: Surface, moment: Moment) -> list[Rect]:
        game, viewport = self.game, self.viewport
        thinking = self.shows_thoughts and game.phase in (Phase.READY, Phase.PLAYING)
        thoughts = Thoughts(surface, viewport, self.kit.font) if thinking else None
        if thoughts:
            self._draw_aims(thoughts, moment)
        figures = [
            centred(
                self.kit.sprites.frame(item.sprite, self._size), *viewport.square(item.tile).center
            )
            for item in game.world.items
        ]
        figures += self._actors(moment)
        figures += self._popups.placed(self.kit.font, viewport, max((viewport.tile + 4) // 11, 1))
        drawn = surface.blits(figures) or []
        if game.phase in BANNERS:
            if self._banner_y is None:
                self._banner_y = viewport.square((0, banner_row(game.world, viewport))).centery
            drawn.append(self._draw_banner(surface, self._banner_y, self._text_scale))
        else:
            self._banner_y = None
        if thoughts:
            for ghost, position in zip(game.world.ghosts, self._positions[1:], strict=True):
                thoughts.draw_label(
                    ghost, position, ghost_colour(ghost.name, moment.settings.colour_blind)
                )
            return [viewport.rect]
        return drawn

    def _draw_aims(self, thoughts: Thoughts, moment: Moment) -> None:
        for place, ghost in enumerate(self.game.world.ghosts):
            colour = ghost_colour(ghost.name, moment.settings.colour_blind)
            if place < len(self.paths):
                thoughts.draw_path(self.paths[place], place, colour)
            thoughts.draw_aim(ghost, place, colour)

    def _actors(self, moment: Moment) -> list[Placed]:
        game, world, sprites, size = self.game, self.game.world, self.kit.sprites, self._size
        shock_is_over = game.phase in (Phase.DYING, Phase.CLEARED) and game.phase_age > SHOCK_TICKS
        at, *ghosts_at = self._positions
        cast: list[tuple[Surface | None, Position]] = []
        if game.phase is Phase.DYING and shock_is_over:
            cast.append((dying(sprites, size, game.phase_age - SHOCK_TICKS), at))
        elif game.phase is not Phase.GAME_OVER and not world.clock.frozen_ticks:
            cast.append((chomping(sprites, size, world.pacman.direction, at), at))
        if not (shock_is_over or game.over):
            for ghost, (x, y) in zip(world.ghosts, ghosts_at, strict=True):
                if ghost.state is StateName.HOUSED:
                    y += _bob(world.clock.now)
                cast.append(
                    (ghost_sprite(sprites, size, ghost, game.tick, moment.settings), (x, y))
                )
        return [
            centred(sprite, *self.viewport.pixel(place))
            for sprite, position in cast
            if sprite
            for place in self._motion.with_twin(position)
        ]

    def _draw_status(self, surface: Surface, fresh: bool) -> list[Rect]:
        game = self.game
        scores = hud.Scores(game.score, max(game.score, self.best_score), game.level)
        lives = None if self.endless_lives else game.lives
        stock = hud.Stock(lives, self._look.trophies(game.level), game.map_name)
        return self._hud.draw(surface, scores, stock, fresh)


def _bob(tick: int) -> int:
    """An impatient ghost goes an eighth of a tile up and down, twice a second."""
    period = TICKS_PER_SECOND // 2
    return abs((tick + period // 4) % period * 2 - period) * TILE // (4 * period) - TILE // 8
