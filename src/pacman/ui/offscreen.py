"""Pictures that need no window: maps and playtests as PNG files, and games as pixels."""

import io
from collections.abc import Callable, Mapping, Sequence
from math import ceil

import pygame
from pygame import Rect, Surface

from pacman.engine.game import Game
from pacman.model.clock import TICKS_PER_SECOND
from pacman.model.geometry import TILE_PIXELS, Tile
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.ui.picture.screen import Screen
from pacman.ui.render.art import Art
from pacman.ui.render.shapes import disc
from pacman.ui.render.sprites import centred
from pacman.ui.render.thumbnail import still
from pacman.ui.scenes.presentations import presentation_of
from pacman.ui.theme.theme import Colour, Palette, Theme, blend, own_theme
from pacman.workshop.playtest import CONFIDENCE, Report

_HEATMAP_SIDE = 2048
"""A heat map keeps within so many pixels, as long as its tiles stay large enough for a count."""


def map_png(maze: Maze, scale: int, theme: Theme, palette: Palette) -> bytes:
    return _png(still(Art(theme), maze, TILE_PIXELS * scale, palette))


def heatmap_png(layout: Layout, deaths: Mapping[Tile, int]) -> bytes:
    """Draw the map with a count where Pip was caught: the more often, the larger and redder."""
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


class Camera:
    """A camera films what the window would show of one game after another, at one size."""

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
        """Give the picture row by row, with three bytes to a pixel."""
        seconds = self._screen.board.game.tick / TICKS_PER_SECOND
        self._screen.draw(self._surface, self._surface.get_rect(), 1, seconds, self._fresh)
        self._fresh = False
        return pygame.image.tobytes(self._surface, "RGB")


def _png(picture: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "picture.png")
    return file.getvalue()


_SIZE = 2400, 1500
"""Drawn at twice its size and shrunk, which smooths the lines."""
_LEFT, _WIDTH = 170, 2150
_MOST_LABELS = 30
_GRID_STEPS = 4


def curve_png(title: str, reports: Sequence[Report]) -> bytes:
    art = Art(own_theme())
    plot = _Plot(art, [report.plan.level for report in reports])
    plot.text(title, _LEFT, 70, art.paper.text, 50, 0)

    cleared = plot.panel(
        Rect(_LEFT, 220, _WIDTH, 560),
        f"Games cleared, with the {CONFIDENCE:.0%} confidence range",
        1,
        "{:.0%}".format,
    )
    plot.ranges(cleared, [report.interval for report in reports])
    plot.line(cleared, [report.share for report in reports])

    deaths = [report.deaths_per_game for report in reports]
    box = Rect(_LEFT, 900, _WIDTH, 170)
    plot.bars(plot.panel(box, "Deaths a game", ceil(max(*deaths, 1)), steps=2), deaths)

    seconds = [each.seconds_to_clear.median if each.seconds_to_clear else 0 for each in reports]
    box, most = box.move(0, 290), ceil(max(*seconds, 1) / 30) * 30
    plot.bars(plot.panel(box, "Seconds to clear, median", most, steps=2), seconds)

    plot.level_numbers(box.bottom + 42)
    return _png(pygame.transform.smoothscale(plot.surface, (_SIZE[0] // 2, _SIZE[1] // 2)))


Scale = Callable[[float], float]
"""A scale gives a value's height on the picture."""


class _Plot:
    """A plot has panels one below another, which share a column for each level."""

    def __init__(self, art: Art, levels: Sequence[int]) -> None:
        self.surface = Surface(_SIZE, depth=32)
        self._font, self._ink, self._levels = art.font, art.paper, levels
        self._column = _WIDTH / len(levels)
        self._xs = [_LEFT + (place + 0.5) * self._column for place in range(len(levels))]
        self.surface.fill(self._ink.ground)

    def text(self, text: str, x: float, y: float, colour: Colour, size: int, share: float) -> None:
        """`share` of its width lies left of `x`."""
        picture = self._font.render(self._font.shortened(text, _WIDTH, size), colour, size)
        self.surface.blit(picture, (x - picture.get_width() * share, y - picture.get_height() / 2))

    def panel(
        self,
        box: Rect,
        caption: str,
        most: float,
        label: Callable[[float], str] = "{:g}".format,
        steps: int = _GRID_STEPS,
    ) -> Scale:
        def scale(value: float) -> float:
            return box.bottom - value / most * box.h

        ink = self._ink
        self.text(caption, box.left, box.top - 48, ink.text, 38, 0)
        for value in (most * step / steps for step in range(steps + 1)):
            y, colour = scale(value), blend(ink.ground, ink.dim, 0.2 if value else 0.8)
            pygame.draw.line(self.surface, colour, (box.left, y), (box.right, y), 2)
            self.text(label(value), box.left - 20, y, ink.dim, 32, 1)
        return scale

    def ranges(self, scale: Scale, ranges: Sequence[tuple[float, float]]) -> None:
        width, colour = min(self._column * 0.6, 16), blend(self._ink.ground, self._ink.accent, 0.3)
        for x, (low, high) in zip(self._xs, ranges, strict=True):
            box = x - width / 2, scale(high), max(width, 1), scale(low) - scale(high)
            pygame.draw.rect(self.surface, colour, box, border_radius=8)

    def line(self, scale: Scale, values: Sequence[float]) -> None:
        points = list(zip(self._xs, map(scale, values), strict=True))
        if len(points) > 1:
            pygame.draw.lines(self.surface, self._ink.accent, False, points, 5)
        for point in points:
            pygame.draw.circle(self.surface, self._ink.accent, point, min(self._column / 2, 12))

    def bars(self, scale: Scale, values: Sequence[float]) -> None:
        width = max(min(self._column * 0.6, 60), 1)
        for x, value in zip(self._xs, values, strict=True):
            box = x - width / 2, scale(value), width, scale(0) - scale(value)
            pygame.draw.rect(self.surface, self._ink.dim, box)

    def level_numbers(self, y: float) -> None:
        every = ceil(len(self._levels) / _MOST_LABELS)
        for x, level in list(zip(self._xs, self._levels, strict=True))[::every]:
            self.text(str(level), x, y, self._ink.dim, 32, 0.5)
        self.text("Level", _LEFT + _WIDTH / 2, y + 52, self._ink.text, 36, 0.5)
