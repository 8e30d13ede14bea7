"""The mode's three goals and three medals."""

import pytest

from pacman import GhostEaten, LevelCleared, PowerPelletEaten, Regrown, new_game
from tests.garden.plots import catch, garden, rush
from tests.support import (
    CRAWL,
    LEFT,
    RIGHT,
    SECOND,
    lose_a_life,
    only,
    play,
    play_until,
    ticks_until,
    tiles_per_second,
)

WALK = "#." + " " * 7 + "P#"
"""The dewdrop's tile is 7.5 tiles away: one second, or a tick more."""


def ending(game):
    ticks_until(game, lambda: game.over)
    line = game.describe()
    return line["phase"], line["level"], line["medals"]


@pytest.mark.parametrize(
    ("keys", "medals"),
    [
        ({"par": 1.1}, ["finished", "unharmed", "par"]),
        ({"par": 0.9}, ["finished", "unharmed"]),
        ({}, ["finished", "unharmed"]),
    ],
)
def test_a_game_is_one_level_and_its_last_line_has_the_medals(keys, medals):
    game = garden(WALK, **keys)
    assert "medals" not in game.describe()
    assert ending(game) == ("won", 1, medals)


def test_a_lost_life_costs_its_medal_but_the_pauses_cost_no_time():
    game = garden(WALK, par=1.1)
    lose_a_life(game)
    assert ending(game) == ("won", 1, ["finished", "par"])


def test_a_lost_game_has_no_medal():
    assert ending(garden("#b P.#", lives=1, par=99)) == ("game_over", 1, [])


def test_without_a_config_it_plays_that_level_of_the_bundled_pack():
    game = new_game("garden", level=2)
    assert (game.level, bool(game.rules.name)) == (2, True)


def test_catch_is_won_by_hunters_alone_and_its_moonflower_grows_back():
    game = garden("#b oP#", goal=catch(2), figures={"ghost_speed": CRAWL, "frightened": 1})
    play_until(game, PowerPelletEaten)
    taken = game.tick
    play_until(game, GhostEaten)
    assert (game.phase, game.describe()["goal"]) == (
        "playing",
        {"type": "catch", "done": 1, "of": 2},
    )
    play_until(game, Regrown, RIGHT)
    assert game.tick - taken == 4 * SECOND + 1
    play_until(game, LevelCleared, LEFT)
    assert game.caught == 2


@pytest.mark.parametrize(("par", "met"), [(20, True), (21, False)])
def test_rush_ends_with_the_time_through_a_lost_life_and_its_par_is_points(par, met):
    game = garden("#..P     #", goal=rush(3), par=par)
    play(game, SECOND)
    lose_a_life(game)
    assert ticks_until(game, lambda: game.phase == "cleared") == 2 * SECOND
    assert ("par" in game.medals) == met


def test_dew_grows_back_only_in_the_half_that_pip_has_left_for_two_seconds():
    game = garden("#o..P  ..#", goal=rush(60))
    assert not only(Regrown, play(game, 4 * SECOND))
    ticks_until(game, lambda: game.world.pacman.tile.x >= 5, RIGHT)
    assert ticks_until(game, lambda: only(Regrown, game.events)) == 2 * SECOND
    assert (game.view().pellets, game.view().power_pellets) == ({(2, 0), (3, 0)}, set())


def test_each_ten_dewdrops_in_a_chain_add_5_percent_up_to_25_until_it_breaks():
    game = garden("#" + " " * 20 + "." * 70 + "P#", goal=rush(60))
    pip, speeds = game.world.pacman, []
    for x in 82, 81, 71, 41, 21, 5:
        ticks_until(game, lambda: pip.tile.x == x)  # noqa: B023
        speeds.append(round(tiles_per_second(game, pip) / 7.5, 2))
    assert speeds == [1, 1.05, 1.1, 1.25, 1.25, 1]
