"""End to end: the autopilot clears whole levels through the same input as a person."""

import pytest

from pacman import new_game, parse_map
from pacman.autopilot.pilot import autopilot_for
from pacman.content.maps.generator.generate import generate_text
from pacman.modes.tour import SERIES
from tests.autopilot.flying import clear_level, fly
from tests.support import BUNDLED_MAPS, MAZE_MODES, SECOND, bundled, classic, start


@pytest.mark.parametrize("mode", MAZE_MODES)
@pytest.mark.parametrize("name", BUNDLED_MAPS)
def test_every_bundled_map_is_cleared_in_every_maze_mode(name, mode):
    game = new_game(mode, maze=bundled(name), seed=1)
    events = clear_level(game)
    assert game.world.pellets_left == 0
    assert game.score == sum(event.points for event in events)


@pytest.mark.parametrize("seed", range(20))
def test_the_grid_is_won(seed):
    game = new_game("grid", seed=seed)
    clear_level(game)
    assert game.phase == "won"


def test_one_pilot_follows_the_tour_from_map_to_map():
    game = new_game("tour", seed=1)
    pilot = autopilot_for(game)
    for name in SERIES[:3]:
        clear_level(game, pilot)
        assert game.map_name == name


def test_a_classic_game_is_played_through_to_the_win():
    game = classic(bundled("meadow"), ghost_speed=3)
    pilot = autopilot_for(game)
    clear_level(game, pilot)
    clear_level(game, pilot)
    fly(game, pilot, 3 * SECOND)
    assert game.phase == "won"


def test_a_maze_wider_than_the_view_is_cleared():
    clear_level(start("tour", parse_map(generate_text(70, 15, 1))))


@pytest.mark.parametrize("speed", [1, 11, 16])
def test_it_makes_its_turns_at_any_speed(speed):
    clear_level(classic(bundled("meadow"), pacman_speed=speed, ghost_speed=speed / 2))


@pytest.mark.parametrize("mode", MAZE_MODES)
@pytest.mark.parametrize("drawing", ["#.P  .#", "P.", ".\nP\n.\n.", "P .\n. ."])
def test_maps_that_wrap_onto_themselves_are_cleared(drawing, mode):
    clear_level(start(mode, drawing), limit=2 * SECOND)
