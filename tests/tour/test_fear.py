"""What a fruit does."""

import pytest

from pacman import GhostEaten, PowerPelletEaten
from tests.support import (
    LEFT,
    RIGHT,
    SECOND,
    play,
    play_until,
    position,
    start,
    states,
    tiles_per_second,
    timeline,
)


def afraid(drawing, **options):
    game = start("tour", drawing, **options)
    play_until(game, PowerPelletEaten)
    return game


def test_a_fruit_turns_ghosts_round_and_slows_them_to_two_thirds():
    game = start("tour", "#b     #o  P.#")
    blinky = game.world.ghosts[0]
    play(game, 10)
    assert blinky.direction == RIGHT
    play_until(game, PowerPelletEaten)
    assert (blinky.state, blinky.direction) == ("frightened", LEFT)
    assert tiles_per_second(game, blinky) == pytest.approx(7 * 0.75 * 2 / 3)


def test_a_fruit_frightens_waiting_ghosts_too():
    assert states(afraid("#b#s#i#oP.#")) == ["frightened"] * 3


@pytest.mark.parametrize("seed", range(5))
def test_fear_targeting_takes_the_exit_furthest_by_manhattan_distance(seed):
    # Pinky is still waiting when the fruit is eaten, so every exit is open to him. In a straight
    # line down is furthest. By rows plus columns it ties with left, which wins.
    crossroads = """
        ########
        ####oP.#
        ########
        #b# ####
        ## s ###
        ### ####
        ########
    """
    game = afraid(crossroads, seed=seed)
    game.step(None)
    assert game.world.ghosts[1].direction == LEFT


@pytest.mark.parametrize(("level", "seconds"), [(1, 7), (2, 6.5), (10, 2.5), (11, 2), (40, 2)])
def test_fear_is_shorter_each_level_and_ends_in_chase(level, seconds):
    game = afraid("#b#oP.#", level=level)
    expected = [("frightened", seconds), ("chase", 1)]
    assert timeline(game, game.world.ghosts[0], seconds + 1) == expected


def test_fear_that_breaks_into_setup_ends_in_chase_too():
    game = start("tour", f"#oP*{' ' * 20}b{' ' * 20}#")
    assert states(game) == ["setup"]
    play_until(game, PowerPelletEaten)
    play(game, 7 * SECOND)
    assert states(game) == ["chase"]


def test_another_fruit_starts_fear_afresh():
    game = afraid("#b#o    oP.#")
    play_until(game, PowerPelletEaten)
    assert timeline(game, game.world.ghosts[0], seconds=8) == [("frightened", 7), ("chase", 1)]


def test_an_eaten_ghost_waits_one_second_at_its_start_and_does_setup_again():
    game = afraid("#*       b  oP#")
    blinky = game.world.ghosts[0]
    play_until(game, GhostEaten)
    assert position(blinky) == (9, 0)
    assert timeline(game, blinky, seconds=1.5) == [("respawning", 1), ("setup", 0.5)]
