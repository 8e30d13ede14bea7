"""A tour ghost's round: the wait, Setup, and Chase."""

from collections import Counter

import pytest

from pacman import LifeLost, parse_map
from tests.support import (
    BUNDLED_MAPS,
    DOWN,
    LEFT,
    RIGHT,
    SECOND,
    UP,
    bundled,
    lose_a_life,
    play_until,
    start,
    states,
    ticks_until,
    tiles_per_second,
    trail,
)


def test_ghosts_leave_their_starts_one_second_apart():
    game = start("tour", "#b#s#i#c#P#")
    waits = [ticks_until(game, lambda g=g: g.state != "respawning") for g in game.world.ghosts]
    assert waits == [0, SECOND, SECOND, SECOND]


def test_ghosts_wait_their_turn_again_after_a_death():
    game = start("tour", "#b#s#i#P#")
    game.run(None, seconds=5)
    lose_a_life(game)
    assert states(game) == ["chase", "respawning", "respawning"]


# The straight line to the coin leads into a dead end.
DETOUR = """
    ##########
    #P.*#  b #
    ### #### #
    ###      #
    ##########
"""
LONG_WAY = [(7, 1), (8, 1), (8, 2), (8, 3), (7, 3), (6, 3), (5, 3), (4, 3), (3, 3), (3, 2), (3, 1)]


def test_setup_takes_the_shortest_way_to_the_special_coin():
    game = start("tour", DETOUR)
    blinky = game.world.ghosts[0]
    assert (blinky.state, blinky.target) == ("setup", (3, 1))
    assert trail(game, blinky, len(LONG_WAY)) == LONG_WAY


def test_setup_ends_in_chase_at_the_special_coin():
    game = start("tour", DETOUR)
    ticks_until(game, lambda: states(game) != ["setup"])
    assert (states(game), game.world.ghosts[0].tile) == (["chase"], (3, 1))


def test_the_special_coins_tile_serves_after_the_coin_is_eaten():
    game = start("tour", "#.  P*           b#")
    ticks_until(game, lambda: game.score == 10, RIGHT)
    lose_a_life(game)
    assert (states(game), game.world.ghosts[0].target) == (["setup"], (5, 0))


def test_with_no_special_coin_the_one_nearest_to_the_first_ghost_serves():
    game = start("tour", "#P.          .  b    .s#")
    ticks_until(game, lambda: game.world.ghosts[1].state == "setup")
    assert game.world.ghosts[1].target == (13, 0)


def test_the_nearest_coin_is_the_one_with_the_shortest_way():
    game = start("tour", "#########\n#P.#b  .#\n## #### #\n##      #\n#########")
    assert game.world.ghosts[0].target == (7, 1)


def test_a_sealed_in_first_ghost_makes_the_coin_nearest_to_its_cell_special():
    assert start("tour", "#.P.#b#").world.maze.special_coin == (3, 0)


def test_a_ghost_that_cannot_reach_the_special_coin_chases_at_once():
    assert states(start("tour", "#b  #P*#")) == ["chase"]


def test_a_ghost_behind_a_door_does_setup():
    assert states(start("tour", "#b - P*#")) == ["setup"]


def test_a_ghost_in_setup_kills():
    game = start("tour", "#b   P *#")
    play_until(game, LifeLost)
    assert states(game) == ["setup"]


def test_a_waiting_ghost_is_harmless():
    game = start("tour", "#b#     s P#")
    assert game.run(LEFT, seconds=0.9) == []
    assert game.world.pacman.tile.x < 8


def first_moves(drawing, level, games):
    maze, moves = parse_map(drawing), Counter()
    for seed in range(games):
        game = start("tour", maze, level=level, seed=seed)
        game.step(None)
        moves[game.world.ghosts[0].direction] += 1 / games
    return moves


@pytest.mark.parametrize(("level", "aggression"), [(1, 0.5), (4, 0.68), (8, 0.9), (50, 0.9)])
def test_chase_takes_the_nearest_exit_as_often_as_its_aggression_says(level, aggression):
    crossroads = """
        #######
        ## ####
        # b #P#
        ## ####
        #######
    """
    by_luck = (1 - aggression) / 4
    expected = {RIGHT: aggression + by_luck, UP: by_luck, LEFT: by_luck, DOWN: by_luck}
    assert first_moves(crossroads, level, games=600) == pytest.approx(expected, abs=0.045)


def test_chase_targeting_goes_by_manhattan_distance():
    # In a straight line down is closer. By rows plus columns it ties with left, which wins.
    far_below = """
        ####
        # b#
        ## #
        ####
        #P##
        ####
    """
    assert first_moves(far_below, level=50, games=100)[LEFT] > 0.85


@pytest.mark.parametrize(("level", "percent"), [(1, 75), (2, 78), (10, 102), (11, 105), (40, 105)])
def test_ghosts_are_faster_each_level_while_pacman_keeps_his_speed(level, percent):
    game = start("tour", "#b   #   P#", level=level)
    assert tiles_per_second(game, game.world.pacman) == 7
    assert tiles_per_second(game, game.world.ghosts[0]) == pytest.approx(7 * percent / 100)


def test_setup_goes_at_the_levels_speed():
    game = start("tour", DETOUR)
    assert tiles_per_second(game, game.world.ghosts[0]) == pytest.approx(7 * 0.75)


@pytest.mark.parametrize("level", [1, 20])
@pytest.mark.parametrize("name", BUNDLED_MAPS)
def test_an_idle_pacman_dies_on_every_bundled_map(name, level):
    for seed in range(3):
        game = start("tour", bundled(name), level=level, seed=seed)
        play_until(game, LifeLost, limit=300 * SECOND)
        assert game.lives == 2
