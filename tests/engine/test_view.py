"""What a bot sees of a game."""

import pytest

from pacman import Tile, new_game
from tests.support import DOWN, LEFT, RIGHT, SECOND, classic, play

MAZE = """
    #######
    #o.P .#
    ###-###
    ###b###
    #######
"""


def test_a_view_shows_the_board():
    view = classic(MAZE).view()
    assert (view.size, view.score, view.lives, view.level, view.tick) == ((7, 5), 0, 3, 1, 0)
    assert (view.pellets, view.power_pellets, view.items) == ({(2, 1), (5, 1)}, {(1, 1)}, ())
    assert len(view.walls) == 7 * 5 - 7
    assert view.pacman[:4] == ((3, 1), LEFT, False, False)
    assert [ghost[:4] for ghost in view.ghosts] == [((3, 3), LEFT, "blinky", "scatter")]


def test_exits_and_distances_are_pacmans():
    view = classic(MAZE).view()
    assert view.exits((3, 1)) == {LEFT: (2, 1), RIGHT: (4, 1)}
    assert view.exits((0, 0)) == view.exits((99, 99)) == {}
    assert [view.distance((1, 1), to) for to in [(1, 1), (5, 1), (3, 3), (0, 0)]] == [
        0,
        4,
        None,
        None,
    ]


def test_a_view_keeps_its_moment_and_cannot_be_changed():
    game = classic(MAZE)
    view = game.view()
    view.exits(Tile(3, 1)).clear()
    play(game, SECOND // 6)
    assert (view.pacman.tile, view.pellets) == ((3, 1), {(2, 1), (5, 1)})
    assert (game.view().pacman.tile, game.view().pellets) == ((2, 1), {(5, 1)})
    with pytest.raises(AttributeError):
        view.score = 1


def test_the_grid_has_no_walls_and_does_not_wrap():
    view = new_game("grid", seed=1).view()
    assert (view.walls, view.exits((0, 0))) == (set(), {DOWN: (0, 1), RIGHT: (1, 0)})
    assert view.distance((0, 0), (9, 9)) == 18
