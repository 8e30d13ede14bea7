"""The part of the editor in which the map is shown and drawn on."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from pacman.model.cell import Cell
from pacman.model.geometry import TILE, Tile
from pacman.model.layout import Layout
from pacman.model.problem import Problem
from pacman.ui.render.art import Art
from pacman.ui.render.backdrop import Backdrop
from pacman.ui.render.thumbnail import mark_problem, start_sprites, still_painter
from pacman.ui.render.viewport import Viewport
from pacman.workshop.editing.draft import Draft
from pacman.workshop.editing.instruments import Area

_CAMERA_TILE = 16
_WHEEL_TILES = 3


class DrawingArea:
    def __init__(self, art: Art, draft: Draft) -> None:
        self._art, self._draft = art, draft
        self._cursor = Tile(*(side // 2 for side in draft.layout.size))
        self._viewport = Viewport(Rect(0, 0, 1, 1), Rect(0, 0, 0, 0), _CAMERA_TILE)
        self._laid_out_for: tuple[object, ...] = ()
        self._shown: Layout | None = None

    @property
    def cursor(self) -> Tile:
        return self._cursor.clamped(self._draft.layout.size)

    def move_cursor(self, tile: Tile) -> None:
        self._cursor = tile
        if not self._viewport.rect.contains(self._viewport.square(self.cursor)):
            self._centre_on_cursor()

    def point_at(self, pixel: tuple[int, int]) -> bool:
        """Put the cursor at a pixel, and say whether that is on the map."""
        on_map = self._viewport.rect.collidepoint(pixel)
        if on_map:
            self._cursor = self._viewport.tile_at(pixel)
        return on_map

    def scroll(self, right: int, up: int) -> None:
        step = _WHEEL_TILES * self._viewport.tile
        self._viewport.scroll_by(right * step, -up * step)

    def draw(
        self, surface: Surface, area: Rect, problems: Iterable[Problem], selected: Area | None
    ) -> None:
        layout = self._draft.layout
        if self._laid_out_for != (wanted := (area, layout.size, self._art.look)):
            self._laid_out_for, self._shown = wanted, None
            self._viewport = Viewport(Rect(0, 0, *layout.size), area, _CAMERA_TILE)
            self._centre_on_cursor()
        viewport = self._viewport
        self._bring_up_to_date(layout)
        surface.set_clip(viewport.rect)
        self._backdrop.restore(surface, viewport.rect)
        tiles = viewport.visible_tiles()
        surface.blits(start_sprites(self._art, layout, tiles, viewport.tile, viewport.corner))
        self._draw_guides(surface)
        if selected:
            rect = Rect([each * viewport.tile for each in selected]).move(viewport.corner)
            pygame.draw.rect(surface, self._art.night.good, rect, max(viewport.tile // 8, 2))
        surface.set_clip(area)
        for problem in problems:
            if problem.tile:
                mark_problem(surface, viewport.square(problem.tile), problem, self._art.night)
        surface.set_clip(None)

    def _bring_up_to_date(self, layout: Layout) -> None:
        """Paint only the rows that have changed, and what has scrolled into view."""
        art, shown, self._shown = self._art, self._shown, layout
        painter = still_painter(art, layout, self._viewport.tile, art.palette(), plain=True)
        if shown is None:
            self._backdrop = Backdrop(painter, self._viewport)
            return
        self._backdrop.painter = painter
        self._backdrop.scroll(self._viewport.rect)
        rows = [y for y, row in enumerate(layout.rows) if row != shown.rows[y]]
        if rows:
            self._backdrop.repaint(Rect(0, rows[0] - 1, layout.width, rows[-1] - rows[0] + 3))

    def _draw_guides(self, surface: Surface) -> None:
        viewport, draft = self._viewport, self._draft
        tiles, stroke = viewport.visible_tiles(), max(viewport.tile // 10, 1)
        ink, side = self._art.night, viewport.tile
        dots = Surface((tiles.w * side, 1), pygame.SRCALPHA)
        for column in range(1, tiles.w):
            dots.set_at((column * side, 0), ink.dim)
        for row in range(tiles.top + 1, tiles.bottom):
            surface.blit(dots, viewport.square((tiles.left, row)))
        pygame.draw.rect(surface, ink.frame, viewport.rect, 1)
        (left, top), (columns, rows) = viewport.corner, draft.layout.size
        x, y = left + columns * side // 2, top + rows * side // 2
        if draft.mirrored:
            surface.fill(ink.dim, (x, viewport.rect.top, 1, viewport.rect.h))
        if draft.mirrored_down:
            surface.fill(ink.dim, (viewport.rect.left, y, viewport.rect.w, 1))
        for [image], _ in draft.images([self.cursor], Cell.WALL):
            pygame.draw.rect(surface, ink.dim, viewport.square(image), stroke)
        pygame.draw.rect(surface, ink.accent, viewport.square(self.cursor), stroke)

    def _centre_on_cursor(self) -> None:
        self._viewport.follow((self.cursor.x * TILE, self.cursor.y * TILE))
