"""A game's whole picture: its boards as large as they can be, and the HUD in the room left over."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from pygame import Rect, Surface

from pacman.engine.game import Game
from pacman.model.geometry import Size
from pacman.ui.picture.board import Board, Options, Staging
from pacman.ui.picture.hud import Caption, Fact, Legend
from pacman.ui.render import light, shapes, sprites
from pacman.ui.render.art import PLAIN_HUNTER, Art
from pacman.ui.render.cache import PICTURES
from pacman.ui.render.viewport import SMALLEST_TILE
from pacman.ui.theme.theme import Theme
from pacman.ui.widgets.canvas import unit_for

# In layout units.
_GAP, _EM = 2, 13
_LEAST_WING, _WIDEST_WING, _FACT_HEIGHT, _LOGO_HEIGHT = 58, 92, 34, 28
_ROW, _LEAST_ROW, _FOOT, _TALLEST_FOOT = 25, 330, 14, 24
_SKY = 7


class Screen:
    """A maze that is too large for the window has a board for each player, side by side.

    The HUD stands in two wings, or in a row above with the caption below: whichever leaves the
    maze more room.
    """

    def __init__(self, game: Game, art: Art, staging: Staging) -> None:
        self._game, self._art, self._staging = game, art, staging
        self.options = Options()
        self.board = Board(game, art, staging, self.options)
        self._boards = [self.board]
        self._arranged_for: tuple[object, ...] = ()
        self._surround: list[tuple[Surface, Rect]] = []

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
        if wanted != self._arranged_for:
            self._arranged_for, fresh = wanted, True
            self._lay_out(surface, area, facts)
        if fresh:
            surface.blits(self._surround, False)
            self._facts: Sequence[Fact | None] = [None] * len(self.places)
        changed = []
        for board in self.shown:
            changed += board.draw(surface, between, seconds, fresh)
        options, caption, legend = self.options, Caption(), Legend()
        if not options.is_covered:
            caption = self._staging.caption(self.board)
            if options.shows_legend or options.shows_thoughts:
                legend = legend_of(self.board)
        changed += self._draw_hud(surface, [*facts, caption, legend])
        return [area] if fresh else changed

    def _lay_out(self, surface: Surface, area: Rect, facts: Sequence[Fact]) -> None:
        """Place the boards and the facts, and paint and keep all that is round the first board."""
        self._unit, self._surround = unit_for(area.size), []
        tile, room, in_row = self._arrange(area, self._staging.tiles(self._game).size)
        PICTURES.make_room_for(tile)
        self.shown = self._share_out(room, 1 if tile >= SMALLEST_TILE else self._game.seats)
        boards = self.board.viewport.rect.unionall([it.viewport.rect for it in self.shown])
        self._draw_surround(surface, area, boards)
        boards.inflate_ip(0 if in_row else self.board.viewport.tile, 0)
        places = (self._row if in_row else self._wings)(surface, area, boards, facts)
        self.places = [place.clip(area) for place in places]
        round_it = shapes.beside(self.board.viewport.rect, area)
        parts = (it.clip(surface.get_rect()) for it in round_it)
        self._surround = [(surface.subsurface(it).copy(), it) for it in parts if it]

    def _draw_hud(self, surface: Surface, facts: Sequence[Fact]) -> Iterator[Rect]:
        """Draw the facts that have changed, and say where."""
        shown, self._facts = self._facts, facts
        for fact, old, place in zip(facts, shown, self.places, strict=True):
            if fact != old and min(place.size) > 0:
                surface.set_clip(place)
                surface.blits(self._surround, False)
                fact.draw(surface, self._art, self._pixels(_EM), place)
                surface.set_clip(None)
                yield place

    def _pixels(self, units: float) -> int:
        return max(round(units * self._unit), 1)

    def _share_out(self, room: Rect, panes: int) -> list[Board]:
        for seat in range(len(self._boards), panes):
            self._boards.append(Board(self._game, self._art, self._staging, self.options, seat))
        gap = self._pixels(3 * _GAP)
        width = max((room.w + gap) // panes - gap, 1)
        for seat, board in enumerate(self._boards[:panes]):
            board.place(Rect(room.x + seat * (width + gap), room.y, width, room.h))
        return self._boards[:panes]

    def _arrange(self, area: Rect, tiles: Size) -> tuple[int, Rect, bool]:
        """The largest tile, the boards' room, and whether the HUD is then a row."""
        unit, (columns, rows) = unit_for(area.size), tiles
        gap, wing, row, foot = (round(it * unit) for it in (_GAP, _LEAST_WING, _ROW, _FOOT))
        row += round(_SKY * unit) if self._staging.paint_sky else 0
        top = gap + row
        under_row = Rect(area.x + gap, area.y + top, area.w - 2 * gap, area.h - top - foot)
        beside = area.inflate(-2 * (wing + 4 * gap), -2 * gap)

        def tile(room: Rect) -> int:
            return min(room.w // columns, room.h // rows)

        if self._staging.paint_sky or tile(beside) < max(tile(under_row), SMALLEST_TILE):
            return tile(under_row), under_row, True
        return tile(beside), beside, False

    def _draw_surround(self, surface: Surface, area: Rect, boards: Rect) -> None:
        art, viewport, rim = self._art, self.board.viewport, self._pixels(2)
        surface.set_clip(area)
        if art.high_contrast or art.theme.frames_the_board or viewport.scrolls:
            art.lay_leaves(surface, area, self._unit)
            shapes.plate(surface, boards.inflate(rim, rim), art.night.frame, rim)
        elif self._game.world.dark:
            surface.fill(art.dark)
        else:
            (left, top), (right, bottom) = map(viewport.tile_at, (area.topleft, area.bottomright))
            tiles = Rect(left, top, right + 1 - left, bottom + 1 - top)
            self._staging.paint_landscape(self.board, surface, tiles)
        light.darken_towards_edges(surface, area, boards.inflate(rim, rim))
        if paint_sky := self._staging.paint_sky:
            paint_sky(self.board, surface, Rect(area.topleft, (area.w, max(boards.y - area.y, 1))))
        surface.set_clip(None)

    def _row(self, surface: Surface, area: Rect, boards: Rect, facts: Sequence[Fact]) -> list[Rect]:
        """The places of the facts above the boards, of the caption below, and of the legend."""
        gap = self._pixels(_GAP)
        width = min(max(boards.w, self._pixels(_LEAST_ROW)), area.w - 2 * gap)
        row, lift = Rect(0, 0, width, self._pixels(_ROW)), 4 if self._staging.paint_sky else 2
        row.midbottom = boards.centerx, max(boards.y - lift * gap, area.y + gap // 2 + row.h)
        shares = [*accumulate((fact.width for fact in facts), initial=0)]
        edges = pairwise(row.x + round(row.w * share / shares[-1]) for share in shares)
        height = min(area.bottom - boards.bottom, self._pixels(_TALLEST_FOOT))
        wing = self._wing(area, boards.right, area.right)
        return [
            *(Rect(left + gap, row.y, right - left - 2 * gap, row.h) for left, right in edges),
            Rect(row.x, boards.bottom, row.w, height),
            wing.clip(wing.x, boards.y, wing.w * (wing.w >= self._pixels(_LEAST_WING)), boards.h),
        ]

    def _wings(
        self, surface: Surface, area: Rect, boards: Rect, facts: Sequence[Fact]
    ) -> list[Rect]:
        """Draw the logo. The facts stand under it, and the caption and legend in the other wing."""
        left, right = self._wing(area, area.x, boards.x), self._wing(area, boards.right, area.right)
        top = self._pixels(_LOGO_HEIGHT)
        height = min(self._pixels(_FACT_HEIGHT), (left.h - top) // len(facts))
        logo = sprites.fitted(self._art.theme.pictures["logo"], (left.w, top))
        surface.blit(logo, logo.get_rect(midtop=left.midtop))
        top = max(left.y + top, left.centery - height * len(facts) // 2)
        third = right.h // 3
        return [
            *(Rect(left.x, top + place * height, left.w, height) for place in range(len(facts))),
            Rect(right.topleft, (right.w, third)),
            Rect(right.x, right.y + third, right.w, right.h - third),
        ]

    def _wing(self, area: Rect, start: int, end: int) -> Rect:
        gap = self._pixels(_GAP)
        wing = Rect(0, 0, max(min(end - start - 4 * gap, self._pixels(_WIDEST_WING)), 1), 0)
        wing.h = max(min(area.h - 4 * gap, self._pixels(250)), 1)
        wing.center = (start + end) // 2, area.centery
        return wing


def legend_of(board: Board) -> Legend:
    game = board.game
    hunters = sorted((ghost.name, ghost in game.actors) for ghost in game.world.ghosts)
    return _legend(board.art.theme, game.mode, tuple(hunters))


@lru_cache(maxsize=2)
def _legend(theme: Theme, mode: str, hunters: tuple[tuple[str, bool], ...]) -> Legend:
    """Where all hunters share a habit, none has a note but one that a player steers."""
    has_habits = not theme.note(PLAIN_HUNTER, mode)
    notes = {
        name: theme.note("steered") if is_steered else theme.note(name) * has_habits
        for name, is_steered in hunters
    }
    return Legend(tuple((name, notes[name]) for name in sorted(notes, key=theme.billing)))
