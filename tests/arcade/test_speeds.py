"""Speeds, measured from play."""

import pytest

from pacman import FrightEnded, PelletEaten, PowerPelletEaten
from tests.arcade.machine import measured_levels, percent
from tests.support import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    play,
    play_until,
    position,
    start,
    ticks_until,
    tiles_per_second,
)

TRACKS = f"#s{' ' * 80}#{' ' * 80}oP.#"


@measured_levels
def test_pacman_and_ghosts_run_at_the_levels_speeds(table):
    game = start("arcade", TRACKS, level=table.level)
    assert percent(game, game.world.pacman) == table.pacman
    assert percent(game, game.world.ghosts[0]) == table.ghost


@measured_levels
def test_fright_speeds_pacman_up_and_slows_ghosts_down(table):
    game = start("arcade", TRACKS.replace("oP", "o   P"), level=table.level)
    play_until(game, PowerPelletEaten)
    play(game, 3)
    assert percent(game, game.world.pacman) == (table.pacman_in_fright or table.pacman)
    assert percent(game, game.world.ghosts[0]) == (table.ghost_in_fright or table.ghost)


def test_the_usual_speeds_return_when_fright_ends():
    game = start("arcade", TRACKS)
    play_until(game, FrightEnded)
    assert (percent(game, game.world.pacman), percent(game, game.world.ghosts[0])) == (80, 75)


# Blinky sets off to the right, through the tunnel, and comes out at the junction at x = 3.
TUNNEL = """
    ############
    ### #### ###
            b
    ############
    #oP.########
    ############
"""


@measured_levels
def test_ghosts_are_slow_from_a_wrapping_edge_to_the_first_junction(table):
    game = start("arcade", TUNNEL.replace("o", "#"), level=table.level)
    blinky, speeds = game.world.ghosts[0], {}
    for x in 8, 9, 10, 0, 1, 2, 3:
        ticks_until(game, lambda x=x: blinky.tile.x == x)
        speeds[x] = percent(game, blinky)
    in_the_tunnel = dict.fromkeys([9, 10, 0, 1, 2], table.ghost_in_tunnel)
    assert speeds == {8: table.ghost, **in_the_tunnel, 3: table.ghost}


def test_a_vertical_tunnel_is_slow_too():
    game = start("arcade", "# ###\n#b#P#\n# ###")
    assert percent(game, game.world.ghosts[0]) == 40


def test_a_frightened_ghost_is_slower_still_in_the_tunnel():
    game = start("arcade", "######\n   b  \n######\n#oP.##\n######")
    play_until(game, PowerPelletEaten)
    assert percent(game, game.world.ghosts[0]) == 40


def test_the_tunnel_does_not_slow_pacman():
    game = start("arcade", "#####\n   P \n#####")
    assert percent(game, game.world.pacman) == 80


@pytest.mark.parametrize(
    ("dot", "event", "rest"), [(".", PelletEaten, 1), ("o", PowerPelletEaten, 3)]
)
def test_pacman_stops_one_tick_for_a_dot_and_three_for_a_power_pellet(dot, event, rest):
    game = start("arcade", f"#   {dot}P.#")
    play_until(game, event)
    moving = [tiles_per_second(game, game.world.pacman) > 0 for _ in range(rest + 1)]
    assert moving == [False] * rest + [True]


# At level 1 he covers an eighth of a tile each tick.
CORNER = """
    #######
    ### ###
    ### ###
    #    P#
    #######
"""


def test_pacman_cuts_a_corner_by_moving_on_both_axes():
    game = start("arcade", CORNER)
    ticks_until(game, lambda: position(game.world.pacman) == (3.375, 3))
    path = [(game.step(UP), position(game.world.pacman))[1] for _ in range(4)]
    assert path == [(3.25, 2.875), (3.125, 2.75), (3, 2.625), (3, 2.5)]


def test_pacman_turns_no_more_than_half_a_tile_early():
    game = start("arcade", CORNER)
    ticks_until(game, lambda: position(game.world.pacman)[0] <= 3.5, UP)
    assert position(game.world.pacman) == (3.5, 3)


def test_a_late_turn_slides_back_onto_the_new_line():
    game = start("arcade", CORNER)
    ticks_until(game, lambda: position(game.world.pacman) == (2.75, 3))
    play(game, 2, UP)
    assert position(game.world.pacman) == (3, 2.75)


@pytest.mark.parametrize(("way", "end"), [(DOWN, (3, 3)), (LEFT, (1, 3)), (RIGHT, (5, 3))])
def test_a_change_of_mind_in_a_corner_leaves_pacman_on_a_line(way, end):
    game = start("arcade", CORNER)
    ticks_until(game, lambda: position(game.world.pacman) == (3.375, 3))
    game.step(UP)
    game.run(way, seconds=1)
    assert position(game.world.pacman) == end
