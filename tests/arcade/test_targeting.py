"""Classic's targets, but for the machine's quirk when Pac-Man faces up."""

import pytest

from tests.support import DOWN, LEFT, RIGHT, UP, start, states, ticks_until

# Pac-Man steps onto the tile beside (8, 6) that the test steers him to.
ARENA = """
    ####################
    #s#i#c##############
    ####################
    ####################
    ####################
    ######## ###########
    ####### P ##########
    ######## ###########
    ####################
    ######b#############
    ####################
    ####################
"""


def targets(game):
    return {ghost.name: ghost.target for ghost in game.world.ghosts}


def chase_targets_facing(way):
    game = start("arcade", ARENA, level=3)
    ticks_until(game, lambda: states(game) == ["chase"] * 4, way)
    return targets(game)


def test_scatter_targets_are_the_corners():
    corners = {"blinky": (19, 0), "pinky": (0, 0), "inky": (19, 11), "clyde": (0, 11)}
    assert targets(start("arcade", ARENA, level=3)) == corners


@pytest.mark.parametrize(
    ("way", "expected"),
    [
        (LEFT, {"blinky": (7, 6), "pinky": (3, 6), "inky": (4, 3), "clyde": (0, 11)}),
        (RIGHT, {"blinky": (9, 6), "pinky": (13, 6), "inky": (16, 3), "clyde": (0, 11)}),
        (DOWN, {"blinky": (8, 7), "pinky": (8, 11), "inky": (10, 9), "clyde": (0, 11)}),
    ],
)
def test_chase_targets_are_classics_unless_pacman_faces_up(way, expected):
    assert chase_targets_facing(way) == expected


def test_facing_up_pinky_aims_four_up_and_four_left():
    assert chase_targets_facing(UP)["pinky"] == (4, 1)


def test_facing_up_inky_pivots_two_up_and_two_left():
    assert chase_targets_facing(UP)["inky"] == (6, 0)  # From (6, 9) through (6, 3), then clamped.


def test_facing_up_changes_nothing_for_blinky():
    assert chase_targets_facing(UP)["blinky"] == (8, 5)
