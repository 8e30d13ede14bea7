"""Who waits in the house, and what lets them out."""

import pytest

from pacman import GhostReleased, PowerPelletEaten
from pacman.state.ghost import Look
from tests.arcade.machine import dots_eaten_when, dotted_street, eat_dots
from tests.support import (
    BUNDLED_MAPS,
    LEFT,
    RIGHT,
    SECOND,
    bundled,
    ghost_named,
    lose_a_life,
    play,
    play_until,
    position,
    start,
    states,
    ticks_until,
    timeline,
    watch,
)

CAGES = "#c#i#s#"
"""Against the order in which they leave."""
IN_TURN = ("pinky", "inky", "clyde")


def dots_eaten_at_each_release(game):
    ghosts = [ghost_named(game, name) for name in IN_TURN]
    return [dots_eaten_when(game, lambda g=ghost: g.state != "housed") for ghost in ghosts]


def test_blinky_never_waits():
    assert states(dotted_street("#b#s#i#c#")) == ["scatter", "scatter", "housed", "housed"]


@pytest.mark.parametrize(
    ("level", "dots"), [(1, [0, 30, 30 + 60]), (2, [0, 0, 50]), (3, [0, 0, 0]), (21, [0, 0, 0])]
)
def test_each_leaves_by_its_own_count_and_only_the_first_waiting_counts(level, dots):
    assert dots_eaten_at_each_release(dotted_street(CAGES, level=level)) == dots


def test_the_counts_scale_with_the_size_of_the_map():
    assert dots_eaten_at_each_release(dotted_street(CAGES, dots=122)) == [0, 15, 15 + 30]


@pytest.mark.parametrize("level", [1, 5])
def test_after_a_death_one_shared_count_frees_them_at_7_17_and_32(level):
    game = dotted_street(CAGES, level=level)
    lose_a_life(game)
    assert dots_eaten_at_each_release(game) == [7, 17, 32]


def test_a_new_level_goes_back_to_their_own_counts():
    game = dotted_street(CAGES)
    lose_a_life(game)
    ticks_until(game, lambda: game.level == 2)
    assert dots_eaten_at_each_release(game) == [0, 0, 50]


@pytest.mark.parametrize(("level", "seconds"), [(1, 4), (2, 4), (4, 4), (5, 3), (17, 3), (21, 3)])
def test_when_no_dot_is_eaten_for_a_while_the_next_one_leaves(level, seconds):
    game = start("arcade", f"{CAGES}P{'.' * 244}#", level=level)
    lose_a_life(game)
    ghosts = [ghost_named(game, name) for name in IN_TURN]
    waits = [ticks_until(game, lambda g=ghost: g.state != "housed") for ghost in ghosts]
    assert waits == [seconds * SECOND] * 3


def test_each_dot_starts_that_while_afresh():
    game = dotted_street("#i#")
    eat_dots(game, 10)
    assert ticks_until(game, lambda: states(game) != ["housed"], RIGHT) == 4 * SECOND


def test_on_a_map_with_no_house_they_wait_at_their_starts_harmlessly():
    game = start("arcade", f"#  i  P{'.' * 244}#")
    assert set(watch(game, lambda: position(game.world.ghosts[0]), 3 * SECOND)) == {(3, 0)}
    assert (game.world.pacman.tile, game.lives) == ((1, 0), 3)


def test_a_ghost_released_during_fright_takes_the_rest_of_it_out():
    game = start("arcade", f"#i#oP{'.' * 243}#")
    play_until(game, PowerPelletEaten)
    inky = game.world.ghosts[0]
    assert inky.look == Look.FRIGHTENED
    assert timeline(game, inky, seconds=7) == [("housed", 4), ("frightened", 2), ("scatter", 1)]


def test_a_ghost_released_just_as_fright_ends_is_not_frightened():
    game = start("arcade", f"#i#oP{'.' * 243}#", level=3)  # Fright and the wait both last 4 s.
    lose_a_life(game)
    play_until(game, PowerPelletEaten)
    assert timeline(game, game.world.ghosts[0], seconds=5) == [("housed", 4), ("scatter", 1)]


def test_a_ghost_that_waits_out_the_fright_leaves_as_usual():
    game = start("arcade", f"#i#oP{'.' * 243}#", level=5)
    lose_a_life(game)
    play_until(game, PowerPelletEaten)
    inky = game.world.ghosts[0]
    play(game, 2 * SECOND)
    assert (inky.state, inky.look) == ("housed", Look.NORMAL)
    assert play_until(game, GhostReleased).ghost == "inky"
    assert inky.state == "scatter"


def test_a_ghost_on_its_way_out_of_the_house_does_not_reverse():
    game = start("arcade", "#. Po   -      b#")
    play(game, 10)
    play_until(game, PowerPelletEaten, RIGHT)
    assert (states(game), game.world.ghosts[0].direction) == (["frightened"], LEFT)


@pytest.mark.parametrize("after_a_death", [False, True])
@pytest.mark.parametrize("name", BUNDLED_MAPS)
def test_no_ghost_stays_housed_for_good(name, after_a_death):
    game = start("arcade", bundled(name))
    if after_a_death:
        lose_a_life(game)
    inside = set(game.world.ghosts)
    for _ in range(4 * SECOND * len(inside)):
        game.world.clock.tick()  # Pac-Man is left out, so he neither eats nor dies.
        for ghost in game.world.ghosts:
            ghost.move()
            if ghost.state != "housed" and ghost.tile not in ghost.maze.way_out:
                inside.discard(ghost)
    assert inside == set()
