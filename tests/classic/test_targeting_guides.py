"""The constructions that the overlay draws, so that targets can be checked by eye."""

from pacman.strategy.base import Circle, Line
from tests.support import classic, ghost_named, start

ARENA = """
    ############
    #b#s#i#c####
    #########P##
    ############
"""


def guides_of(game, name):
    ghost = ghost_named(game, name)
    return ghost.strategy.guides(ghost.sight())


def test_blinky_needs_no_guide():
    assert guides_of(classic(ARENA), "blinky") == []


def test_pinkys_guide_runs_four_tiles_ahead_of_pacman():
    assert guides_of(classic(ARENA), "pinky") == [Line(((9, 2), (5, 2)))]


def test_inkys_guide_is_the_doubled_vector_before_it_is_clamped():
    assert guides_of(classic(ARENA), "inky") == [Line(((1, 1), (7, 2), (13, 3)))]


def test_inkys_guide_starts_at_pacman_without_a_blinky():
    assert guides_of(classic("#i###P#"), "inky") == [Line(((5, 0), (3, 0), (3, 0)))]


def test_clydes_guide_is_a_circle_of_eight_tiles_round_pacman():
    assert guides_of(classic(ARENA), "clyde") == [Circle((9, 2), 8)]


def test_arcade_guides_are_those_of_the_same_ghost():
    assert guides_of(start("arcade", ARENA), "pinky") == [Line(((9, 2), (5, 2)))]
