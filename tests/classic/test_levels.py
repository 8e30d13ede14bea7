"""Lives, levels and the two endings, all as the config gives them."""

import pytest

from pacman import LevelCleared, LifeLost, new_game, parse_config
from tests.support import (
    LEFT,
    RIGHT,
    bundled,
    classic,
    config_of,
    level_of,
    only,
    play,
    play_until,
    position,
    start,
    ticks_until,
    tiles_per_second,
    timeline,
)


def test_a_speed_of_3_is_three_32nds_of_a_tile_each_tick():
    game = classic("#     P#", pacman_speed=3)
    play(game, 32)
    assert position(game.world.pacman) == (3, 0)


def test_the_slowest_speed_still_moves():
    game = classic("# P#", pacman_speed=1e-9)
    assert 0 < tiles_per_second(game, game.world.pacman) < 0.001


def test_eating_does_not_slow_pacman():
    game = classic("#.o.o.P.#")
    play(game, 32)
    assert position(game.world.pacman) == (2, 0)


@pytest.mark.parametrize("drawing", ["#.Po#", "#oP.#"])
def test_a_level_is_cleared_only_when_pellets_and_power_pellets_are_gone(drawing):
    game = classic(drawing)
    assert only(LevelCleared, game.run(LEFT, seconds=1)) == []
    assert only(LevelCleared, game.run(RIGHT, seconds=1)) == [LevelCleared()]


def test_each_level_has_its_own_figures():
    second = level_of(pacman_speed=8, ghost_speed=2, scatter=1.5)
    game = start("classic", "#b     #.      P#", config=config_of(level_of(), second))
    ticks_until(game, lambda: game.level == 2 and game.phase == "playing")
    blinky, beginning = game.world.ghosts[0], game.snapshot()
    assert tiles_per_second(game, game.world.pacman) == 15
    assert tiles_per_second(game, blinky) == 3.75
    game.restore(beginning)
    assert timeline(game, blinky, seconds=2, direction=RIGHT)[0] == ("scatter", 1.5)


def test_a_game_may_start_at_a_later_level():
    config = config_of(level_of(), level_of(pacman_speed=8), level_of())
    game = start("classic", "#  P#", config=config, level=2)
    assert (game.level, tiles_per_second(game, game.world.pacman)) == (2, 15)


@pytest.mark.parametrize("levels", [1, 3])
def test_clearing_the_last_level_wins(levels):
    game = start("classic", "#.P#", config=config_of(*[level_of()] * levels))
    assert len(only(LevelCleared, game.run(LEFT, seconds=20))) == levels
    assert (game.phase, game.level) == ("won", levels)


@pytest.mark.parametrize("lives", [1, 4])
def test_losing_the_last_life_is_game_over(lives):
    game = classic("#b P#", lives=lives)
    assert len(only(LifeLost, game.run(LEFT, seconds=25))) == lives
    assert (game.phase, game.lives) == ("game_over", 0)


def test_lives_carry_over_to_the_next_level():
    game = classic("#b   P.#")
    play_until(game, LifeLost)
    ticks_until(game, lambda: game.level == 2, RIGHT)
    assert game.lives == 2


def test_the_config_names_the_map():
    config = parse_config(
        {"map": "meadow", "numLives": 1, "levels": [{"levelNo": 1, **level_of()}]}
    )
    assert new_game(config=config).describe()["map"] == "meadow"


def test_a_chosen_map_overrides_the_one_in_the_config():
    game = new_game(config=config_of(level_of(), map="meadow"), maze=bundled("temple"))
    assert game.describe()["map"] == "temple"


def test_a_config_that_names_no_map_plays_new_map():
    assert new_game(config=config_of(level_of())).describe()["map"] == "new-map"


def test_no_level_is_dark():
    assert not classic("#b#          P#").world.dark
