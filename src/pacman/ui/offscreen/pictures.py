"""Maps as PNG files, and games as pixels. No window is needed."""

import io
from collections.abc import Mapping, Sequence

import pygame
from pygame import Surface

from pacman.engine.game import Game
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import TILE_PIXELS, Tile
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.ui.offscreen.plot import curve_picture
from pacman.ui.picture.screen import Screen
from pacman.ui.render.art import Art
from pacman.ui.render.shapes import disc
from pacman.ui.render.sprites import centred
from pacman.ui.render.thumbnail import still
from pacman.ui.scenes.presentations import presentation_of
from pacman.ui.theme.theme import Palette, Theme, blend, own_theme
from pacman.workshop.playtest import Report

_HEATMAP_SIDE = 2048
"""Pixels that a heat map keeps within, as long as its tiles stay large enough for a count."""


def map_png(maze: Maze, scale: int, theme: Theme, palette: Palette) -> bytes:
    return _png(still(Art(theme), maze, TILE_PIXELS * scale, palette))


def heatmap_png(layout: Layout, deaths: Mapping[Tile, int]) -> bytes:
    """The map with a count where Pip was caught: the more often, the larger and redder."""
    art = Art(own_theme())
    tile = TILE_PIXELS * (2 if max(layout.size) * 2 * TILE_PIXELS <= _HEATMAP_SIDE else 1)
    colours, most, size = art.night, max(deaths.values(), default=0), tile * 2 // 3
    maze = still(art, layout, tile, art.palette())
    picture = Surface((maze.get_width(), maze.get_height() + tile * 3 // 2), depth=32)
    picture.fill(colours.ground)
    picture.blit(maze, (0, 0))
    for (x, y), count in sorted(deaths.items(), key=lambda item: item[1]):
        heat, centre = count / most, (x * tile + tile // 2, y * tile + tile // 2)
        spot = disc(round(tile * (0.4 + 0.4 * heat)), blend(colours.accent, colours.error, heat))
        picture.blit(*centred(spot, *centre))
        picture.blit(*centred(art.font.render(str(count), colours.shadow, size), *centre))
    caption = art.font.render(f"Deaths: {sum(deaths.values())}", colours.text, size)
    picture.blit(*centred(caption, maze.get_width() // 2, maze.get_height() + tile * 3 // 4))
    return _png(picture)


def curve_png(title: str, reports: Sequence[Report]) -> bytes:
    return _png(curve_picture(Art(own_theme()), title, reports))


class Camera:
    """What the window would show of one game after another, always at the same size."""

    size = 960, 608
    """Video encoders want sides that divide by 16."""

    def __init__(self, game: Game) -> None:
        self._art = Art(own_theme())
        self.follow(game)
        self._surface = Surface(self.size, depth=32)

    def follow(self, game: Game) -> None:
        self._screen, self._fresh = Screen(game, self._art, presentation_of(game).staging), True

    def after_tick(self) -> None:
        self._screen.follow()

    def rgb(self) -> bytes:
        """The picture row by row, with three bytes to a pixel."""
        seconds = self._screen.board.game.tick / TICKS_PER_SECOND
        self._screen.draw(self._surface, self._surface.get_rect(), 1, seconds, self._fresh)
        self._fresh = False
        return pygame.image.tobytes(self._surface, "RGB")


def _png(picture: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "picture.png")
    return file.getvalue()
