"""A game's whole picture: its boards as large as they can be, and the HUD in the room left over."""

from pygame import Rect, Surface

from pacman.engine.game import Game
from pacman.model.geometry import Size
from pacman.ui.picture.board import Board, Options, Staging
from pacman.ui.picture.hud import ROW_HEIGHT, Hud
from pacman.ui.picture.surround import GAP, LEAST_WING, Surround
from pacman.ui.render.art import Art
from pacman.ui.render.viewport import SMALLEST_TILE
from pacman.ui.widgets.canvas import unit_for

_WIDE = 1.4
"""From this many columns for each row, the HUD stands above a maze and not beside it."""
_SKY_HEIGHT = 19


class Screen:
    """A maze that is too large for the window has a board for each player, side by side."""

    def __init__(self, game: Game, art: Art, staging: Staging) -> None:
        self._game, self._art, self._staging = game, art, staging
        self.options = Options()
        self.board = Board(game, art, staging, self.options)
        self._boards = [self.board]
        self._arranged_for: tuple[object, ...] = ()

    def follow(self, *, smoothly: bool = True) -> None:
        for board in self._boards:
            board.follow(smoothly=smoothly)

    def window_size(self, scale: float) -> Size:
        """A window in which a tile is `scale` times its natural size."""
        columns, rows = self._staging.tiles(self._game).size
        tile = int(self._staging.natural_tile * scale)
        area = Rect(0, 0, 0, rows * tile)
        while self._arrange(area, (columns, rows))[0] < tile:
            area.h += 1
            area.w = max(columns * tile + area.h // 8, area.h * 8 // 5)
        return area.size

    def draw(
        self, surface: Surface, area: Rect, between: float, seconds: float, fresh: bool
    ) -> list[Rect]:
        """Bring `area` up to date, all of it if `fresh`, and say which parts have changed."""
        facts, wanted = self._staging.facts(self.board), (area, self._game.stage, self._art.look)
        if fresh := fresh or wanted != self._arranged_for:
            self._arranged_for = wanted
            tile, room, in_row = self._arrange(area, self._staging.tiles(self._game).size)
            panes = 1 if tile >= SMALLEST_TILE else self._game.seats
            self.shown = self._share_out(room, panes, round(2 * GAP * unit_for(area.size)))
            boards = self.board.viewport.rect.unionall([it.viewport.rect for it in self.shown])
            place = Surround(self.board, area, boards, in_row).draw(surface, len(facts))
            self._hud = Hud(self._art, place, unit_for(area.size), len(facts), in_row=in_row)
        changed = [
            it for board in self.shown for it in board.draw(surface, between, seconds, fresh)
        ]
        changed += self._hud.draw(surface, facts, fresh)
        return [area] if fresh else changed

    def _share_out(self, room: Rect, panes: int, gap: int) -> list[Board]:
        for seat in range(len(self._boards), panes):
            self._boards.append(Board(self._game, self._art, self._staging, self.options, seat))
        width = max((room.w + gap) // panes - gap, 1)
        for seat, board in enumerate(self._boards[:panes]):
            board.place(Rect(room.x + seat * (width + gap), room.y, width, room.h))
        return self._boards[:panes]

    def _arrange(self, area: Rect, tiles: Size) -> tuple[int, Rect, bool]:
        """The largest tile, the boards' room, and whether the HUD is then a row."""
        unit, (columns, rows), staging = unit_for(area.size), tiles, self._staging
        gap = round(GAP * unit)
        wing = round(LEAST_WING * unit) + gap
        row = round((ROW_HEIGHT + _SKY_HEIGHT * bool(staging.paint_sky)) * unit) + gap
        whole = area.inflate(-2 * gap, -2 * gap)
        under_row = Rect(whole.x, whole.y + row * (not staging.hud_below), whole.w, whole.h - row)

        def tile(room: Rect) -> int:
            return min(room.w // columns, room.h // rows)

        between_wings = whole.inflate(-2 * wing, 0)
        beside_one = Rect(whole.x + wing, whole.y, whole.w - wing, whole.h)
        beside = max(between_wings, beside_one, key=tile)
        is_wide = columns >= rows * _WIDE or tile(under_row) > tile(beside)
        if is_wide or staging.hud_below or staging.paint_sky or tile(beside) < SMALLEST_TILE:
            return tile(under_row), under_row, True
        return tile(beside), beside, False
