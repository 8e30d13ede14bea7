"""What a power pellet does."""

from collections import Counter

import pytest

from pacman import FrightEnded, GhostEaten, LifeLost, PowerPelletEaten
from pacman.state.ghost import Look
from tests.support import (
    CRAWL,
    DOWN,
    LEFT,
    RIGHT,
    SECOND,
    TICKS_PER_TILE,
    UP,
    classic,
    ghost_named,
    only,
    play,
    play_until,
    position,
    states,
    ticks_until,
    tiles_per_second,
    timeline,
)


def frightened(drawing, **figures):
    """A game at the end of the tick in which Pac-Man eats his first power pellet."""
    game = classic(drawing, **figures)
    play_until(game, PowerPelletEaten)
    return game


def test_a_power_pellet_disappears_when_eaten():
    game = frightened("#oP.#")
    assert list(game.world.pellets.tiles()) == [(3, 0)]


@pytest.mark.parametrize("scatter", [7, 0], ids=["from scatter", "from chase"])
def test_a_power_pellet_frightens_every_ghost(scatter):
    assert states(frightened("#b#s#i#c#oP.#", scatter=scatter)) == ["frightened"] * 4


def test_a_plain_pellet_frightens_nobody():
    game = classic("#b#.P.#")
    assert timeline(game, game.world.ghosts[0], seconds=1) == [("scatter", 1)]


def test_fright_lasts_its_mode_length_and_ends_in_a_fresh_scatter():
    game = frightened("#b#o          P.#", scatter=1, chase=2, frightened=2.5)
    expected = [("frightened", 2.5), ("scatter", 1), ("chase", 2)]
    assert timeline(game, game.world.ghosts[0], seconds=5.5) == expected


def test_the_end_of_fright_is_announced_once():
    game = frightened("#b#oP.#", frightened=2)
    assert play(game, 2 * SECOND - 1) == []
    assert game.step(None) == [FrightEnded()]
    assert play(game, 5 * SECOND) == []


@pytest.mark.scoring
def test_a_fright_of_length_0_only_scores():
    game = frightened("#b#o   P.#", scatter=1, frightened=0)
    ticks_until(game, lambda: states(game) != ["scatter"])
    assert (states(game), game.tick, game.score) == (["chase"], SECOND, 50)


def test_frightened_ghosts_move_at_the_frightened_speed_until_it_ends():
    game = frightened("#b          #oP.#", frightened=1, frightened_speed=1.6)
    blinky = game.world.ghosts[0]
    assert tiles_per_second(game, blinky) == 3
    play_until(game, FrightEnded)
    assert tiles_per_second(game, blinky) == 7.5


def test_a_frightened_ghost_changes_its_sprite():
    assert frightened("#b#oP.#").world.ghosts[0].look == Look.FRIGHTENED


@pytest.mark.targeting
def test_a_frightened_ghost_has_no_target():
    assert frightened("#b#oP.#").world.ghosts[0].target is None


@pytest.mark.targeting
def test_a_frightened_ghost_takes_a_random_exit_but_never_the_way_back():
    crossroads = """
        #########
        ### #oP.#
        #b   ####
        ### #####
        #########
    """
    taken = Counter()
    for seed in range(300):
        game = classic(crossroads, seed=seed)
        play(game, 2 * TICKS_PER_TILE + 1)
        taken[game.world.ghosts[0].direction] += 1
    assert taken == pytest.approx({UP: 100, DOWN: 100, RIGHT: 100}, abs=25)


def test_a_frightened_ghost_is_eaten_and_does_not_kill():
    game = classic("#b   oP.#")
    events = game.run(LEFT, seconds=1)
    assert (len(only(GhostEaten, events)), only(LifeLost, events)) == (1, [])


def test_play_does_not_freeze_when_a_ghost_is_eaten():
    game = classic("#   b oP.#", ghost_speed=CRAWL)
    play_until(game, GhostEaten)
    assert tiles_per_second(game, game.world.pacman) == 7.5


def test_a_ghost_kills_again_when_the_fright_is_over():
    game = frightened("#b        oP.#", ghost_speed=CRAWL, frightened=0.5)
    assert game.run(LEFT, seconds=2) == [FrightEnded(), LifeLost(ghost="blinky")]


# Blinky comes down to meet Pac-Man, who then runs on to the left, out of the way.
AMBUSH = """
    ################
    #s########b#####
    ########## #####
    #            oP#
    #.##############
    ################
"""


def blinky_eaten(drawing=AMBUSH, **figures):
    game = classic(drawing, frightened_speed=3, **figures)
    blinky = ghost_named(game, "blinky")
    for _ in range(3 * TICKS_PER_TILE):
        assert not only(GhostEaten, game.step(None))
    play_until(game, GhostEaten)
    return game, blinky


def test_an_eaten_ghost_is_at_its_start_at_once_in_its_standard_sprite():
    _, blinky = blinky_eaten()
    assert (position(blinky), blinky.look) == ((10, 1), Look.NORMAL)


def test_an_eaten_ghost_stands_still_for_exactly_one_second():
    game, blinky = blinky_eaten()
    play(game, SECOND)
    assert position(blinky) == (10, 1)
    assert tiles_per_second(game, blinky) == 7.5


def test_an_eaten_ghost_moves_on_in_a_fresh_scatter():
    game, blinky = blinky_eaten(scatter=0.5)
    expected = [("respawning", 1), ("scatter", 0.5), ("chase", 0.25)]
    assert timeline(game, blinky, seconds=1.75) == expected


def test_the_other_ghosts_stay_frightened_when_one_is_eaten():
    game, _ = blinky_eaten()
    play(game, SECOND)
    assert states(game) == ["frightened", "scatter"]


def test_a_waiting_ghost_is_harmless_and_not_edible():
    game = classic("#b oP.#", ghost_speed=CRAWL)
    play_until(game, GhostEaten)
    assert play(game, SECOND - 1) == []
    assert game.world.pacman.tile == game.world.ghosts[0].tile


def test_a_respawned_ghost_kills_while_the_others_are_still_frightened():
    game = classic("#s#b oP.#", ghost_speed=CRAWL)
    play_until(game, GhostEaten)
    assert play(game, SECOND) == [LifeLost(ghost="blinky")]
    assert ghost_named(game, "pinky").state == "frightened"


@pytest.mark.targeting
def test_a_respawned_ghost_may_take_any_exit_again():
    game = classic("#       b  oP.#", scatter=0, chase_speed=8)
    blinky = game.world.ghosts[0]
    play_until(game, GhostEaten)
    assert game.world.pacman.tile.x > blinky.tile.x  # So it was walking to the right.
    play(game, SECOND + 1)
    assert position(blinky) == (7.75, 0)


# Blinky never leaves his tile, and Pac-Man runs through him and far beyond.
RUN_THROUGH = "#            b oP.#"


def test_when_fright_ends_a_ghost_eaten_earlier_starts_a_fresh_scatter_too():
    game = frightened(RUN_THROUGH, ghost_speed=CRAWL, scatter=1, frightened=3)
    play(game, 3 * SECOND - 1)
    assert states(game) == ["chase"]
    play(game, 1)
    assert timeline(game, game.world.ghosts[0], seconds=2) == [("scatter", 1), ("chase", 1)]


def test_when_fright_ends_a_waiting_ghost_finishes_its_wait_first():
    game = classic(RUN_THROUGH, ghost_speed=CRAWL, scatter=1, frightened=0.5)
    play_until(game, GhostEaten)
    expected = [("respawning", 1), ("scatter", 1), ("chase", 1)]
    assert timeline(game, game.world.ghosts[0], seconds=3) == expected


def test_another_power_pellet_restarts_the_period():
    game = frightened("#b#o   oP.#", frightened=2)
    play_until(game, PowerPelletEaten)
    assert timeline(game, game.world.ghosts[0], seconds=3) == [("frightened", 2), ("scatter", 1)]


@pytest.mark.parametrize("ticks_to_spare", [1, 0])
def test_a_power_pellet_at_the_last_moment_gives_exactly_one_full_period(ticks_to_spare):
    period = (4 * TICKS_PER_TILE + ticks_to_spare) / SECOND
    game = frightened("#b#o   oP.#", frightened=period)
    play_until(game, PowerPelletEaten)
    assert timeline(game, game.world.ghosts[0], seconds=2)[0] == ("frightened", period)


def test_another_power_pellet_frightens_a_respawned_ghost():
    game = frightened("#o           b oP.#", ghost_speed=CRAWL)
    ticks_until(game, lambda: states(game) == ["scatter"])
    play_until(game, PowerPelletEaten)
    assert timeline(game, game.world.ghosts[0], seconds=6) == [("frightened", 5), ("scatter", 1)]


def test_another_power_pellet_cuts_a_wait_short():
    game = frightened("#o  b oP.#", ghost_speed=CRAWL)
    ticks_until(game, lambda: states(game) == ["respawning"])
    play_until(game, PowerPelletEaten, limit=SECOND // 2)
    assert timeline(game, game.world.ghosts[0], seconds=6) == [("frightened", 5), ("scatter", 1)]
