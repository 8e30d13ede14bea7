"""A game's whole picture: the board as large as it can be, and the status in the room left over."""

from typing import Any

from pygame import Rect, Surface

from pacman.engine.game import Game, MazeGame
from pacman.model.geometry import Size
from pacman.modes.garden.mode import GardenGame
from pacman.modes.grid import GridGame
from pacman.modes.night.mode import NightGame
from pacman.modes.versus import Match
from pacman.ui.render.art import Art
from pacman.ui.render.preloader import Loads
from pacman.ui.render.viewport import SMALLEST_TILE, drawn_tiles
from pacman.ui.views.base import Coming, FrameTime, GameView
from pacman.ui.views.garden_view import GardenView
from pacman.ui.views.grid_view import GridView
from pacman.ui.views.match_view import MatchView
from pacman.ui.views.maze_view import MazeView, viewport_for
from pacman.ui.views.night_view import NightView
from pacman.ui.views.panes import Panes
from pacman.ui.views.status import ROW_HEIGHT
from pacman.ui.views.surround import GAP, LEAST_WING, Surround
from pacman.ui.widgets.canvas import unit_for

_WIDE = 1.4
"""From this many columns for each row, the status stands above a maze and not beside it."""


_VIEWS: dict[type[Game], type[GameView[Any]]] = {
    MazeGame: MazeView,
    GridGame: GridView,
    GardenGame: GardenView,
    Match: MatchView,
    NightGame: NightView,
}


def view_for(game: Game, art: Art) -> GameView[Any]:
    """The object that presents this kind of game: its board, its facts and its words."""
    return _VIEWS[type(game)](game, art)


class Screen:
    def __init__(self, view: GameView[Any]) -> None:
        self._view, self._art = view, view.art
        self._panes = Panes(view)
        self._arranged_for: tuple[Rect, Size] | None = None

    def window_size(self, scale: float) -> Size:
        """A window in which a tile is `scale` times its natural size."""
        columns, rows = self._view.tiles
        tile = int(self._view.natural_tile * scale)
        area = Rect(0, 0, 0, rows * tile)
        while self._arrange(area, (columns, rows))[0] < tile:
            area.h += 1
            area.w = max(columns * tile + area.h // 8, area.h * 8 // 5)
        return area.size

    def draw(self, surface: Surface, area: Rect, moment: FrameTime, fresh: bool) -> list[Rect]:
        """Bring `area` up to date, all of it if `fresh`, and say which parts have changed."""
        view = self._view
        if (wanted := (area, view.tiles)) != self._arranged_for:
            self._arranged_for, (_, self._room, self._in_row) = wanted, self._arrange(*wanted)
            self._pane_gap = round(2 * GAP * unit_for(area.size))
        if self._panes.place(self._room, self._pane_gap) or fresh:
            surround = Surround(view, view.game.world.maze, area, self._panes.board, self._in_row)
            surround.draw(surface)
            self._panes.draw(surface, moment, True)
            self._status = surround.status
            self._status.draw(surface, view.facts(), True)
            return [area]
        changed = self._panes.draw(surface, moment, False)
        return changed + self._status.draw(surface, view.facts(), False)

    def preload(self, coming: Coming) -> Loads:
        """Loads what the next level needs, while this one is still shown."""
        if self._arranged_for:
            view, area, maze = self._view, self._arranged_for[0], coming.maze
            tiles = drawn_tiles(maze)
            _, room, in_row = self._arrange(area, tiles.size)
            yield from view.preload(coming, room)
            if maze is not view.game.world.maze.planted:
                board = viewport_for(tiles, room).rect
                yield from Surround(view, maze, area, board, in_row).preload()

    def _arrange(self, area: Rect, tiles: Size) -> tuple[int, Rect, bool]:
        """The largest tile, the board's room, and whether the status is then a row."""
        unit, (columns, rows) = unit_for(area.size), tiles
        gap = round(GAP * unit)
        wing, row = (
            round(LEAST_WING * unit) + gap,
            round((ROW_HEIGHT + self._view.headroom) * unit) + gap,
        )
        whole = area.inflate(-2 * gap, -2 * gap)
        under_row = Rect(
            whole.x, whole.y + row * (not self._view.status_below), whole.w, whole.h - row
        )

        def tile(room: Rect) -> int:
            return min(room.w // columns, room.h // rows)

        between_wings = whole.inflate(-2 * wing, 0)
        beside_one = Rect(whole.x + wing, whole.y, whole.w - wing, whole.h)
        beside = max(between_wings, beside_one, key=tile)
        is_wide = columns >= rows * _WIDE or tile(under_row) > tile(beside)
        if (
            is_wide
            or self._view.status_below
            or self._view.headroom
            or tile(beside) < SMALLEST_TILE
        ):
            return tile(under_row), under_row, True
        return tile(beside), beside, False
