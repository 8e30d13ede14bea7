"""The autopilot in the garden, and what it and a bot can see in the dark."""

import pickle

import pytest

from pacman import Tile, TileEntered
from pacman.autopilot.pilot import autopilot_for
from pacman.autopilot.skill import SKILLS
from tests.autopilot.flying import clear_level, fly
from tests.garden.plots import catch, garden, rush
from tests.support import CRAWL, LEFT, SECOND, only, play

every_skill = pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
YARD = """
    ###############
    #k.x.>...5#5..#
    #.###.###.#.#.#
    #.~..P..<.#..k#
    ##+############
    ##...##########
    ###############
"""
ARENA = """
    ###########
    #o...b...o#
    #.###.###.#
    #....P....#
    ###########
"""


@every_skill
@pytest.mark.parametrize("dark", [False, True])
def test_it_finds_the_seeds_and_all_the_dew_through_every_kind_of_tile(skill, dark):
    game = garden(YARD, dark=dark)
    events = clear_level(game, autopilot_for(game, skill), limit=30 * SECOND)
    assert "log" in {event.kind for event in only(TileEntered, events)}


@every_skill
def test_it_hunts_in_catch(skill):
    game = garden(ARENA, goal=catch(5), figures={"ghost_speed": 2})
    clear_level(game, autopilot_for(game, skill), limit=40 * SECOND)
    assert game.tally.caught == 5


@every_skill
def test_in_rush_it_takes_the_longer_chain_and_makes_room_for_regrowth(skill):
    for seed in range(4):
        game = garden("# .P.....            #", goal=rush(12), seed=seed)
        pilot = autopilot_for(game, skill)
        fly(game, pilot, 45)
        assert game.score == 50
    clear_level(game, pilot)
    assert game.score > 120


@every_skill
def test_what_lies_in_the_dark_does_not_sway_it(skill):
    def first_inputs(row, dark):
        game = garden(f"{'#' * 21}\n{row}\n{'#' * 21}", dark=dark)
        return fly(game, autopilot_for(game, skill), 10)

    left, right = "#    .    P        .#", "#.        P    .    #"
    assert first_inputs(left, dark=False) != first_inputs(right, dark=False)
    assert first_inputs(left, dark=True) == first_inputs(right, dark=True)


def test_in_the_dark_it_learns_that_an_open_edge_leads_into_a_hedge():
    clear_level(garden("############\nP         .#\n############", dark=True), limit=5 * SECOND)


@pytest.mark.parametrize("dark", [False, True])
def test_it_takes_a_log_whose_far_end_is_out_of_view(dark):
    wall = "#" * 130
    game = garden(f"{wall}\n#P.  5{'#' * 60}5  .{'#' * 60}\n{wall}", dark=dark)
    clear_level(game, limit=8 * SECOND)


def test_a_view_has_only_the_lantern_the_lit_hedge_and_glints():
    game = garden("#.s  .       ..P..o#", dark=True, figures={"ghost_speed": CRAWL})
    view = game.view()
    assert view.visible == {(x, 0) for x in range(12, 19)}
    assert (view.walls, view.power_pellets, len(view.pellets)) == (set(), {(18, 0)}, 4)
    assert view.distance(Tile(15, 0), Tile(5, 0)) is None
    assert (view.ghosts[0].tile, view.ghosts[0].name) == ((2, 0), "ghost")
    assert pickle.loads(pickle.dumps(view)).pellets == view.pellets
    play(game, SECOND, LEFT)
    assert game.world.pacman.tile == (8, 0)
    assert game.view().visible == {(x, 0) for x in range(5, 16)}


def test_in_the_light_a_view_has_every_tile():
    assert len(garden("#.P#").view().visible) == 4
