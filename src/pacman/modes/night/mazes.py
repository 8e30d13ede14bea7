"""The night's mazes. Each fills an outline, and has its area's tiles."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import Any

from pacman.content.maps.generator.generate import draw_corridors
from pacman.content.maps.generator.walls import Block, Lattice, make_lattice, tile_with_walls
from pacman.content.maps.playability import layout_problems
from pacman.model.cell import Cell
from pacman.model.dice import Dice
from pacman.model.garden import GATES, LOGS, PUDDLE, WEB
from pacman.model.geometry import Size, Tile
from pacman.model.graph import distances
from pacman.model.layout import Layout
from pacman.model.maze import Maze
from pacman.model.problem import has_errors

_SIZES = (
    *((23, 13), (27, 13), (27, 15)),
    *((27, 15), (31, 15), (31, 17)),
    *((31, 17), (35, 17), (35, 19)),
)
_OUTLINES = {
    "Heart": ".####### ######## ######## ######## #######. #####... ###..... ##......",
    "Moth": "....#### #.###### ######## #######. #####... #######. #.#####. ...###..",
    "Toadstool": "####.... ######.. ######## ######## ######## ###..... ###..... ####....",
    "Crown": "#..##.## #..##.## ######## ######## ######## #######. #######. #######.",
    "Bell": "###..... ####.... #####... ######.. ######.. #######. ######## ########",
    "Diamond": "##...... ####.... ######.. ######## ######## ######.. ####.... ##......",
    "Bow": ".....### ...##### ######## ######## ######## ######## ...##### .....###",
    "Bridge": "#####... #######. ######## ######## ######## ...##### ....#### ....####",
    "Tulip": "#..####. ##.####. #######. #######. ######.. ####.... ##..#### ########",
    "Basket": "....##.. ....##.. ######## ######## ######## #######. ######.. ######..",
    "Clover": "####.... ####.... ######## ######## ######## ######## ####.... ####....",
    "Bat": "......## ##..#### ######## ######## ######## #####.## ###..... ##......",
}
"""The right half of each outline, row by row."""
_SPOTS = 8


class NightMazes(Sequence[Maze]):
    """One maze for each hour's area. Each is drawn when it is first asked for."""

    def __init__(self, seed: int, areas: tuple[str, ...]) -> None:
        self._seed, self._areas = seed, areas

    def __len__(self) -> int:
        return len(_SIZES)

    def __getitem__(self, index: Any) -> Any:  # noqa: ANN401
        hour = range(len(self))[index]
        if isinstance(hour, range):
            return tuple(self[each] for each in hour)
        return _drawn(self._seed, self._areas[: hour + 1])[0]


@lru_cache(maxsize=2 * len(_SIZES))
def _drawn(seed: int, areas: tuple[str, ...]) -> tuple[Maze, Dice, list[str]]:
    """Draw the maze of the last of `areas`, and say which dice and outlines it leaves."""
    dice, names = Dice(seed), list(_OUTLINES)
    if earlier := areas[:-1]:
        _, dice, names = _drawn(seed, earlier)
        dice, names = copy(dice), copy(names)
    name = names.pop(dice.below(len(names)))  # No outline comes twice.
    return shaped_maze(name, _SIZES[len(earlier)], areas[-1], dice), dice, names


def shaped_maze(name: str, size: Size, area: str, dice: Dice) -> Maze:
    """A draft in which `check` would find fault is thrown away."""
    lattice, picture = make_lattice(*size, dice), _OUTLINES[name].split()
    outside = {block for block in lattice.blocks() if not _is_inside(block, lattice, picture)}
    while True:
        walls = tile_with_walls(lattice, outside, dice, lambda wall: len(wall) > 4)
        lines = draw_corridors(lattice, walls).split()
        rows = [[Cell.WALL if each == "#" else Cell.PELLET for each in line] for line in lines]
        _furnish(rows, area, dice)
        if not has_errors(layout_problems(maze := Maze(rows, name=name, legend="garden"))):
            return maze


def _is_inside(block: Block, lattice: Lattice, picture: list[str]) -> bool:
    row = (2 * block.row + 1) * _SPOTS // (2 * lattice.rows)
    return picture[row][block.column * 2 * _SPOTS // (2 * lattice.columns - 1)] == "#"


def _furnish(rows: list[list[Cell]], area: str, dice: Dice) -> None:
    """Pip starts low in the middle, and the first hunter far from her. The rest is mirrored."""
    graph, width = Layout(rows).neighbours, len(rows[0])
    start = min(graph, key=lambda tile: (abs(tile.x - width // 2), -tile.y))
    steps = distances(graph, [start])
    *_, furthest = steps
    rows[start.y][start.x], rows[furthest.y][furthest.x] = Cell.PACMAN, Cell.GHOST
    free = [
        tile
        for tile, far in steps.items()
        if far > 4
        and tile.x < width // 2 - 1
        and len(graph[tile]) == 2
        and furthest not in (tile, Tile(width - 1 - tile.x, tile.y))
    ]

    def put(tile: Tile, cell: Cell, mirrored: Cell | None = None) -> None:
        rows[tile.y][tile.x], rows[tile.y][-1 - tile.x] = cell, mirrored or cell
        free[:] = [each for each in free if each.manhattan(tile) > 2] or free

    put(dice.pick(free[len(free) // 2 :]), Cell.POWER)
    corners = [tile for tile in free if len({way.dx == 0 for way in graph[tile]}) == 2]
    if area in ("orchard", "frost") and corners:
        put(min(corners), LOGS[0])
    for _ in range({"orchard": 1, "pond": 4, "frost": 2}.get(area, 0)):
        tile = dice.pick([each for each in free if each not in corners] or free)
        if area == "orchard":
            way = dice.pick(list(graph[tile]))
            put(tile, GATES[way], GATES[way.opposite if way.dx else way])
        else:
            put(tile, PUDDLE if area == "pond" else WEB)
