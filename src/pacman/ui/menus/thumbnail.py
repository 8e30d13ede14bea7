"""A small picture of any map, playable or not, with its problems marked."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from pacman.model.geometry import Size
from pacman.model.layout import Layout
from pacman.model.problem import Problem
from pacman.ui.graphics.colours import ERROR, LEVEL_WALLS, WARNING, Colour
from pacman.ui.graphics.kit import Kit
from pacman.ui.graphics.still import Still

_LEAST_DRAWN_TILE, _LARGEST_TILE = 4, 32
_LEAST_MARK = 9


def thumbnail(
    kit: Kit,
    layout: Layout,
    room: Size,
    problems: Iterable[Problem] = (),
    colour: Colour = LEVEL_WALLS[0],
) -> Surface:
    tile = min(room[0] / layout.width, room[1] / layout.height, _LARGEST_TILE)
    drawn_tile = max(int(tile), _LEAST_DRAWN_TILE)
    tile = min(tile, drawn_tile)  # Whole pixels keep the lines bright.
    drawn = Still(kit, layout, drawn_tile, colour).picture()
    size = max(int(layout.width * tile), 1), max(int(layout.height * tile), 1)
    picture = pygame.transform.smoothscale(drawn, size)
    for problem in problems:
        if problem.tile:
            x, y = problem.tile
            mark_problem(picture, Rect(int(x * tile), int(y * tile), int(tile), int(tile)), problem)
    return picture


def mark_problem(surface: Surface, square: Rect, problem: Problem) -> None:
    radius = max(square.w, _LEAST_MARK) * 0.9
    stroke = max(square.w // 8, 2)
    pygame.draw.circle(surface, problem_colour(problem), square.center, radius, stroke)


def problem_colour(problem: Problem) -> Colour:
    return ERROR if problem.severity == "error" else WARNING


def short_form(problem: Problem) -> str:
    """With the file's bare name, because a page has no room for its path."""
    name = problem.file.replace("\\", "/").rpartition("/")[2]
    return str(problem._replace(file=name))
