"""What stands round the board: leaves, the logo, the status's place, and who and what is here."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import Rect, Surface

from pacman.model.garden import TILE_KINDS, kind_of
from pacman.model.layout import Layout
from pacman.ui.render import shapes, sprites
from pacman.ui.render.art import PLAIN_HUNTER
from pacman.ui.render.preloader import Loads
from pacman.ui.views import status
from pacman.ui.views.base import GameView
from pacman.ui.views.status import FACT_HEIGHT, ROW_HEIGHT, GuideEntry, Status
from pacman.ui.widgets.canvas import unit_for

# In layout units.
GAP, LEAST_WING = 3, 58
_WIDEST_WING, _LEAST_ROW = 96, 300
_TALLEST_STATUS = 6 * FACT_HEIGHT


class Surround:
    def __init__(
        self, view: GameView[Any], maze: Layout, area: Rect, board: Rect, in_row: bool
    ) -> None:
        """`in_row` is whether the status is a row along the board, and not in the left wing."""
        self._view, self._art, self._maze, self._area = view, view.art, maze, area
        self._board, self._in_row = board, in_row
        self._unit = unit = unit_for(area.size)
        self._gap, self._stroke = round(GAP * unit), max(round(unit), 1)
        self._left = self._wing(area.left, board.left - self._stroke)
        self._right = self._wing(board.right + self._stroke, area.right)
        self._count = len(view.facts())
        # Not every mode's hunters are on its map.
        world = view.game.world
        self._hunters = {
            each.name for each in (world.ghosts if maze is world.maze else maze.ghost_starts)
        }

    def draw(self, surface: Surface) -> None:
        """All but `status`, which then has its place."""
        self._draw_ground(surface)
        if self._view.headroom:
            area = self._area
            self._view.paint_sky(
                surface, Rect(area.topleft, (area.w, max(self._row().centery - area.top, 1)))
            )
        for part in self._parts():
            part(surface)

    def preload(self) -> Loads:
        yield from (self._logo, self._cast, self._things)
        unseen = Surface((1, 1), depth=32)
        for part in self._parts():  # Type is slow the first time that it is set at a size.
            part(unseen)
            yield None
        self.status.draw(unseen, self._view.facts(), True)

    def _parts(self) -> Iterator[Callable[[Surface], None]]:
        if self._in_row:
            self.status = Status(self._art, self._row(), self._unit, self._count, in_row=True)
            yield partial(self._draw_guide, self._things, self._left)
        else:
            yield self._draw_logo
        yield partial(self._draw_guide, self._cast, self._right)

    def _wing(self, start: int, end: int) -> Rect:
        width = max(min(end - start - 2 * self._gap, round(_WIDEST_WING * self._unit)), 0)
        wing = Rect(0, 0, width, self._area.h - 2 * self._gap)
        wing.center = (start + end) // 2, self._board.centery
        return wing

    def _row(self) -> Rect:
        board, gap, unit = self._board, self._gap, self._unit
        least = min(self._area.w - 2 * gap, round(_LEAST_ROW * unit))
        row = Rect(0, 0, max(board.w + 2 * self._stroke, least), round(ROW_HEIGHT * unit))
        top = board.bottom + gap if self._view.status_below else board.top - gap - row.h
        row.midtop = board.centerx, top
        return row

    def _draw_ground(self, surface: Surface) -> None:
        art, rim = self._art, 2 * self._stroke
        if self._view.paint_surround(surface, self._area):
            return
        if art.high_contrast:
            surface.fill(art.night.shadow, self._area)
        else:
            sprites.tile_over(surface, art.leaves(self._unit), self._area)
        shapes.plate(surface, self._board.inflate(rim, rim), art.night.frame, rim)

    def _draw_logo(self, surface: Surface) -> None:
        """The status stands under it."""
        wing, gap, unit = self._left, self._gap, self._unit
        height = round(min(self._count * FACT_HEIGHT, _TALLEST_STATUS) * unit) + 3 * gap
        column, logo = Rect(0, 0, wing.w, height), sprites.shrunk(self._logo(), wing.w)
        column.center = wing.center
        column.top = max(column.top, min(wing.top + logo.get_height() + gap, wing.bottom - height))
        surface.blit(logo, logo.get_rect(midbottom=(wing.centerx, column.top - gap)))
        self.status = Status(self._art, column, unit, self._count, in_row=False)

    def _draw_guide(
        self, entries: Callable[[], list[GuideEntry]], wing: Rect, surface: Surface
    ) -> None:
        if wing.w >= round(LEAST_WING * self._unit) - 2 * self._stroke:
            status.draw_guide(surface, self._art, entries(), wing, self._unit)

    def _logo(self) -> Surface:
        room = round(_WIDEST_WING * self._unit), round(FACT_HEIGHT * self._unit)
        return sprites.fitted(self._art.theme.pictures["logo"], room)

    def _cast(self) -> list[GuideEntry]:
        art, theme, game = self._art, self._art.theme, self._view.game
        side = status.guide_icon_side(self._unit)
        share_a_habit = theme.note(PLAIN_HUNTER, game.mode)
        entries = []
        steered = next((each.name for each in game.world.ghosts if each in game.actors), None)
        for name in sorted(self._hunters, key=theme.billing):
            note = "" if share_a_habit else theme.note(name)
            note = theme.note("steered") if name == steered else note
            entries.append(GuideEntry(art.portrait(name, "walk", side), theme.title(name), note))
        return entries

    def _things(self) -> list[GuideEntry]:
        art, theme, mode = self._art, self._art.theme, self._view.game.mode
        side = status.guide_icon_side(self._unit) * 3 // 4
        planted = set(map(kind_of, self._maze.cells))
        return [
            GuideEntry(art.icon(name, side, mode), theme.title(name, mode), theme.note(name, mode))
            for name in [*theme.things(mode), *(kind for kind in TILE_KINDS if kind in planted)]
        ]
