"""Maps as PNG files. No window is needed."""

import io
from collections.abc import Mapping

import pygame
from pygame import Surface

from pacman.model.geometry import TILE_PIXELS, Tile
from pacman.model.layout import Layout
from pacman.ui.graphics import font
from pacman.ui.graphics.colours import ACCENT, BACKGROUND, ERROR, FAINT, TEXT, blend
from pacman.ui.graphics.kit import Kit, centred
from pacman.ui.graphics.still import Still

_HEATMAP_SIDE = 2048
"""Pixels that a heat map keeps within, as long as its tiles stay large enough for a count."""


def map_png(layout: Layout, scale: int) -> bytes:
    return _png(Still(Kit(), layout, TILE_PIXELS * scale).picture())


def heatmap_png(layout: Layout, deaths: Mapping[Tile, int]) -> bytes:
    """The map with a disc and a count where Pac-Man died: the more often, the larger and redder."""
    kit = Kit()
    tile = TILE_PIXELS * (2 if max(layout.size) * 2 * TILE_PIXELS <= _HEATMAP_SIDE else 1)
    scale, most = tile // TILE_PIXELS, max(deaths.values(), default=0)
    maze = Still(kit, layout, tile, blend(FAINT, TEXT, 0.1)).picture()
    picture = Surface((maze.get_width(), maze.get_height() + 2 * font.HEIGHT * scale))
    picture.fill(BACKGROUND)
    picture.blit(maze, (0, 0))
    for (x, y), count in sorted(deaths.items(), key=lambda item: item[1]):
        heat, centre = count / most, (x * tile + tile // 2, y * tile + tile // 2)
        pygame.draw.circle(picture, blend(ACCENT, ERROR, heat), centre, tile * (0.4 + 0.4 * heat))
        picture.blit(*centred(kit.font.render(str(count), BACKGROUND, scale), *centre))
    caption = kit.font.render(f"Deaths: {sum(deaths.values())}", TEXT, scale)
    picture.blit(*centred(caption, maze.get_width() // 2, maze.get_height() + font.HEIGHT * scale))
    return _png(picture)


def _png(picture: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "picture.png")
    return file.getvalue()
