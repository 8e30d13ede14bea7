"""The machine's figures at the levels that are measured, and mazes to measure them in."""

from typing import NamedTuple

import pytest

from tests.support import start, ticks_until, tiles_per_second

FULL_SPEED = 9.375
"""Tiles a second."""


class Figures(NamedTuple):
    level: int
    pacman: int
    pacman_in_fright: int | None
    ghost: int
    ghost_in_fright: int | None
    ghost_in_tunnel: int
    elroy: tuple[int, int]
    elroy_dots: int
    schedule: tuple[float, ...]


LATE_SCHEDULE = (5, 20, 5, 20, 5, 1037, 1 / 60)
TABLE = [
    Figures(1, 80, 90, 75, 50, 40, (80, 85), 20, (7, 20, 7, 20, 5, 20, 5)),
    Figures(2, 90, 95, 85, 55, 45, (90, 95), 30, (7, 20, 7, 20, 5, 1033, 1 / 60)),
    Figures(5, 100, 100, 95, 60, 50, (100, 105), 40, LATE_SCHEDULE),
    Figures(17, 100, None, 95, None, 50, (100, 105), 100, LATE_SCHEDULE),
    Figures(21, 90, None, 95, None, 50, (100, 105), 120, LATE_SCHEDULE),
]
"""None stands where the level has no fright."""

measured_levels = pytest.mark.parametrize("table", TABLE, ids=lambda row: f"level {row.level}")


def percent(game, actor):
    """Its speed over the next tick."""
    return round(100 * tiles_per_second(game, actor) / FULL_SPEED, 6)


def dotted_street(ghosts, *, dots=244, level=1, seed=1):
    """Pac-Man eats his way along one row, and the ghosts are walled into another."""
    street = f"#{'.' * dots}P#"
    wall = "#" * len(street)
    rows = [wall, street, wall, ghosts.ljust(len(street), "#"), wall]
    return start("arcade", "\n".join(rows), level=level, seed=seed)


def dots_eaten(game):
    return game.world.maze.pellets.left - game.world.pellets.left


def dots_eaten_when(game, condition):
    ticks_until(game, condition)
    return dots_eaten(game)


def eat_dots(game, total):
    ticks_until(game, lambda: dots_eaten(game) == total)
