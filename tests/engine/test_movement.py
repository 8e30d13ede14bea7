"""How Pac-Man and the ghosts move in every maze mode."""

import pytest

from tests.support import (
    DOWN,
    LEFT,
    MAZE_MODES,
    RIGHT,
    SECOND,
    TICKS_PER_TILE,
    UP,
    classic,
    play,
    position,
    start,
    ticks_until,
    tiles_per_second,
    trail,
    watch,
)

every_mode = pytest.mark.parametrize("mode", MAZE_MODES)

SIDE_STREET = """
    #######
    ### ###
    ### ###
    #    P#
    #######
"""


@every_mode
def test_pacman_starts_facing_left_and_goes_on_until_a_wall_stops_him(mode):
    game = start(mode, SIDE_STREET)
    assert game.world.pacman.direction == LEFT
    game.run(None, seconds=2)
    assert position(game.world.pacman) == (1, 3)


@every_mode
def test_pacman_reverses_at_once(mode):
    game = start(mode, SIDE_STREET)
    play(game, 3, LEFT)
    play(game, 3, RIGHT)
    assert (position(game.world.pacman), game.world.pacman.direction) == ((5, 3), RIGHT)


@every_mode
def test_a_held_turn_is_taken_at_the_first_opening(mode):
    game = start(mode, SIDE_STREET)
    assert trail(game, game.world.pacman, 5, UP) == [(5, 3), (4, 3), (3, 3), (3, 2), (3, 1)]


@every_mode
def test_steering_into_a_wall_changes_nothing(mode):
    steered, left_alone = start(mode, SIDE_STREET), start(mode, SIDE_STREET)
    expected = watch(left_alone, left_alone.describe, SECOND)
    assert watch(steered, steered.describe, SECOND, DOWN) == expected


def test_pacman_does_not_turn_before_the_centre():
    game = classic(SIDE_STREET)
    play(game, 2 * TICKS_PER_TILE, UP)
    assert position(game.world.pacman) == (3, 3)


@pytest.mark.parametrize("eighths_past", [0, 1, 2])
def test_pacman_turns_up_to_a_quarter_of_a_tile_past_the_centre(eighths_past):
    game = classic(SIDE_STREET)
    play(game, 2 * TICKS_PER_TILE + eighths_past)
    game.step(UP)
    assert position(game.world.pacman) == (3, 3 - 1 / 8)


@every_mode
def test_more_than_a_quarter_past_the_centre_is_too_late_to_turn(mode):
    game = start(mode, SIDE_STREET)
    ticks_until(game, lambda: position(game.world.pacman)[0] < 2.75)
    game.run(UP, seconds=1)
    assert position(game.world.pacman) == (1, 3)


def test_an_actor_is_on_the_tile_under_its_centre():
    game = classic("#  P#", pacman_speed=3)  # 3/32 of a tile each tick
    play(game, 5)
    assert game.world.pacman.tile == (3, 0)
    play(game, 1)
    assert game.world.pacman.tile == (2, 0)


def test_distance_left_over_carries_round_a_corner():
    corners = """
        #########
        #  P#  b#
        # ### ###
        # ### ###
        #########
    """
    game = classic(corners, pacman_speed=3, ghost_speed=3)
    play(game, 32, DOWN)  # 3 tiles, of which 2 lie before the corner
    assert (position(game.world.pacman), position(game.world.ghosts[0])) == ((1, 2), (5, 2))


CROSS = """
    ## ##
    ## ##
    . P .
    ## ##
    ## ##
"""


@every_mode
@pytest.mark.parametrize(
    ("way", "tiles"),
    [
        (LEFT, [(1, 2), (0, 2), (4, 2)]),
        (RIGHT, [(3, 2), (4, 2), (0, 2)]),
        (UP, [(2, 1), (2, 0), (2, 4)]),
        (DOWN, [(2, 3), (2, 4), (2, 0)]),
    ],
)
def test_pacman_leaves_by_an_edge_and_comes_back_at_the_opposite_one(mode, way, tiles):
    game = start(mode, CROSS)
    assert trail(game, game.world.pacman, 4, way)[1:] == tiles


@every_mode
@pytest.mark.parametrize(
    ("drawing", "tiles"),
    [
        pytest.param("###P#\n#####\nb#   \n#####", [(0, 2), (4, 2), (3, 2)], id="sideways"),
        pytest.param("#b#P#\n#####\n# ###\n# ###", [(1, 0), (1, 3), (1, 2)], id="upwards"),
    ],
)
def test_ghosts_wrap_round_both_axes(mode, drawing, tiles):
    game = start(mode, drawing)
    assert trail(game, game.world.ghosts[0], 3) == tiles


@every_mode
def test_an_edge_is_a_wall_where_the_opposite_tile_is_one(mode):
    game = start(mode, "####\n. P#\n#.##\n####")
    game.run(LEFT, seconds=1)
    assert position(game.world.pacman) == (0, 1)


@every_mode
def test_a_map_of_one_row_is_a_plain_corridor(mode):
    game = start(mode, "#  P#")
    game.run(UP, seconds=1)
    assert position(game.world.pacman) == (1, 0)


@every_mode
@pytest.mark.targeting
def test_a_ghost_reverses_only_at_a_dead_end(mode):
    game = start(mode, "#b   #P#")
    assert [x for x, _ in trail(game, game.world.ghosts[0], 8)] == [1, 2, 3, 4, 3, 2, 1, 2]


@every_mode
@pytest.mark.targeting
def test_a_ghost_with_no_exit_stands_still(mode):
    game = start(mode, "###\n#b#\n###\n#P#\n###")
    assert set(watch(game, lambda: position(game.world.ghosts[0]), 10 * SECOND)) == {(1, 1)}


@pytest.mark.parametrize("mode", ["arcade", "tour"])
@pytest.mark.parametrize("delay", range(16))
def test_a_ghost_that_reverses_near_a_corner_keeps_moving(mode, delay):
    game = start(
        mode,
        """
        #########
        #b  #Po.#
        ### #####
        ### #####
        #########
        """,
    )
    blinky = game.world.ghosts[0]
    play(game, 8 + delay)
    ticks_until(game, lambda: blinky.state == "frightened", RIGHT)
    assert all(tiles_per_second(game, blinky, LEFT) > 0 for _ in range(12))


# Blinky's corner is to his right, and the door to his left.
HOUSE = """
    ###########
    #         #
    # #-##### #
    # #  b  # #
    # ####### #
    #         #
    ######### #
    #oP.      #
    ###########
"""
WAY_OUT = [(5, 3), (4, 3), (3, 3), (3, 2), (3, 1)]


@every_mode
def test_a_door_is_a_wall_to_pacman(mode):
    game = start(mode, "# -  P#")
    game.run(LEFT, seconds=2)
    assert position(game.world.pacman) == (3, 0)


@every_mode
@pytest.mark.parametrize("drawing", [HOUSE, HOUSE.replace("o", "#")], ids=["frightened", "calm"])
@pytest.mark.targeting
def test_behind_a_door_a_ghost_takes_the_shortest_way_out_whatever_its_state(mode, drawing):
    game = start(mode, drawing)
    assert trail(game, game.world.ghosts[0], 5) == WAY_OUT


@every_mode
@pytest.mark.targeting
def test_a_roaming_ghost_does_not_go_in_by_a_door(mode):
    game = start(mode, "#P            b -  #")
    assert max(x for x, _ in trail(game, game.world.ghosts[0], 6)) <= 15
