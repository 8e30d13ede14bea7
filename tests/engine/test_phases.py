"""The pauses round the play, and what a death or a new level puts back."""

import pytest

from pacman import LevelCleared, LifeLost, PowerPelletEaten
from tests.support import (
    LEFT,
    MAZE_MODES,
    RIGHT,
    SECOND,
    classic,
    lose_a_life,
    play,
    play_until,
    position,
    spells,
    start,
    states,
    ticks_until,
    timeline,
    watch,
)

every_mode = pytest.mark.parametrize("mode", MAZE_MODES)
PAUSE = 2 * SECOND


def phases(game, ticks):
    return spells(watch(game, lambda: game.phase, ticks))


def actors(game):
    line = game.describe()
    return line["pacman"], line["ghosts"]


@every_mode
def test_a_game_opens_with_two_seconds_of_ready(mode):
    game = start(mode, "#b#  P#", ready=True)
    assert phases(game, PAUSE + 1) == [("ready", PAUSE), ("playing", 1)]


@every_mode
def test_a_death_takes_two_seconds_and_is_followed_by_ready(mode):
    game = start(mode, "#b   P#")
    play_until(game, LifeLost)
    assert phases(game, 2 * PAUSE + 1) == [("dying", PAUSE), ("ready", PAUSE), ("playing", 1)]


@every_mode
def test_a_cleared_level_takes_two_seconds_and_is_followed_by_ready(mode):
    game = start(mode, "#.P#")
    play_until(game, LevelCleared)
    assert phases(game, 2 * PAUSE + 1) == [("cleared", PAUSE), ("ready", PAUSE), ("playing", 1)]
    assert game.level == 2


def test_game_over_comes_after_the_last_death_has_played_out():
    game = classic("#b   P#", lives=1)
    play_until(game, LifeLost)
    assert phases(game, PAUSE + 1) == [("dying", PAUSE), ("game_over", 1)]


def test_the_win_comes_after_the_last_level_has_played_out():
    game = start("classic", "#.P#", level=2)
    play_until(game, LevelCleared)
    assert phases(game, PAUSE + 1) == [("cleared", PAUSE), ("won", 1)]


def test_a_step_after_the_end_changes_nothing():
    game = classic("#b   P#", lives=1)
    ticks_until(game, lambda: game.phase == "game_over")
    end = game.describe()
    assert (game.step(RIGHT), game.describe()) == ([], end)


@every_mode
@pytest.mark.parametrize(
    ("phase", "drawing"), [("ready", "#b  P  #"), ("dying", "#b  P  #"), ("cleared", "#b    .P#")]
)
def test_nobody_moves_outside_play(mode, phase, drawing):
    game = start(mode, drawing, ready=True)
    ticks_until(game, lambda: game.phase == phase)
    before = actors(game)
    play(game, PAUSE - 1, RIGHT)
    assert actors(game) == before


def test_timers_run_only_while_playing():
    game = start("classic", "#b#P#", ready=True)
    assert timeline(game, game.world.ghosts[0], seconds=10) == [("scatter", 2 + 7), ("chase", 1)]


@every_mode
def test_losing_a_life_puts_the_actors_back(mode):
    game = start(mode, "#  P      b#")
    at_first = actors(game)
    play_until(game, LifeLost, RIGHT)
    ticks_until(game, lambda: game.phase == "ready")
    assert (actors(game), game.lives) == (at_first, 2)


@every_mode
@pytest.mark.scoring
def test_eaten_pellets_stay_eaten_after_a_death(mode):
    game = start(mode, "#b       ..P.#")
    play_until(game, LifeLost)
    ticks_until(game, lambda: game.phase == "playing")
    assert (game.describe()["pellets"], game.score) == (1, 20)


def test_losing_a_life_restarts_the_clock_of_every_ghost():
    game = classic("#b#P#", scatter=2, chase=3)
    play(game, 3 * SECOND)
    lose_a_life(game)
    assert timeline(game, game.world.ghosts[0], seconds=5) == [("scatter", 2), ("chase", 3)]


@every_mode
def test_fright_does_not_survive_a_death(mode):
    game, fresh = start(mode, "#b   #oP.#"), start(mode, "#b   # P.#")
    play_until(game, PowerPelletEaten)
    lose_a_life(game)
    expected = watch(fresh, lambda: actors(fresh), 10 * SECOND)
    assert watch(game, lambda: actors(game), 10 * SECOND) == expected


@every_mode
def test_fright_does_not_survive_a_level(mode):
    game = start(mode, "#b#.oP#")
    ticks_until(game, lambda: game.level == 2)
    assert "frightened" not in states(game)


@pytest.mark.parametrize("mode", ["classic", "arcade"])
def test_a_new_level_brings_back_the_pellets_and_the_actors(mode):
    game = start(mode, "#b  #o.P#")
    ticks_until(game, lambda: game.level == 2, LEFT)
    assert game.describe()["pellets"] == 2
    assert (position(game.world.pacman), position(game.world.ghosts[0])) == ((7, 0), (1, 0))


def test_with_refunded_lives_a_death_costs_none():
    game = classic("#b P#", lives=1)
    game.refund_lost_lives()
    play_until(game, LifeLost)
    play_until(game, LifeLost)
    assert game.lives == 1
