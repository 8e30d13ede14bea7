"""The board of a grid game: a terrace of flagstones."""

from pygame import Rect, Surface

from pacman.engine.game import Phase
from pacman.model.clock import clock_face, ticks
from pacman.model.geometry import TILE, Size
from pacman.modes.grid import BLOCKS, GridGame
from pacman.ui.render.art import Art
from pacman.ui.render.garden import scatter
from pacman.ui.render.hedges import ground
from pacman.ui.render.sprites import Placed, centred, faded, tile_over
from pacman.ui.render.viewport import Viewport
from pacman.ui.views import actors
from pacman.ui.views.actors import PLAYER, SHOCK_TICKS
from pacman.ui.views.base import BANNERS, FrameTime, GameView
from pacman.ui.views.status import Fact

_CURTAIN_TICKS = ticks(2)
"""The game ends at once, so the view itself gives the player time to see why."""
_GLIDE = 0.4
"""The share of its way that a piece covers in each tick."""
_PIECE_TILE = 0.56
"""A maze's actors overhang their tile. Here they keep within a block."""
_CAUGHT_STRENGTH = 0.45


class GridView(GameView[GridGame]):
    status_below = True
    natural_tile = 64

    def __init__(self, game: GridGame, art: Art) -> None:
        super().__init__(game, art)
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
        pacman = self.game.world.pacman
        return [
            Fact("Position", "{}, {}".format(*pacman.tile)),
            Fact("Invincible", "Yes" if pacman.invincible else "No"),
            Fact("Score", f"{self.game.score:,}"),
            Fact("Time", clock_face(self.game.tick)),
        ]

    def after_tick(self) -> None:
        self._ticks_since_end = self._ticks_since_end + 1 if self.game.over else 0
        self._shown_at = [
            (_glide(x, piece.position[0]), _glide(y, piece.position[1]))
            for (x, y), piece in zip(self._shown_at, self._pieces, strict=True)
        ]

    def jump(self) -> None:
        self._shown_at = [piece.position for piece in self._pieces]
        self._ticks_since_end = 0

    def _lay_out(self, area: Rect) -> None:
        self.viewport = Viewport(Rect(0, 0, BLOCKS, BLOCKS), area, camera_tile=0)
        block, art, palette = self.viewport.tile, self.art, self.palette
        self._tile = block * _PIECE_TILE
        self._board = Surface((BLOCKS * block, BLOCKS * block), depth=32)
        stone = ground(palette.ground_picture, palette.ground, block)
        tile_over(self._board, stone, self._board.get_rect())
        if self.shows_lines:
            joints = art.theme.clips["flagstones"]
            for y in range(BLOCKS):
                for x in range(BLOCKS):
                    self._board.blit(
                        art.sprite(joints, block, scatter(x, y)), (x * block, y * block)
                    )
        hunters = [ghost.name for ghost in self.game.world.ghosts]
        art.preloader.add(actors.later_poses(art, self._tile, hunters, moods=["dazed"]))

    def _update_backdrop(self, moment: FrameTime) -> list[Rect]:
        return []

    def _restore(self, surface: Surface, rects: list[Rect]) -> None:
        left, top = self.viewport.corner
        surface.blits([(self._board, rect, rect.move(-left, -top)) for rect in rects], False)

    def _things(self, moment: FrameTime) -> list[Placed]:
        art, tick = self.art, 0 if moment.steady else self.game.tick
        return [
            centred(
                art.sprite(art.theme.clips[item.sprite], self._tile, tick),
                *self.viewport.square(item.tile).center,
            )
            for item in self.game.world.items
        ]

    def _draw_sprites(self, surface: Surface, moment: FrameTime) -> list[Rect]:
        game, viewport = self.game, self.viewport
        drawn = surface.blits(self._actors() + self._effects.placed(viewport, self._tile)) or []
        if game.phase in BANNERS:
            row = 7 if game.world.pacman.tile.y < BLOCKS // 2 else 3
            y, size = viewport.square((0, row)).top, max(viewport.tile * 2 // 3, 12)
            drawn.append(self._draw_banner(surface, y, size))
        return drawn

    def _actors(self) -> list[Placed]:
        game, art, tile, pacman = self.game, self.art, self._tile, self.game.world.pacman
        at, *ghosts_at = map(self.viewport.pixel, self._shown_at)
        if game.phase is Phase.GAME_OVER and self._ticks_since_end > SHOCK_TICKS:
            picture = actors.falling(art, actors.PLAYER, tile, self._ticks_since_end - SHOCK_TICKS)
            return [centred(picture, *at)] if picture else []
        sprites = [centred(actors.halo(art, actors.PLAYER, tile, pacman.invincible), *at)]
        for ghost, place in zip(game.world.ghosts, ghosts_at, strict=True):
            pose = "dazed" if ghost.caught else "walk"
            picture = art.actor(ghost.name, pose, tile, game.tick // 2, ghost.direction)
            # One that was caught is faded, so that the player sees which are still worth points.
            sprites.append(
                centred(faded(picture, _CAUGHT_STRENGTH) if ghost.caught else picture, *place)
            )
        pip = actors.flying(
            art, actors.PLAYER, tile, game.tick, pacman.direction, pacman.invincible
        )
        sprites.append(centred(pip, *at))
        if self.shows_names:
            names = PLAYER, *(ghost.name for ghost in game.world.ghosts)
            sprites += (
                actors.name_tag(art, name, tile, place)
                for name, place in zip(names, (at, *ghosts_at), strict=True)
            )
        return sprites


def _glide(shown: int, goal: int) -> int:
    return goal if abs(goal - shown) < TILE // 32 else shown + int((goal - shown) * _GLIDE)
