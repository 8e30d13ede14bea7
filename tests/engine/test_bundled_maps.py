"""The maps that come with the game keep to their designs."""

import shutil
import subprocess
from collections import Counter

import pytest

from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.cell import Cell
from pacman.modes.tour import SERIES
from tests.support import BUNDLED_MAPS, DOWN, LEFT, RIGHT, UP, bundled

TOP_LEVEL = ["map", "new-map"]
FOUR_GHOSTS = ["blinky", "clyde", "inky", "pinky"]
ARMS = {
    "1": {LEFT, RIGHT},
    "2": {UP, DOWN},
    "3": {UP, LEFT},
    "4": {UP, RIGHT},
    "5": {DOWN, LEFT},
    "6": {DOWN, RIGHT},
}
"""The ways in which each wall digit's line leaves its tile."""


def path_of(name):
    return next(entry.path for entry in MapCatalogue().entries() if entry.name == name)


@pytest.fixture(autouse=True)
def _only_the_projects_own_maps(request):
    """Anyone may copy another map over a top-level one, and theirs need not keep to our design."""
    name = request.getfixturevalue("name") if "name" in request.fixturenames else None
    if name in TOP_LEVEL:
        path = path_of(name)
        unchanged = ["git", "diff", "--quiet", "HEAD", "--", path.name]
        if not shutil.which("git") or subprocess.run(unchanged, cwd=path.parent).returncode:
            pytest.skip(f"{path.name} may not be the committed one")


def census(maze):
    return Counter(cell for row in maze.rows for cell in row)


def ghost_names(maze):
    return sorted(start.name for start in maze.ghost_starts)


def has_side_tunnel(maze):
    return any(tile.x == 0 and LEFT in maze.exits[tile] for tile in maze.reachable)


def has_vertical_tunnel(maze):
    return any(tile.y == 0 and UP in maze.exits[tile] for tile in maze.reachable)


@pytest.mark.parametrize("name", BUNDLED_MAPS)
def test_a_bundled_map_is_mirrored_and_has_no_dead_end(name):
    maze = bundled(name)
    walls = [[cell is Cell.WALL for cell in row] for row in maze.rows]
    assert walls == [row[::-1] for row in walls]
    assert [tile for tile in maze.reachable if len(maze.exits[tile]) < 2] == []


@pytest.mark.parametrize("name", TOP_LEVEL)
def test_a_top_level_map_is_28_by_36_with_four_ghosts_and_a_side_tunnel(name):
    maze = bundled(name)
    assert (maze.size, ghost_names(maze), has_side_tunnel(maze)) == ((28, 36), FOUR_GHOSTS, True)


@pytest.mark.parametrize(("name", "letters"), [("map", "ggggp"), ("new-map", "bcipszzzz")])
def test_a_top_level_map_holds_only_digits_and_its_own_letters(name, letters):
    others = sorted(char for char in path_of(name).read_text() if char not in "01234567\n")
    assert "".join(others) == letters


@pytest.mark.parametrize("name", TOP_LEVEL)
def test_the_wall_digits_of_a_top_level_map_join_up(name):
    rows = path_of(name).read_text().splitlines()
    arms = {(x, y): ARMS.get(char, ()) for y, row in enumerate(rows) for x, char in enumerate(row)}
    loose_ends = [
        (x, y)
        for (x, y), ways in arms.items()
        for way in ways
        if way.opposite not in arms.get((x + way.dx, y + way.dy), [way.opposite])
    ]
    assert loose_ends == []


def test_the_arcade_map_is_28_by_31_with_240_dots_and_4_power_pellets():
    maze = bundled("arcade")
    assert (maze.size, census(maze)[Cell.PELLET], census(maze)[Cell.POWER]) == ((28, 31), 240, 4)


def test_the_arcade_map_has_a_tunnel_and_a_house_for_all_but_blinky():
    maze = bundled("arcade")
    housed = sorted(start.name for start in maze.ghost_starts if start.tile in maze.way_out)
    assert (ghost_names(maze), housed) == (FOUR_GHOSTS, FOUR_GHOSTS[1:])
    assert has_side_tunnel(maze)


@pytest.mark.parametrize("name", SERIES)
def test_a_tour_map_has_ghosts_fruit_and_a_special_coin(name):
    maze = bundled(name)
    assert maze.ghost_starts
    assert census(maze)[Cell.POWER] > 0
    assert maze.special in maze.reachable


def test_the_tour_maps_differ_in_size_and_the_smallest_is_20_by_11():
    sizes = {bundled(name).size for name in SERIES}
    assert (len(sizes), min(sizes)) == (5, (20, 11))


def test_a_tour_map_has_a_vertical_tunnel():
    assert any(has_vertical_tunnel(bundled(name)) for name in SERIES)
