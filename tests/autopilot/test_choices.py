"""What the autopilot does in one situation."""

from dataclasses import replace
from itertools import pairwise

import pytest

from pacman import GhostEaten, PelletEaten, Tile, new_game
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import SKILLS
from pacman.model.entity import Item
from tests.autopilot.flying import clear_level, deaths_in, fly
from tests.support import DOWN, LEFT, RIGHT, SECOND, classic, only, start


def first_choice(game):
    return autopilot_for(game).steer()


@pytest.mark.parametrize(("row", "way"), [("#. P  .#", LEFT), ("#.  P .#", RIGHT)])
def test_it_goes_for_the_nearest_pellet(row, way):
    assert first_choice(classic(f"########\n{row}\n########")) is way


def test_it_takes_a_tunnel_that_is_shorter():
    assert first_choice(classic("#########\n.      P \n#########")) is RIGHT


def test_it_does_not_count_on_a_door():
    game = classic("""
        #####
        #.-P#
        # # #
        #   #
        #####
    """)
    assert first_choice(game) is DOWN


def test_it_leaves_a_pellet_that_a_ghost_would_reach_first():
    ring = """
        #############
        #b .  P     #
        # ######### #
        #          .#
        #############
    """
    assert first_choice(classic(ring.replace("b", " "))) is LEFT
    game = classic(ring)
    events = clear_level(game)
    assert (only(PelletEaten, events)[0].tile, deaths_in(events)) == ((11, 3), 0)


def test_it_stays_out_of_a_dead_end_while_a_ghost_could_shut_it():
    game = classic(
        """
        ###############
        #b      P     #
        # ##### # ### #
        # ##### #     #
        # #####.##### #
        # ########### #
        #            .#
        ###############
        """,
        scatter=0,
        ghost_speed=3.5,
    )
    assert deaths_in(clear_level(game)) == 0


def test_when_cornered_it_runs_for_the_power_pellet_and_eats_the_ghost():
    game = classic("##############\n#o  P.  b   .#\n##############", scatter=0)
    events = clear_level(game)
    assert (deaths_in(events), len(only(GhostEaten, events))) == (0, 1)


def test_it_turns_aside_for_an_item():
    game = start("tour", "##########\n#.P      #\n##########")
    game.world.place(Item("banana", Tile(7, 1), 100, "banana"))
    clear_level(game)
    assert game.score == 110


@pytest.mark.parametrize("mode", ["classic", "arcade"])
def test_it_finds_a_pellet_far_out_of_view_by_a_way_that_first_leads_away(mode):
    length = 150
    rows = ["#" * length, "#P".ljust(length - 1) + "#", "#" * (length - 2) + " #"]
    rows += ["#.".ljust(length - 1) + "#", "#" * length]
    shortest_walk = 2 * length * 8
    clear_level(start(mode, "\n".join(rows)), limit=shortest_walk + 2 * SECOND)


def test_it_takes_a_risk_in_the_end_rather_than_circle_for_ever():
    game = classic(
        """
        ##############
        #P    ########
        # ###      ..#
        #b    ########
        ##############
        """,
        scatter=0,
        ghost_speed=3,
    )
    pilot = autopilot_for(game)
    fly(game, pilot, 4 * SECOND)
    assert game.score == 0
    fly(game, pilot, 40 * SECOND)
    assert game.score > 0


@pytest.mark.parametrize("drawing", ["###\n#P#\n###", "P", "#####\n#P b#\n#####"])
def test_with_nothing_to_eat_it_plays_on(drawing):
    game = classic(drawing)
    fly(game, autopilot_for(game), 2 * SECOND)
    assert game.tick == 2 * SECOND


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_on_the_grid_it_steps_a_few_times_a_second(skill):
    game = new_game("grid", seed=1)
    inputs = fly(game, autopilot_for(game, skill), 2 * SECOND)
    releases = [tick for tick, direction in enumerate(inputs) if direction]
    assert len(releases) >= 4
    assert min(later - earlier for earlier, later in pairwise(releases)) >= SECOND / 6


def test_on_the_grid_it_walks_round_a_ghost():
    game = new_game("grid", seed=1)
    game.world.items = (replace(game.world.items[0], tile=Tile(4, 0)),)
    game.world.ghosts[0].tile = Tile(2, 0)
    assert next(filter(None, fly(game, autopilot_for(game), SECOND))) is DOWN
