"""A map as it stands before play, playable or not: for menus, the editor and picture files."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from pacman.model.cell import Cell
from pacman.model.geometry import Direction, Size, Tile
from pacman.model.layout import Layout
from pacman.model.problem import Problem
from pacman.ui.render.art import Art
from pacman.ui.render.cache import PICTURES
from pacman.ui.render.garden import GardenPainter
from pacman.ui.render.sprites import Placed, centred
from pacman.ui.theme.theme import Colour, Colours, Palette

_DRAWN_TILES = 4, 8, 16, 32
"""A thumbnail is drawn at one of few sizes and shrunk, so that maps share their scaled pieces."""
_LEAST_MARK = 9


def still_painter(
    art: Art, layout: Layout, tile: int, palette: Palette, *, plain: bool = False
) -> GardenPainter:
    painter = GardenPainter(art, layout, tile, palette, mode="map", plain=plain)
    painter.special = next(layout.find({Cell.SPECIAL}), None)
    return painter


def start_sprites(
    art: Art, layout: Layout, tiles: Rect, tile: int, corner: tuple[int, int]
) -> list[Placed]:
    """Everyone who starts on those tiles. `corner` is where tile (0, 0) begins."""
    found, tiles = [], tiles.clip((0, 0, *layout.size))
    names = {start.tile: start.name for start in layout.ghost_starts}
    for y in range(tiles.top, tiles.bottom):
        for x, cell in enumerate(layout.rows[y][tiles.left : tiles.right], tiles.left):
            if cell.is_ghost or cell is Cell.PACMAN:
                name = names.get(Tile(x, y), cell)
                pose = "walk" if cell.is_ghost else "move"
                found.append((x, y, art.actor(name, pose, tile, facing=Direction.LEFT)))
            elif cell is Cell.BONUS:
                found.append((x, y, art.sprite(art.theme.clips["bonus"], tile)))
    left, top = (edge + tile // 2 for edge in corner)
    return [centred(sprite, left + x * tile, top + y * tile) for x, y, sprite in found]


def still(art: Art, layout: Layout, tile: int, palette: Palette) -> Surface:
    surface = Surface((layout.width * tile, layout.height * tile), depth=32)
    painter = still_painter(art, layout, tile, palette)
    whole = Rect(0, 0, *layout.size)
    painter.paint(surface, whole, (0, 0))
    surface.blits(start_sprites(art, layout, whole, tile, (0, 0)), False)
    return surface


def thumbnail(
    art: Art,
    layout: Layout,
    room: Size,
    problems: Iterable[Problem] = (),
    name: str = "",
    palette: Palette | None = None,
) -> Surface:
    problems, palette = tuple(problems), palette or art.palette(name)
    key = thumbnail, layout.signature, room, problems, palette, art.look
    return PICTURES.get(key, lambda: _thumbnail(art, layout, room, problems, palette))


def _thumbnail(
    art: Art, layout: Layout, room: Size, problems: Iterable[Problem], palette: Palette
) -> Surface:
    tile = min(room[0] / layout.width, room[1] / layout.height, _DRAWN_TILES[-1])
    drawn_tile = next(side for side in _DRAWN_TILES if side >= tile)
    drawn = still(art, layout, drawn_tile, palette)
    size = max(int(layout.width * tile), 1), max(int(layout.height * tile), 1)
    picture = pygame.transform.smoothscale(drawn, size)
    for problem in problems:
        if problem.tile:
            x, y = problem.tile
            square = Rect(int(x * tile), int(y * tile), int(tile), int(tile))
            mark_problem(picture, square, problem, art.night)
    return picture


def mark_problem(surface: Surface, square: Rect, problem: Problem, colours: Colours) -> None:
    radius, stroke = max(square.w, _LEAST_MARK) * 0.9, max(square.w // 8, 2)
    pygame.draw.circle(surface, colours.shadow, square.center, radius + 1, stroke + 2)
    pygame.draw.circle(surface, problem_colour(problem, colours), square.center, radius, stroke)


def problem_colour(problem: Problem, colours: Colours) -> Colour:
    return colours.error if problem.severity == "error" else colours.warning
