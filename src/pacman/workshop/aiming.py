"""Stocks a maze with the hunters and moonflowers that make it as hard as was asked."""

from collections.abc import Callable
from typing import NamedTuple

from pacman.model.cell import Cell
from pacman.model.graph import distances
from pacman.model.maze import Maze
from pacman.workshop.playtest import Report

DIFFICULTIES = {"easy": 0.9, "medium": 0.6, "hard": 0.3}
"""The share of games that the autopilot is to clear."""
_SAFE_STEPS = 8
"""No added hunter starts nearer to Pip than this."""


class Stock(NamedTuple):
    hunters: int
    moonflowers: int


LADDER = tuple(
    Stock(*rung)
    for rung in (
        *((1, 4), (2, 4), (3, 4), (4, 4), (4, 2), (5, 4), (5, 2), (6, 4), (6, 2), (7, 4)),
        *((7, 2), (8, 4), (8, 2), (9, 2), (10, 2), (11, 2), (12, 2), (14, 2), (16, 2), (20, 2)),
    )
)
"""The ladder runs from easy to hard, by and large. How hard a rung is depends on the maze."""


class Aimed(NamedTuple):
    maze: Maze
    stock: Stock
    report: Report


def aim(maze: Maze, share: float, seed: int, measure: Callable[[Maze, int], Report]) -> Aimed:
    """Bisect the ladder. `measure` playtests a maze, with the seeds from the one given upward.

    The report is of new games, since those that chose the rung lean towards `share`.
    """
    low, high, misses = 0, len(LADDER) - 1, {}
    while low <= high:
        rung = (low + high) // 2
        report = measure(stocked(maze, LADDER[rung]), seed)
        misses[rung] = abs(report.share - share)
        low, high = (rung + 1, high) if report.share > share else (low, rung - 1)
    best = LADDER[min(misses, key=lambda rung: (misses[rung], abs(rung - low)))]
    chosen = stocked(maze, best)
    stock = Stock(len(chosen.ghost_starts), len(list(chosen.find({Cell.POWER}))))
    return Aimed(chosen, stock, measure(chosen, seed + report.games))


def stocked(maze: Maze, stock: Stock) -> Maze:
    """A generated maze with more or fewer hunters, and fewer moonflowers. Its hedges stay."""
    hunters = [start.tile for start in maze.ghost_starts]
    changes = dict.fromkeys(hunters[stock.hunters :], Cell.FLOOR)
    changes |= dict.fromkeys(list(maze.find({Cell.POWER}))[stock.moonflowers :], Cell.PELLET)
    free = [tile for tile in maze.find({Cell.PELLET}) if maze.reachable[tile] >= _SAFE_STEPS]
    while free and len(hunters) < stock.hunters:
        steps = distances(maze.passages, [maze.pacman_start, *hunters])
        hunters.append(max(free, key=steps.__getitem__))
        free.remove(hunters[-1])
        changes[hunters[-1]] = Cell.GHOST
    rows = [list(row) for row in maze.rows]
    for (x, y), cell in changes.items():
        rows[y][x] = cell
    return Maze(rows, name=maze.name)
