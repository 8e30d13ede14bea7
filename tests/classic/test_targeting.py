"""Where each ghost aims."""

import pytest

from pacman import chase_target, scatter_target
from tests.support import CRAWL, DOWN, LEFT, RIGHT, UP, classic, ghost_named, play, ticks_until

SIZE = (28, 36)
BOTTOM_LEFT = (0, 35)


def target_of(name, *, pacman, facing=LEFT, ghost=(20, 30), blinky=None):
    return chase_target(name, pacman=pacman, facing=facing, ghost=ghost, blinky=blinky, size=SIZE)


@pytest.mark.parametrize("facing", [UP, LEFT, DOWN, RIGHT])
def test_blinky_chases_pacmans_tile(facing):
    assert target_of("blinky", pacman=(10, 12), facing=facing) == (10, 12)


@pytest.mark.parametrize(
    ("facing", "target"), [(LEFT, (6, 12)), (RIGHT, (14, 12)), (DOWN, (10, 16))]
)
def test_pinky_chases_four_tiles_ahead_of_pacman(facing, target):
    assert target_of("pinky", pacman=(10, 12), facing=facing) == target


def test_pinky_aims_straight_up_when_pacman_faces_up():
    assert target_of("pinky", pacman=(10, 12), facing=UP) == (10, 8)


@pytest.mark.parametrize(
    ("facing", "target"), [(RIGHT, (9, 3)), (LEFT, (1, 3)), (DOWN, (5, 7)), (UP, (5, 0))]
)
def test_inky_doubles_the_vector_from_blinky_to_two_tiles_ahead(facing, target):
    assert target_of("inky", pacman=(3, 6), facing=facing, blinky=(1, 9)) == target


def test_inky_aims_straight_up_when_pacman_faces_up():
    assert target_of("inky", pacman=(10, 12), facing=UP, blinky=(10, 14)) == (10, 6)


def test_inky_without_a_blinky_chases_two_tiles_ahead():
    assert target_of("inky", pacman=(3, 6), facing=RIGHT) == (5, 6)


@pytest.mark.parametrize("clyde", [(19, 12), (10, 3), (18, 13), (16, 18)])
def test_clyde_chases_pacman_from_more_than_eight_tiles(clyde):
    assert target_of("clyde", pacman=(10, 12), ghost=clyde) == (10, 12)


@pytest.mark.parametrize("clyde", [(10, 12), (11, 12), (10, 19)])
def test_clyde_makes_for_his_corner_within_eight_tiles(clyde):
    assert target_of("clyde", pacman=(10, 12), ghost=clyde) == BOTTOM_LEFT


@pytest.mark.parametrize("clyde", [(18, 12), (2, 12), (10, 4), (10, 20)])
def test_clyde_makes_for_his_corner_at_exactly_eight_tiles(clyde):
    assert target_of("clyde", pacman=(10, 12), ghost=clyde) == BOTTOM_LEFT


def test_clyde_measures_in_a_straight_line():
    ten_steps_but_seven_tiles_away = (15, 17)
    assert target_of("clyde", pacman=(10, 12), ghost=ten_steps_but_seven_tiles_away) == BOTTOM_LEFT


@pytest.mark.parametrize(
    ("name", "corner"),
    [("blinky", (27, 0)), ("pinky", (0, 0)), ("inky", (27, 35)), ("clyde", (0, 35))],
)
def test_each_ghost_scatters_to_its_own_corner(name, corner):
    assert scatter_target(name, size=SIZE) == corner


@pytest.mark.parametrize(
    ("pacman", "facing", "target"),
    [
        ((1, 4), LEFT, (0, 4)),
        ((5, 1), UP, (5, 0)),
        ((26, 4), RIGHT, (27, 4)),
        ((5, 34), DOWN, (5, 35)),
    ],
)
def test_a_target_off_the_grid_is_clamped_to_it(pacman, facing, target):
    assert target_of("pinky", pacman=pacman, facing=facing) == target


def test_inkys_target_is_clamped_on_both_axes():
    assert target_of("inky", pacman=(20, 3), facing=RIGHT, blinky=(1, 30)) == (27, 0)


def test_only_inkys_final_target_is_clamped():
    inky = ghost_named(classic("P#i#b#"), "inky")
    assert inky.strategy.aim(inky.sight()) == (-8, 0)  # Through (-2, 0), which is off the grid.
    assert target_of("inky", pacman=(0, 5), blinky=(4, 7)) == (0, 3)


def test_an_unknown_ghost_is_refused_with_the_known_names():
    with pytest.raises(ValueError, match=r"'nobody'.*blinky, pinky, inky, clyde"):
        scatter_target("nobody", size=SIZE)


ARENA = """
    ################
    #b#s#i#c########
    ################
    #             P#
    ################
"""


def targets(game):
    return {ghost.name: ghost.target for ghost in game.world.ghosts}


def test_ghosts_in_scatter_aim_at_the_corners_of_the_map_in_play():
    game = classic(ARENA)
    assert targets(game) == {"blinky": (15, 0), "pinky": (0, 0), "inky": (15, 4), "clyde": (0, 4)}


def test_ghosts_in_chase_follow_pacman_each_in_its_own_way():
    game = classic(ARENA, scatter=0)
    ticks_until(game, lambda: game.world.pacman.tile == (9, 3))
    assert targets(game) == {"blinky": (9, 3), "pinky": (5, 3), "inky": (13, 4), "clyde": (0, 4)}


def test_clyde_loses_his_nerve_as_pacman_comes_near():
    game = classic("#c#          P#", scatter=0)
    clyde, pacman = ghost_named(game, "clyde"), game.world.pacman
    ticks_until(game, lambda: pacman.tile == (10, 0))
    assert clyde.target == (10, 0)
    ticks_until(game, lambda: pacman.tile == (9, 0))
    assert clyde.target == (0, 0)


def test_inky_uses_the_first_blinky_in_reading_order():
    game = classic(
        """
        ############
        #####b#i####
        #b##########
        ########P###
        ############
        ############
        ############
        """,
        scatter=0,
    )
    assert ghost_named(game, "inky").target == (7, 5)


def test_inky_uses_the_tile_that_blinky_is_on_now():
    game = classic("#b    #i#P###########", scatter=0)
    ticks_until(game, lambda: ghost_named(game, "blinky").tile == (4, 0))
    assert ghost_named(game, "inky").target == (10, 0)


def test_inky_on_a_map_without_blinky_chases_two_tiles_ahead():
    game = classic("#s#i###P#", scatter=0)
    assert ghost_named(game, "inky").target == (5, 0)


def test_inky_mirrors_blinky_as_in_the_example_of_the_rules():
    assert target_of("inky", pacman=(10, 12), facing=LEFT, blinky=(11, 16)) == (5, 8)


def test_clyde_measures_from_where_he_is_now_and_not_from_his_start():
    game = classic("#c           P#", scatter=0, pacman_speed=CRAWL)
    clyde = ghost_named(game, "clyde")
    ticks_until(game, lambda: clyde.tile == (4, 0))
    assert clyde.target == (13, 0)
    ticks_until(game, lambda: clyde.tile == (5, 0))
    assert clyde.target == (0, 0)


@pytest.mark.parametrize(
    ("way", "target"), [(UP, (5, 1)), (LEFT, (1, 5)), (DOWN, (5, 9)), (RIGHT, (9, 5))]
)
def test_pinky_swings_its_target_round_as_pacman_turns(way, target):
    hedge = ["###########"] * 3
    cross = ["##### #####", "#### P ####", "##### #####"]
    game = classic("\n".join(["#s#########", *hedge, *cross, *hedge, hedge[0]]), scatter=0)
    play(game, 1, way)
    assert ghost_named(game, "pinky").target == target
