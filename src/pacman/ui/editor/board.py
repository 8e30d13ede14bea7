"""The map on the drawing board."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from pacman.model.geometry import TILE, Tile
from pacman.model.problem import Problem
from pacman.ui.graphics.colours import ACCENT, DIM, FAINT, HIGHLIGHT
from pacman.ui.graphics.kit import Kit
from pacman.ui.graphics.still import Still
from pacman.ui.graphics.viewport import Viewport
from pacman.ui.menus.thumbnail import mark_problem
from pacman.workshop.draft import Draft

_CAMERA_TILE = 16
_WHEEL_TILES = 3


class Board:
    def __init__(self, kit: Kit, draft: Draft) -> None:
        self._kit, self._draft = kit, draft
        self._cursor = Tile(*(side // 2 for side in draft.layout.size))
        self._viewport = Viewport(Rect(0, 0, 1, 1), Rect(0, 0, 0, 0), _CAMERA_TILE)
        self._laid_out_for: tuple[object, ...] = ()
        self._still: tuple[object, Still] | None = None

    @property
    def cursor(self) -> Tile:
        return self._cursor.clamped(self._draft.layout.size)

    def move_cursor(self, tile: Tile) -> None:
        self._cursor = tile
        if not self._viewport.rect.contains(self._viewport.square(self.cursor)):
            self._centre_on_cursor()

    def point_at(self, pixel: tuple[int, int]) -> bool:
        """Put the cursor there, and say whether that is on the map."""
        on_map = self._viewport.rect.collidepoint(pixel)
        if on_map:
            self._cursor = self._viewport.tile_at(pixel)
        return on_map

    def scroll(self, right: int, up: int) -> None:
        step = _WHEEL_TILES * self._viewport.tile
        self._viewport.scroll_by(right * step, -up * step)

    def draw(self, surface: Surface, area: Rect, problems: Iterable[Problem]) -> None:
        layout = self._draft.layout
        if self._laid_out_for != (area, layout.size):
            self._laid_out_for, self._still = (area, layout.size), None
            self._viewport = Viewport(Rect(0, 0, *layout.size), area, _CAMERA_TILE)
            self._centre_on_cursor()
        viewport = self._viewport
        if self._still is None or self._still[0] is not layout:
            # Hollows stay open here, because the designer is about to put something in them.
            self._still = layout, Still(self._kit, layout, viewport.tile, fill_hollows=False)
        surface.set_clip(viewport.rect)
        self._still[1].paint(surface, viewport.visible_tiles(), viewport.corner)
        self._draw_guides(surface)
        surface.set_clip(area)
        for problem in problems:
            if problem.tile:
                mark_problem(surface, viewport.square(problem.tile), problem)
        surface.set_clip(None)

    def _draw_guides(self, surface: Surface) -> None:
        viewport, (x, y), width = self._viewport, self.cursor, self._draft.layout.width
        tiles, stroke = viewport.visible_tiles(), max(viewport.tile // 10, 1)
        for column in range(tiles.left + 1, tiles.right):
            for row in range(tiles.top + 1, tiles.bottom):
                surface.fill(FAINT, (viewport.square((column, row)).topleft, (1, 1)))
        pygame.draw.rect(surface, HIGHLIGHT, viewport.rect, 1)
        if self._draft.mirrored:
            axis = viewport.corner[0] + width * viewport.tile // 2
            surface.fill(FAINT, (axis, viewport.rect.top, 1, viewport.rect.h))
            pygame.draw.rect(surface, DIM, viewport.square((width - 1 - x, y)), stroke)
        pygame.draw.rect(surface, ACCENT, viewport.square((x, y)), stroke)

    def _centre_on_cursor(self) -> None:
        self._viewport.follow((self.cursor.x * TILE, self.cursor.y * TILE))
