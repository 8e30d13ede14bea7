"""The run through the maps."""

import pytest

from pacman import LevelCleared, LifeLost, new_game
from pacman.modes.tour import SERIES
from tests.support import LEFT, RIGHT, bundled, only, start, ticks_until


def maps_of_the_next_levels(game, count):
    names = []
    for _ in range(count):
        game.bus.publish(LevelCleared())
        ticks_until(game, lambda: game.phase == "ready")
        names.append(game.describe()["map"])
    return names


def test_the_tour_begins_on_the_first_of_five_maps():
    assert len(set(SERIES)) == 5
    assert new_game("tour").describe()["map"] == SERIES[0]


@pytest.mark.parametrize("first", range(5))
def test_each_level_moves_on_to_the_next_map_round_and_round(first):
    game = start("tour", bundled(SERIES[first]))
    expected = [SERIES[(first + later) % 5] for later in range(1, 12)]
    assert maps_of_the_next_levels(game, 11) == expected
    assert game.level == 12


def test_after_a_map_from_outside_the_series_comes_the_series_first():
    assert maps_of_the_next_levels(start("tour", "#.P#"), 6) == [*SERIES, SERIES[0]]


@pytest.mark.parametrize("drawing", ["#.Po#", "#oP.#", "#.P*#"])
def test_a_level_is_cleared_when_coins_and_fruit_are_gone(drawing):
    game = start("tour", drawing)
    assert only(LevelCleared, game.run(LEFT, seconds=1)) == []
    assert only(LevelCleared, game.run(RIGHT, seconds=1)) == [LevelCleared()]


def test_the_third_death_ends_the_tour():
    game = start("tour", "#b P#")
    assert len(only(LifeLost, game.run(LEFT, seconds=20))) == 3
    assert game.phase == "game_over"


def test_score_and_lives_carry_over_to_the_next_map():
    game = start("tour", "#b   P .#")
    ticks_until(game, lambda: game.lives == 2)
    ticks_until(game, lambda: game.level == 2, RIGHT)
    assert (game.lives, game.score) == (2, 10)
