"""The board of a grid game: a terrace of flagstones."""

from pygame import Rect, Surface

from pacman.model.cell import Cell
from pacman.model.clock import clock_face, ticks
from pacman.model.geometry import TILE, Size
from pacman.model.layout import Layout
from pacman.modes.grid import BLOCKS, GridGame
from pacman.ui.render.art import Art
from pacman.ui.render.garden import GardenPainter
from pacman.ui.render.hedges import ground
from pacman.ui.render.planting import scatter
from pacman.ui.render.sprites import Placed, centred, faded, tile_over
from pacman.ui.render.viewport import Viewport
from pacman.ui.views import actors
from pacman.ui.views.actors import PLAYER, SHOCK_TICKS
from pacman.ui.views.banners import banner
from pacman.ui.views.base import BANNERS, FrameTime, GameView
from pacman.ui.views.renderer import Layer
from pacman.ui.views.status import Fact, meter

_CURTAIN_TICKS = ticks(2)
"""The game ends at once, so the view itself gives the player time to see why."""
_GLIDE = 0.4
"""The share of its way that a piece covers in each tick."""
_PIECE_TILE = 0.56
"""A maze's actors overhang their tile. Here they keep within a block."""
_CAUGHT_STRENGTH = 0.45
_HEDGE_TILES = 2
"""Of the hedge round the terrace, to each block."""


class GridView(GameView[GridGame]):
    status_below = True
    natural_tile = 64

    def __init__(self, game: GridGame, art: Art, seat: int = 0) -> None:
        super().__init__(game, art, seat)
        self._pieces = game.world.pacman, *game.world.ghosts
        self._shown_at: list[tuple[int, int]] = [piece.position for piece in self._pieces]
        self._ticks_since_end = 0

    @property
    def finished(self) -> bool:
        return self._ticks_since_end >= _CURTAIN_TICKS

    @property
    def tiles(self) -> Size:
        return BLOCKS, BLOCKS

    def toggle_grid_lines(self) -> None:
        self.shows_lines = not self.shows_lines
        self._laid_out_for = ()

    def facts(self) -> list[Fact]:
        game, pacman = self.game, self.game.world.pacman
        caught, hunters = game.progress
        return [
            Fact("Position", "{}, {}".format(*pacman.tile)),
            Fact("Invincible", "Yes" if pacman.invincible else "No"),
            meter("Caught", f"{caught} of {hunters}", caught / hunters),
            Fact("Score", f"{game.score:,}"),
            meter("Time", clock_face(game.tick), game.bonus_left),
        ]

    def after_tick(self) -> None:
        self._ticks_since_end = self._ticks_since_end + 1 if self.game.over else 0
        self.renderer.move_to(self.game.tick + self._ticks_since_end)
        if (pacman := self.game.world.pacman).position != self._shown_at[0]:
            name = "blazing_trail" if pacman.invincible else "trail"
            self.renderer.burst(name, self._shown_at[0], layer=Layer.TRAILS)
        self._shown_at = [
            (_glide(x, piece.position[0]), _glide(y, piece.position[1]))
            for (x, y), piece in zip(self._shown_at, self._pieces, strict=True)
        ]

    def jump(self) -> None:
        self._shown_at = [piece.position for piece in self._pieces]
        self._ticks_since_end = 0
        super().jump()

    def _lay_out(self, area: Rect) -> None:
        spare = min(area.size) % (BLOCKS * _HEDGE_TILES)
        self.viewport = Viewport(Rect(0, 0, BLOCKS, BLOCKS), area.inflate(-spare, -spare), 0)
        block, art, palette = self.viewport.tile, self.art, self.palette
        self.actor_tile = block * _PIECE_TILE
        self._board = Surface((BLOCKS * block, BLOCKS * block), depth=32)
        stone = ground(palette.ground_picture, palette.ground_lit, block)
        tile_over(self._board, stone, self._board.get_rect())
        if self.shows_lines:
            joints = art.theme.clips["flagstones"]
            for y in range(BLOCKS):
                for x in range(BLOCKS):
                    self._board.blit(
                        art.sprite(joints, block, scatter(x, y)), (x * block, y * block)
                    )
        hunters = [ghost.name for ghost in self.game.world.ghosts]
        art.preloader.add(actors.later_poses(art, self.actor_tile, hunters, moods=["dazed"]))

    def _paint_landscape(self, surface: Surface, tiles: Rect) -> None:
        """A hedge of smaller tiles stands round the terrace."""
        board, across = self.viewport.rect, BLOCKS * _HEDGE_TILES
        side, wall = max(board.w // across, 1), [Cell.WALL]
        rows = [
            wall * (across + 2),
            *[wall + [Cell.PELLET] * across + wall] * across,
            wall * (across + 2),
        ]
        painter = GardenPainter(self.art, Layout(rows), side, self.palette)
        painter.aglow = True
        whole, corner = Rect(0, 0, across + 2, across + 2), (board.x - side, board.y - side)
        reach = max(surface.get_size()) // side
        painter.paint_beyond(surface, whole, whole.inflate(reach, reach), corner)
        painter.paint(surface, whole, corner)

    def _restore(self, surface: Surface, rect: Rect) -> None:
        left, top = self.viewport.corner
        surface.blit(self._board, rect, rect.move(-left, -top))

    def _show_sprites(self, moment: FrameTime) -> None:
        game, art, viewport, show = self.game, self.art, self.viewport, self.renderer.show
        tick, words = 0 if moment.steady else game.tick, []
        things = [
            centred(art.sprite(art.theme.clips[name], self.actor_tile, tick), *place)
            for item in game.world.items
            for place in [viewport.square(item.tile).center]
            for name in ("beacon", item.sprite)
        ]
        if text := self.announcement or BANNERS.get(game.phase):
            row = 7 if game.world.pacman.tile.y < BLOCKS // 2 else 3
            plate = banner(art, text, max(viewport.tile * 2 // 3, 12), viewport.rect.w)
            words.append(centred(plate, viewport.rect.centerx, viewport.square((0, row)).top))
        show(Layer.THINGS, things)
        show(Layer.CAST, self._actors())
        show(Layer.WORDS, words)

    def _actors(self) -> list[Placed]:
        game, art, tile, pacman = self.game, self.art, self.actor_tile, self.game.world.pacman
        at, *ghosts_at = map(self.viewport.pixel, self._shown_at)
        sprites = [centred(actors.halo(art, actors.PLAYER, tile, pacman.invincible), *at)]
        pip: Surface | None = actors.flying(
            art, actors.PLAYER, tile, game.tick, pacman.direction, pacman.invincible
        )
        killer = game.last_loss.ghost_id if game.last_loss else None
        if killer is not None and self._ticks_since_end > SHOCK_TICKS:
            pip = actors.falling(art, actors.PLAYER, tile, self._ticks_since_end - SHOCK_TICKS)
        for ghost, place in zip(game.world.ghosts, ghosts_at, strict=True):
            pose = "dazed" if ghost.caught else "walk"
            picture = art.actor(ghost.name, pose, tile, game.tick // 2, ghost.direction)
            if ghost.id == killer:  # It steps back, so that both can be seen.
                back, way = round(tile * min(self._ticks_since_end / 8, 1)), ghost.direction
                place = place[0] - way.dx * back, place[1] - way.dy * back
            sprites.append(centred(actors.shadow(art, tile), *place))
            if not pacman.invincible and ghost.tile.manhattan(pacman.tile) <= 1:
                sprites.append(centred(actors.alarm(art, tile, 0), *place))
            # One that was caught is faded, so that the player sees which are still worth points.
            sprites.append(
                centred(faded(picture, _CAUGHT_STRENGTH) if ghost.caught else picture, *place)
            )
        sprites += [centred(pip, *at)] if pip else []
        if self.shows_names:
            names = PLAYER, *(ghost.name for ghost in game.world.ghosts)
            sprites += (
                actors.name_tag(art, name, tile, place)
                for name, place in zip(names, (at, *ghosts_at), strict=True)
            )
        return sprites


def _glide(shown: int, goal: int) -> int:
    return goal if abs(goal - shown) < TILE // 32 else shown + int((goal - shown) * _GLIDE)
