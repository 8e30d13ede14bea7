"""A new kind of tile is one small class, and movement and every search know it."""

import pytest

from pacman import Maze, Tile, parse_map
from pacman.autopilot.bitboard import Bitboard
from pacman.autopilot.pilot import autopilot_for
from pacman.model.cell import Cell, Mover, Terrain, Wall
from tests.support import (
    LEFT,
    MAZE_MODES,
    RIGHT,
    SECOND,
    classic,
    play,
    start,
    tiles_per_second,
    trail,
)


class OneWay(Terrain):
    def allows(self, direction):
        return direction is RIGHT


class Portal(Terrain):
    def landing(self, tile, alike):
        return next(end for end in alike if end != tile)


class Mud(Terrain):
    def speed_percent(self, mover):
        return 50 if mover is Mover.GHOST else 100


PORTAL = Cell("test_portal", Portal())
KINDS = {
    ">": Cell("test_one_way", OneWay()),
    "@": PORTAL,
    "~": Cell("test_mud", Mud()),
    "+": Cell("test_barrier", Wall()),
}
USUAL = dict(zip("#P. b", parse_map("#P. b").rows[0], strict=True))
RING = ("#######", "#P.>..#", "#.###.#", "#.....#", "#######")
ISLANDS = ("#########", "#.P.@#..#", "######@.#", "#########")


def maze_of(*rows):
    return Maze([(USUAL | KINDS)[char] for char in row] for row in rows)


def test_distances_follow_the_direction():
    view = classic(maze_of(*RING)).view()
    west, east = Tile(2, 1), Tile(4, 1)
    # Each is asked twice, because a repeated goal is searched from the other end.
    assert [view.distance(west, east) for _ in "12"] == [2, 2]
    assert [view.distance(east, west) for _ in "12"] == [10, 10]
    assert view.exits(Tile(3, 1)) == {RIGHT: east}


@pytest.mark.parametrize("mode", MAZE_MODES)
def test_nobody_turns_back_on_a_one_way_tile(mode):
    game = start(mode, maze_of(*RING))
    trail(game, game.world.pacman, 3, RIGHT)
    play(game, SECOND, LEFT)
    assert game.world.pacman.tile == (4, 1)


@pytest.mark.parametrize("mode", MAZE_MODES)
def test_a_jump_happens_once_for_each_visit(mode):
    game = start(mode, maze_of(*ISLANDS))
    assert trail(game, game.world.pacman, 5, RIGHT) == [(2, 1), (3, 1), (4, 1), (6, 2), (7, 2)]


def test_a_ghost_jumps_too():
    game = classic(maze_of("#b @#@  #P.#"))
    assert trail(game, game.world.ghosts[0], 5) == [(1, 0), (2, 0), (3, 0), (5, 0), (6, 0)]


def test_terrain_slows_only_whom_it_names():
    game = classic(maze_of("#b~~~#.~~P#"))
    [ghost], pacman = game.world.ghosts, game.world.pacman
    trail(game, ghost, 2)
    assert (tiles_per_second(game, ghost), tiles_per_second(game, pacman)) == (3.75, 7.5)


def test_a_way_can_open_during_play():
    game = classic(maze_of("#. +P#"))
    play(game, SECOND)
    assert (game.world.pacman.tile, (3, 0) in game.view().walls) == ((4, 0), True)
    game.world.set_maze(maze_of("#.  P#"))
    play(game, SECOND)
    assert game.phase == "cleared"


@pytest.mark.parametrize("rows", [RING, ISLANDS])
def test_the_autopilots_bitboard_is_the_same_graph(rows):
    maze = maze_of(*rows)
    board = Bitboard(maze, Tile(0, 0), maze.pellets, maze.slow_tiles[Mover.PLAYER])
    for tile, exits in maze.exits.items():
        assert board.after(board.only(tile)) == board.all_of(exits.values())
        assert board.before(board.only(tile)) == board.all_of(maze.exits.backwards[tile].values())


@pytest.mark.parametrize("mode", MAZE_MODES)
@pytest.mark.parametrize("rows", [RING, ISLANDS])
def test_the_autopilot_clears_a_maze_with_new_kinds_of_tile(mode, rows):
    game = start(mode, maze_of(*rows))
    pilot = autopilot_for(game)
    while game.phase == "playing" and game.tick < 10 * SECOND:
        game.step(pilot.steer())
    assert game.phase == "cleared"
