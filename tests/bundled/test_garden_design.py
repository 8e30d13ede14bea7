"""The bundled garden keeps to its design."""

import re
from collections import Counter
from pathlib import Path

import pytest

from pacman import Tile, load_config
from pacman.content.packs.listing import GARDEN
from pacman.model.cell import Cell
from pacman.model.garden import GATES, LOGS, PUDDLE, SEED, WEB
from pacman.model.graph import distances
from pacman.modes.night.tuning import AREA_VISITORS

PACK = load_config(GARDEN)
NUMBERS = range(1, 29)
HUNTERS = {"blinky", "pinky", "inky", "clyde"}
TILES = {
    "moonflowers": {Cell.POWER},
    "gates": set(GATES.values()),
    "logs": set(LOGS),
    "puddles": {PUDDLE},
    "webs": {WEB},
    "seeds": {SEED},
}
THINGS = {*HUNTERS, *TILES, "dark", "catch", "rush"}
each_level = pytest.mark.parametrize("number", NUMBERS)


def things_in(number):
    level, maze = PACK.level(number), PACK.maze(number)
    things = {name for name, cells in TILES.items() if cells & set(maze.cells)}
    things |= {start.name for start in maze.ghost_starts}
    return (things | {level.goal.type, "dark" if level.dark else "lit"}) & THINGS


def new_in(number):
    return things_in(number).difference(*map(things_in, range(1, number)))


def cells_of(maze):
    return {Tile(x, y): cell for y, row in enumerate(maze.rows) for x, cell in enumerate(row)}


def test_the_pack_checks_without_a_warning(command):
    result = command("check", str(GARDEN))
    assert result.out.splitlines()[0].endswith(": ok")
    assert "warning" not in result.out + result.err


def test_there_are_four_areas_of_six_levels():
    areas = [area for area in ("lawn", "orchard", "pond", "frost") for _ in range(6)]
    assert [level.area for level in PACK.levels[:24]] == areas


def test_each_area_has_a_level_with_its_visitor_that_ever_more_medals_open():
    last = PACK.levels[24:]
    assert {level.area: level.visitor for level in last} == AREA_VISITORS
    assert sorted({level.medals_needed for level in last}) == [it.medals_needed for it in last]


def test_each_level_has_a_name_and_a_map_of_its_own():
    assert len({level.name for level in PACK.levels} - {None}) == 28
    assert len({PACK.maze(number).rows for number in NUMBERS}) == 28
    assert {level.map for level in PACK.levels} == {path.name for path in GARDEN.glob("*.garden")}


def test_the_first_level_has_one_hunter_and_no_text_and_the_others_a_short_hint():
    first, *others = PACK.levels
    assert (len(PACK.maze(1).ghost_starts), first.hint) == (1, None)
    assert [level.name for level in others if not 0 < len(level.hint or "") < 70] == []


def test_no_level_brings_two_new_things():
    assert {number: new_in(number) for number in NUMBERS if len(new_in(number)) > 1} == {}


@each_level
def test_a_new_tile_or_goal_or_the_dark_is_met_without_the_others(number):
    familiar = {*HUNTERS, "moonflowers"}
    if new := new_in(number):
        assert things_in(number) - familiar <= new


def test_every_thing_comes_back_twice_or_more():
    uses = Counter(thing for number in NUMBERS for thing in things_in(number))
    assert {thing for thing in THINGS if uses[thing] < 3} == set()


def test_all_are_landscape_and_most_are_not_mirrored():
    mirrored = 0
    for maze in PACK.mazes():
        assert 21 <= maze.width <= 39
        assert 11 <= maze.height <= 21 < maze.width
        walls = [[cell is Cell.WALL for cell in row] for row in maze.rows]
        mirrored += walls in (walls[::-1], [row[::-1] for row in walls])
    assert mirrored < 12


@each_level
def test_paths_are_one_tile_wide_and_no_dew_lies_at_a_dead_end(number):
    cells = cells_of(PACK.maze(number))
    paths = {tile for tile, cell in cells.items() if cell is not Cell.WALL}
    assert [(x, y) for x, y in paths if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= paths] == []
    for x, y in paths:
        if len({(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & paths) < 2:
            assert cells[x, y] not in (Cell.PELLET, Cell.POWER, SEED)


@each_level
def test_no_hunter_starts_within_ten_steps_of_pip(number):
    maze = PACK.maze(number)
    steps = distances(maze.ghost_exits, [start.tile for start in maze.ghost_starts])
    [start] = maze.find({Cell.PACMAN})
    assert steps[start] > 10


def test_the_manual_lists_the_levels_as_they_are():
    page = (Path(__file__).parents[2] / "docs" / "difficulty.md").read_text(encoding="utf-8")
    row = r"^\| (\d+)\. ([\w ]+) \| (\w+) ?(\d*)(?: s)? \| ([\d,]+)"
    listed = re.findall(row, page.split("## The garden")[1].split("\n## ")[0], re.MULTILINE)
    expected = []
    for number, level in enumerate(PACK.levels, 1):
        goal, size = level.goal.type, level.goal.count or level.goal.seconds
        expected += [
            (str(number), level.name, goal, f"{size:g}" if size else "", f"{level.par:,g}")
        ]
    assert listed == expected
