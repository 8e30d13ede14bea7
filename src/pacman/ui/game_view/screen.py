"""A game's whole picture: the board as large as it can be, and the status in the room left over."""

from functools import partial
from typing import Any

from pygame import Rect, Surface

from pacman.engine.game import Game
from pacman.engine.match import Match
from pacman.engine.maze_game import MazeGame
from pacman.model.garden import TILE_KINDS, kind_of
from pacman.model.geometry import Size
from pacman.model.maze import Maze
from pacman.modes.garden.mode import GardenGame
from pacman.modes.grid import GridGame
from pacman.ui.game_view import status
from pacman.ui.game_view.base import GameView, Moment
from pacman.ui.game_view.garden_view import GardenView
from pacman.ui.game_view.grid_view import GridView
from pacman.ui.game_view.match_view import MatchView
from pacman.ui.game_view.maze_view import MazeView
from pacman.ui.game_view.panes import Panes
from pacman.ui.game_view.status import FACT_HEIGHT, ROW_HEIGHT, GuideEntry, Status
from pacman.ui.graphics import cache, shapes, sprites
from pacman.ui.graphics.art import PLAIN_HUNTER, Art
from pacman.ui.graphics.viewport import SMALLEST_TILE, drawn_tiles
from pacman.ui.widgets.canvas import unit_for

# In layout units.
_GAP, _LEAST_WING, _WIDEST_WING, _LEAST_ROW, _SURROUND = 3, 58, 96, 200, 160
_TALLEST_STATUS = 6 * FACT_HEIGHT
_WIDE = 1.4
"""From this many columns for each row, the status stands above a maze and not beside it."""


def view_of(game: Game, art: Art) -> GameView[Any]:
    if isinstance(game, GridGame):
        return GridView(game, art)
    assert isinstance(game, MazeGame)
    if isinstance(game, Match):
        return MatchView(game, art)
    return (GardenView if isinstance(game, GardenGame) else MazeView)(game, art)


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

    def draw(self, surface: Surface, area: Rect, moment: Moment, fresh: bool) -> list[Rect]:
        """Bring `area` up to date, all of it if `fresh`, and say which parts have changed."""
        view = self._view
        if (wanted := (area, view.tiles)) != self._arranged_for:
            cache.age()  # Sprites of another size are needed now.
            self._arranged_for, (_, self._room, self._in_row) = wanted, self._arrange(*wanted)
            self._pane_gap = round(2 * _GAP * unit_for(area.size))
        if self._panes.place(self._room, self._pane_gap) or fresh:
            self._draw_surround(surface, area)
            self._panes.draw(surface, moment, True)
            self._status.draw(surface, view.facts(), True)
            return [area]
        changed = self._panes.draw(surface, moment, False)
        return changed + self._status.draw(surface, view.facts(), False)

    def preload(self, maze: Maze, level: int) -> None:
        """Load what the next level needs, while this one is still shown."""
        if self._arranged_for and isinstance(self._view, MazeView):
            area = self._arranged_for[0]
            if drawn_tiles(maze).size != self._view.tiles:
                cache.age()
                cache.tidy()
            self._view.preload(maze, level, self._arrange(area, drawn_tiles(maze).size)[1])
            unit = unit_for(area.size)
            self._art.prepare(
                partial(load, unit) for load in (self._leaves, self._logo, self._cast, self._things)
            )

    def _arrange(self, area: Rect, tiles: Size) -> tuple[int, Rect, bool]:
        """The largest tile, the board's room, and whether the status is then a row."""
        unit, (columns, rows) = unit_for(area.size), tiles
        gap = round(_GAP * unit)
        wing, row = round(_LEAST_WING * unit) + gap, round(ROW_HEIGHT * unit) + gap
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
        if is_wide or self._view.status_below or tile(beside) < SMALLEST_TILE:
            return tile(under_row), under_row, True
        return tile(beside), beside, False

    def _draw_surround(self, surface: Surface, area: Rect) -> None:
        art, board, unit = self._art, self._panes.board, unit_for(area.size)
        gap, stroke = round(_GAP * unit), max(round(unit), 1)
        if art.high_contrast:
            surface.fill(art.night.shadow, area)
        else:
            sprites.tile_over(surface, self._leaves(unit), area)
        shapes.plate(surface, board.inflate(2 * stroke, 2 * stroke), art.night.frame, 2 * stroke)
        left, right = (
            _wing(start + gap, end - gap, board.centery, area.h - 2 * gap, unit)
            for start, end in ((area.left, board.left - stroke), (board.right + stroke, area.right))
        )
        count = len(self._view.facts())
        if self._in_row:
            rect = Rect(
                0,
                0,
                max(board.w + 2 * stroke, min(area.w - 2 * gap, round(_LEAST_ROW * unit))),
                round(ROW_HEIGHT * unit),
            )
            below = self._view.status_below
            rect.midtop = board.centerx, board.bottom + gap if below else board.top - gap - rect.h
            self._draw_guide(surface, self._things(unit), left, unit)
        else:
            rect = Rect(
                0, 0, left.w, round(min(count * FACT_HEIGHT, _TALLEST_STATUS) * unit) + 3 * gap
            )
            rect.center = left.center
            logo = sprites.shrunk(self._logo(unit), left.w)
            rect.top = max(rect.top, min(left.top + logo.get_height() + gap, left.bottom - rect.h))
            surface.blit(logo, logo.get_rect(midbottom=(left.centerx, rect.top - gap)))
        self._status = Status(art, rect, unit, count, in_row=self._in_row)
        self._draw_guide(surface, self._cast(unit), right, unit)

    def _leaves(self, unit: float) -> Surface:
        return sprites.texture(self._art.theme.pictures["surround"], round(_SURROUND * unit))

    def _logo(self, unit: float) -> Surface:
        room = round(_WIDEST_WING * unit), round(FACT_HEIGHT * unit)
        return sprites.fitted(self._art.theme.pictures["logo"], room)

    def _draw_guide(
        self, surface: Surface, entries: list[GuideEntry], wing: Rect, unit: float
    ) -> None:
        if wing.w >= round(_LEAST_WING * unit) - 2 * max(round(unit), 1):
            status.draw_guide(surface, self._art, entries, wing, unit)

    def _cast(self, unit: float) -> list[GuideEntry]:
        art, theme, game = self._art, self._art.theme, self._view.game
        side, share_a_habit = status.guide_icon_side(unit), theme.note(PLAIN_HUNTER, game.mode)
        entries = []
        steered = game.hunter.name if isinstance(game, Match) else None
        for name in sorted({ghost.name for ghost in game.world.ghosts}, key=theme.billing):
            note = "" if share_a_habit else theme.note(name)
            note = theme.note("steered") if name == steered else note
            entries.append(GuideEntry(art.portrait(name, "walk", side), theme.title(name), note))
        return entries

    def _things(self, unit: float) -> list[GuideEntry]:
        art, theme, mode = self._art, self._art.theme, self._view.game.mode
        side = status.guide_icon_side(unit) * 3 // 4
        planted = set(map(kind_of, self._view.game.world.maze.cells))
        return [
            GuideEntry(art.icon(name, side, mode), theme.title(name, mode), theme.note(name, mode))
            for name in [*theme.things(mode), *(kind for kind in TILE_KINDS if kind in planted)]
        ]


def _wing(start: int, end: int, middle: int, height: int, unit: float) -> Rect:
    wing = Rect(0, 0, max(min(end - start, round(_WIDEST_WING * unit)), 0), height)
    wing.center = (start + end) // 2, middle
    return wing
