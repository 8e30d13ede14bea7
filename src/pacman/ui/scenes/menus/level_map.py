"""Where a level is chosen: on the map of the garden, or on sheets for any other pack."""

import pygame
from pygame import Surface

from pacman.ui.input.actions import Press
from pacman.ui.render import shapes, sprites
from pacman.ui.scenes.menus.level_chooser import RADIUS, LevelChooser, Spot
from pacman.ui.widgets.canvas import HEIGHT, MIDDLE, WIDTH, Canvas, unit_for

_BAND, _BAND_OPACITY = 28, 140


class GardenMap(LevelChooser):
    """Right leads on along the path and left back. Up and down follow it whichever way it runs."""

    def spot(self, place: int) -> Spot:
        x, y = self.app.art.theme.clearings[place]
        return x * WIDTH, y * HEIGHT

    def shown(self) -> range:
        return range(len(self._records))

    def paint_behind(self, surface: Surface) -> None:
        self.app.art.lay_leaves(surface, surface.get_rect(), unit_for(surface.get_size()))

    def paint_ground(self, canvas: Canvas) -> None:
        art, page = canvas.art, canvas.rect((0, 0, WIDTH, HEIGHT))
        if not art.high_contrast:
            canvas.surface.blit(sprites.covering(art.theme.pictures["garden_map"], page.size), page)
            for side in 1, 0:  # Bands for the words, at the window's foot and top.
                canvas.anchor(side)
                band = -WIDTH, side * (HEIGHT - _BAND), 3 * WIDTH, _BAND
                canvas.surface.set_clip(canvas.rect(band))
                shapes.veil(canvas.surface, art.night.shadow, _BAND_OPACITY)
            canvas.surface.set_clip(None)
            canvas.anchor(0.5)
            return
        path = [canvas.point(*self.spot(place)) for place in self.shown()]
        pygame.draw.lines(canvas.surface, art.paper.faint, False, path[:1] + path, canvas.pixels(2))
        for place in self.shown():
            canvas.disc(RADIUS, art.paper.highlight, *self.spot(place))

    def on_sideways(self, step: int) -> None:
        self.go_to(self.menu.selected + step)

    def on_press(self, press: Press) -> None:
        here, way = self.menu.selected, press.direction
        if way and way.dy:
            near = (place for place in (here, here + 1, here - 1) if place in self.shown())
            self.go_to(max(near, key=lambda place: self.spot(place)[1] * way.dy))
        else:
            super().on_press(press)


class LevelSheets(LevelChooser):
    columns, per_page = 10, 40

    def spot(self, place: int) -> Spot:
        row, column = divmod(place % self.per_page, self.columns)
        rows = -(-min(len(self._records), self.per_page) // self.columns)
        across = min(len(self._records), self.columns)
        return MIDDLE + (column - (across - 1) / 2) * 35, 121 + (row - (rows - 1) / 2) * 39

    def shown(self) -> range:
        return self.pager.shown

    def paint_ground(self, canvas: Canvas) -> None:
        top, bottom = self.spot(0)[1] - 28, self.spot(min(len(self._records), self.per_page) - 1)[1]
        left, has_pager = self.spot(0)[0] - 30, len(self._records) > self.per_page
        canvas.card((left, top, WIDTH - 2 * left, bottom + (39 if has_pager else 30) - top))
        ink = canvas.colours
        for place in self.shown():
            canvas.disc(RADIUS, ink.frame, *self.spot(place))
            canvas.disc(RADIUS - 1, ink.highlight, *self.spot(place))
        self.pager.draw(canvas, MIDDLE, bottom + 28, self.go_to)

    def on_press(self, press: Press) -> None:
        if press.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.go_to(self.pager.turned(+1 if press.key == pygame.K_PAGEDOWN else -1))
        else:
            super().on_press(press)
