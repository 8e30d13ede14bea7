"""What stands round the boards: landscape, the logo, the HUD's place, and who and what is here."""

from pygame import Rect, Surface

from pacman.model.garden import TILE_KINDS, kind_of
from pacman.ui.picture.board import Board
from pacman.ui.picture.hud import FACT_HEIGHT, ROW_HEIGHT, GuideEntry, draw_guide, guide_icon_side
from pacman.ui.render import shapes, sprites
from pacman.ui.render.art import PLAIN_HUNTER
from pacman.ui.widgets.canvas import unit_for

# In layout units.
GAP, LEAST_WING = 3, 58
_WIDEST_WING, _LEAST_ROW = 96, 300
_TALLEST_HUD = 6 * FACT_HEIGHT


class Surround:
    def __init__(self, board: Board, area: Rect, boards: Rect, in_row: bool) -> None:
        """`in_row` is whether the HUD is a row along the boards, and not in the left wing."""
        self._first, self._art, self._game, self._area = board, board.art, board.game, area
        self._board, self._in_row = boards, in_row
        self._unit = unit = unit_for(area.size)
        self._gap, self._stroke = round(GAP * unit), max(round(unit), 1)
        self._left = self._wing(area.left, boards.left - self._stroke)
        self._right = self._wing(boards.right + self._stroke, area.right)

    def draw(self, surface: Surface, facts: int) -> Rect:
        """Draw the surround, and say where a HUD of so many facts goes."""
        self._draw_ground(surface)
        if paint_sky := self._first.staging.paint_sky:
            area, height = self._area, max(self._row().centery - self._area.top, 1)
            paint_sky(self._first, surface, Rect(area.topleft, (area.w, height)))
        self._draw_guide(surface, self._cast(), self._right)
        if not self._in_row:
            return self._draw_logo(surface, facts)
        self._draw_guide(surface, self._things(), self._left)
        return self._row()

    def _wing(self, start: int, end: int) -> Rect:
        width = max(min(end - start - 2 * self._gap, round(_WIDEST_WING * self._unit)), 0)
        wing = Rect(0, 0, width, self._area.h - 2 * self._gap)
        wing.center = (start + end) // 2, self._board.centery
        return wing

    def _row(self) -> Rect:
        board, gap, unit = self._board, self._gap, self._unit
        least = min(self._area.w - 2 * gap, round(_LEAST_ROW * unit))
        row = Rect(0, 0, max(board.w + 2 * self._stroke, least), round(ROW_HEIGHT * unit))
        top = board.bottom + gap if self._first.staging.hud_below else board.top - gap - row.h
        row.midtop = board.centerx, top
        return row

    def _draw_ground(self, surface: Surface) -> None:
        art, rim, area, viewport = self._art, 2 * self._stroke, self._area, self._first.viewport
        is_plain = art.high_contrast or art.theme.frames_the_board
        if not (is_plain or viewport.scrolls or self._game.world.dark):
            (left, top), (right, bottom) = map(viewport.tile_at, (area.topleft, area.bottomright))
            surface.set_clip(area)
            tiles = Rect(left, top, right + 1 - left, bottom + 1 - top)
            self._first.staging.paint_landscape(self._first, surface, tiles)
            surface.set_clip(None)
            return
        if art.high_contrast:
            surface.fill(art.night.shadow, self._area)
        else:
            sprites.tile_over(surface, art.leaves(self._unit), self._area)
        shapes.plate(surface, self._board.inflate(rim, rim), art.night.frame, rim)

    def _draw_logo(self, surface: Surface, facts: int) -> Rect:
        """Draw the logo, and say where the HUD stands under it."""
        wing, gap, unit = self._left, self._gap, self._unit
        height = round(min(facts * FACT_HEIGHT, _TALLEST_HUD) * unit) + 3 * gap
        room = round(_WIDEST_WING * unit), round(FACT_HEIGHT * unit)
        logo = sprites.shrunk(sprites.fitted(self._art.theme.pictures["logo"], room), wing.w)
        column = Rect(0, 0, wing.w, height)
        column.center = wing.center
        column.top = max(column.top, min(wing.top + logo.get_height() + gap, wing.bottom - height))
        surface.blit(logo, logo.get_rect(midbottom=(wing.centerx, column.top - gap)))
        return column

    def _draw_guide(self, surface: Surface, entries: list[GuideEntry], wing: Rect) -> None:
        if wing.w >= round(LEAST_WING * self._unit) - 2 * self._stroke:
            draw_guide(surface, self._art, entries, wing, self._unit)

    def _cast(self) -> list[GuideEntry]:
        art, theme, game = self._art, self._art.theme, self._game
        side = guide_icon_side(self._unit)
        share_a_habit = theme.note(PLAIN_HUNTER, game.mode)
        entries = []
        steered = next((each.name for each in game.world.ghosts if each in game.actors), None)
        for name in sorted({ghost.name for ghost in game.world.ghosts}, key=theme.billing):
            note = "" if share_a_habit else theme.note(name)
            note = theme.note("steered") if name == steered else note
            entries.append(GuideEntry(art.portrait(name, "walk", side), theme.title(name), note))
        return entries

    def _things(self) -> list[GuideEntry]:
        art, theme, mode = self._art, self._art.theme, self._game.mode
        side = guide_icon_side(self._unit) * 3 // 4
        planted = set(map(kind_of, self._game.world.maze.cells))
        return [
            GuideEntry(art.icon(name, side, mode), theme.title(name, mode), theme.note(name, mode))
            for name in [*theme.things(mode), *(kind for kind in TILE_KINDS if kind in planted)]
        ]
