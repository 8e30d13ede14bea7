"""The picture of a grid game: the board, and one status row under it."""

import pygame
from pygame import Rect, Surface

from pacman.engine.game import Phase
from pacman.model.clock import clock_face, ticks
from pacman.model.geometry import TILE, Size
from pacman.modes.grid import BLOCKS, GridGame
from pacman.ui.game_view.actors import SHOCK_TICKS, chomping, dying, skirt
from pacman.ui.game_view.base import BANNERS, GameView, Moment
from pacman.ui.graphics.colours import (
    BACKGROUND,
    DIM,
    FRAME,
    GOOD,
    HIGHLIGHT,
    PANEL,
    TEXT,
    blend,
    ghost_colour,
)
from pacman.ui.graphics.kit import Kit, Placed, centred
from pacman.ui.graphics.viewport import Viewport

BLOCK_PIXELS = 64
_CURTAIN_TICKS = ticks(2)
"""The game ends at once, so the view itself gives the player time to see why."""
_GLIDE = 0.4
"""The share of its way that a piece covers in each tick."""
_PIECE_SIZE, _PELLET_SIZE, _AURA_SIZE = 0.8, 0.62, 1.1


class GridView(GameView[GridGame]):
    def __init__(self, game: GridGame, kit: Kit) -> None:
        super().__init__(game, kit)
        self._pieces = game.world.pacman, *game.world.ghosts
        self._shown_at: list[tuple[int, int]] = [piece.position for piece in self._pieces]
        self._ticks_since_end = 0
        self._status: list[tuple[str, str]] = []

    @property
    def finished(self) -> bool:
        return self._ticks_since_end >= _CURTAIN_TICKS

    def toggle_grid_lines(self) -> None:
        self.shows_lines = not self.shows_lines
        self._area = None

    def window_size(self, scale: float) -> Size:
        block = int(BLOCK_PIXELS * scale)
        return BLOCKS * block, (BLOCKS + 1) * block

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
        self.viewport = Viewport(Rect(0, 0, BLOCKS, BLOCKS + 1), area, camera_tile=0)
        self._status_row = self.viewport.square((0, BLOCKS)).union(
            self.viewport.square((BLOCKS - 1, BLOCKS))
        )
        self.viewport.rect.h = min(self.viewport.rect.h, BLOCKS * self.viewport.tile)
        self._board = self._paint_board(self.viewport.tile)

    def _paint_board(self, block: int) -> Surface:
        side, stroke = BLOCKS * block, max(block // 32, 1)
        board = self.kit.easel.take((side, side))
        board.fill(PANEL)
        for line in range(block, side, block) if self.shows_lines else ():
            for rect in (line, 0, stroke, side), (0, line, side, stroke):
                board.fill(
                    blend(PANEL, FRAME, 0.4), Rect(rect).move(-(stroke // 2), -(stroke // 2))
                )
        pygame.draw.rect(board, FRAME, board.get_rect(), stroke + 1)
        return board

    def _update_backdrop(self, moment: Moment) -> list[Rect]:
        return []

    def _restore(self, surface: Surface, rects: list[Rect]) -> None:
        left, top = self.viewport.corner
        surface.blits([(self._board, rect, rect.move(-left, -top)) for rect in rects], False)

    def _draw_figures(self, surface: Surface, moment: Moment) -> list[Rect]:
        game, viewport, sprites = self.game, self.viewport, self.kit.sprites
        block = viewport.tile
        figures = [
            centred(
                sprites.frame(item.sprite, int(block * _PELLET_SIZE)),
                *viewport.square(item.tile).center,
            )
            for item in game.world.items
        ]
        figures += self._ghosts(moment) + self._pacman()
        figures += self._popups.placed(self.kit.font, viewport, max(block // 24, 1))
        drawn = surface.blits(figures) or []
        if game.phase in BANNERS:
            row = 7 if game.world.pacman.tile.y < BLOCKS // 2 else 3
            drawn.append(
                self._draw_banner(surface, viewport.square((0, row)).top, max(block // 12, 1))
            )
        return drawn

    def _ghosts(self, moment: Moment) -> list[Placed]:
        if self.game.phase is Phase.GAME_OVER and self._ticks_since_end > SHOCK_TICKS:
            return []
        sprites, size = self.kit.sprites, int(self.viewport.tile * _PIECE_SIZE)
        figures = []
        for ghost, position in zip(self.game.world.ghosts, self._shown_at[1:], strict=True):
            colour = ghost_colour(ghost.name, moment.settings.colour_blind)
            if ghost.caught:  # Faded, so that the player sees which are still worth points.
                colour = blend(colour, PANEL, 0.65)
            sprite = sprites.ghost(size, colour, ghost.direction, skirt(self.game.tick))
            figures.append(centred(sprite, *self.viewport.pixel(position)))
        return figures

    def _pacman(self) -> list[Placed]:
        sprites, pacman, block = self.kit.sprites, self.game.world.pacman, self.viewport.tile
        size, position = int(block * _PIECE_SIZE), self._shown_at[0]
        sprite: Surface | None
        if self.game.phase is Phase.GAME_OVER and self._ticks_since_end > SHOCK_TICKS:
            sprite = dying(sprites, size, self._ticks_since_end - SHOCK_TICKS)
        elif pacman.invincible:
            size = int(block * _AURA_SIZE)
            sprite = chomping(sprites, size, pacman.direction, position, "pacman_invincible")
        else:
            sprite = chomping(sprites, size, pacman.direction, position)
        return [centred(sprite, *self.viewport.pixel(position))] if sprite else []

    def _draw_status(self, surface: Surface, fresh: bool) -> list[Rect]:
        pacman, row = self.game.world.pacman, self._status_row
        status = [
            ("POSITION", "{}, {}".format(*pacman.tile)),
            ("INVINCIBLE", "YES" if pacman.invincible else "NO"),
            ("SCORE", str(self.game.score)),
            ("TIME", clock_face(self.game.tick)),
        ]
        if status == self._status and not fresh:
            return []
        self._status = status
        scale, render = max(row.h // 28, 1), self.kit.font.render
        surface.set_clip(row)  # In a tiny window the text is higher than the row.
        surface.fill(blend(BACKGROUND, HIGHLIGHT, 0.7))
        for column, (label, value) in enumerate(status):
            x = row.x + row.w * (2 * column + 1) // (2 * len(status))
            colour = GOOD if value == "YES" else TEXT
            surface.blit(*centred(render(label, DIM, scale), x, row.centery - 6 * scale))
            surface.blit(*centred(render(value, colour, scale), x, row.centery + 5 * scale))
        surface.set_clip(None)
        return [row]


def _glide(shown: int, goal: int) -> int:
    return goal if abs(goal - shown) < TILE // 32 else shown + int((goal - shown) * _GLIDE)
