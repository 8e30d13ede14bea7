"""The two modes that take turns while nothing disturbs a ghost."""

import pytest

from pacman import GhostEaten, LifeLost
from pacman.modes.classic import ClassicLevel
from tests.support import (
    LEFT,
    SECOND,
    classic,
    ghost_named,
    play,
    play_until,
    states,
    ticks_until,
    tiles_per_second,
    timeline,
    watch,
)

CAGED = "#b#P#"


def test_ghosts_start_in_scatter():
    assert states(classic("#bsic P#")) == ["scatter"] * 4


def test_scatter_and_chase_take_turns_for_as_long_as_the_config_says():
    game = classic(CAGED, scatter=2, chase=3.5)
    assert timeline(game, game.world.ghosts[0], seconds=11) == [("scatter", 2), ("chase", 3.5)] * 2


@pytest.mark.parametrize(("skipped", "other"), [("scatter", "chase"), ("chase", "scatter")])
def test_a_mode_of_length_0_is_skipped(skipped, other):
    game = classic(CAGED, **{skipped: 0, other: 1})
    assert timeline(game, game.world.ghosts[0], seconds=3) == [(other, 3)]


def test_scatter_and_chase_cannot_both_be_skipped():
    # A config is checked when it is read, but a replay brings its figures straight to the engine.
    speeds = 1, 1, 1, 1
    with pytest.raises(ValueError, match="cannot both be 0"):
        ClassicLevel(*speeds, scatter_ticks=0, chase_ticks=0, frightened_ticks=1)


def test_each_mode_has_its_own_speed():
    game = classic("#b          #P#", scatter=0.5, scatter_speed=2, chase_speed=3.2)
    blinky = game.world.ghosts[0]
    assert tiles_per_second(game, blinky) == 3.75  # 2 px x 30 a second, at 16 px to a tile
    ticks_until(game, lambda: blinky.state == "chase")
    assert tiles_per_second(game, blinky) == 6


def test_each_ghost_has_its_own_timer():
    game = classic("#s#   b oP.#", scatter=1, chase=1, frightened=0.5, frightened_speed=1)
    play_until(game, GhostEaten)
    ticks_until(game, lambda: ghost_named(game, "pinky").state == "chase")
    assert ghost_named(game, "blinky").state == "scatter"


def test_no_change_of_mode_reverses_a_ghost():
    # Both his corner and Pac-Man are behind him, and he walks on regardless.
    game = classic(f"#{' ' * 30}b#   oP.#", scatter=0.25, chase=0.25, frightened=0.5)
    blinky = game.world.ghosts[0]
    play(game, 1)
    seen = watch(game, lambda: (blinky.state, blinky.direction), 3 * SECOND)
    assert set(seen) == {("scatter", LEFT), ("frightened", LEFT), ("chase", LEFT)}


@pytest.mark.parametrize(("state", "scatter"), [("scatter", 7), ("chase", 0)])
def test_a_ghost_in_scatter_or_chase_kills(state, scatter):
    game = classic("#b   P#", scatter=scatter)
    assert play_until(game, LifeLost) == LifeLost(ghost="blinky")
    assert (states(game), game.lives) == ([state], 2)


def test_no_ghost_waits_at_the_start():
    game = classic("#b #s #i #c #P#")
    assert [tiles_per_second(game, ghost) for ghost in game.world.ghosts] == [7.5] * 4


def test_tunnels_do_not_slow_ghosts():
    game = classic("""
        ###P###
        #######
           b
        #######
    """)
    assert tiles_per_second(game, game.world.ghosts[0]) == 7.5
