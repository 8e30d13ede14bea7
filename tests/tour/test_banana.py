"""Banana Sleep."""

from collections import Counter

import pytest

from pacman import ItemAppeared, ItemEaten, PowerPelletEaten
from pacman.model.entity import Item
from pacman.state.ghost import Look
from tests.support import (
    LEFT,
    RIGHT,
    SECOND,
    lose_a_life,
    play,
    play_until,
    position,
    spells,
    start,
    states,
    timeline,
    watch,
)


def bananas(game):
    return [tuple(item["tile"]) for item in game.describe()["items"] if item["kind"] == "banana"]


def feed_a_banana(game):
    """Without the 15 s wait, so that a test can choose the moment."""
    game.world.place(Item("banana", game.world.pacman.tile, 100, "banana"))
    play_until(game, ItemEaten, limit=1)


def test_a_banana_appears_every_15_seconds_for_10_one_at_a_time():
    game = start("tour", "#..P.#")
    seen = spells(watch(game, lambda: len(bananas(game)), 45 * SECOND))
    assert seen == [(0, 15 * SECOND), *[(1, 10 * SECOND), (0, 5 * SECOND)] * 2]


def test_a_banana_lies_on_a_random_cleared_tile():
    places = Counter()
    for seed in range(45):
        game = start("tour", "# ...P..#", seed=seed)
        play_until(game, ItemAppeared)
        places.update(bananas(game))
    assert places == pytest.approx({(2, 0): 15, (3, 0): 15, (4, 0): 15}, abs=8)


def test_while_no_coin_is_eaten_a_banana_lies_on_a_bare_tile_within_reach():
    game = start("tour", "#P. .#  #")
    play_until(game, ItemAppeared)
    assert bananas(game) == [(3, 0)]


def test_no_banana_appears_where_there_is_no_room():
    assert start("tour", "#P..#").run(None, seconds=16) == []


def test_eating_the_banana_removes_it_and_puts_all_ghosts_to_sleep_for_4_seconds():
    game = start("tour", "#b#s#P. .#")
    play_until(game, ItemAppeared)
    play_until(game, ItemEaten, RIGHT)
    game.step(LEFT)
    assert (bananas(game), states(game)) == ([], ["asleep"] * 2)
    play(game, 4 * SECOND - 2, LEFT)
    assert states(game) == ["asleep"] * 2
    game.step(LEFT)
    assert states(game) == ["chase"] * 2


def test_a_sleeping_ghost_is_still_harmless_not_edible_and_looks_asleep():
    game = start("tour", "#    b    P#")
    blinky = game.world.ghosts[0]
    feed_a_banana(game)
    bed = position(blinky)
    assert game.run(LEFT, seconds=3) == []
    assert (position(blinky), blinky.look, game.world.pacman.tile) == (bed, Look.ASLEEP, (1, 0))


def test_sleep_stops_the_timer_of_fear():
    game = start("tour", "#b#oP.#")
    play_until(game, PowerPelletEaten)
    play(game, 2 * SECOND - 1)
    feed_a_banana(game)
    expected = [("asleep", 4), ("frightened", 5), ("chase", 1)]
    assert timeline(game, game.world.ghosts[0], seconds=10) == expected


def test_sleep_stops_the_timer_of_a_waiting_ghost():
    game = start("tour", "#b#s#P#")
    play(game, SECOND // 2 - 1)
    feed_a_banana(game)
    expected = [("asleep", 4), ("respawning", 0.5), ("chase", 0.5)]
    assert timeline(game, game.world.ghosts[1], seconds=5) == expected


def test_a_ghost_wakes_to_go_on_the_way_it_was_going():
    game = start("tour", "#P*        b#")
    blinky = game.world.ghosts[0]
    feed_a_banana(game)
    bed = position(blinky)
    play(game, 4 * SECOND + 1)
    assert (blinky.state, blinky.direction) == ("setup", LEFT)
    assert position(blinky) < bed


def test_a_fruit_wakes_sleeping_ghosts_into_fear():
    game = start("tour", "#b#o  P.#")
    feed_a_banana(game)
    play_until(game, PowerPelletEaten)
    assert timeline(game, game.world.ghosts[0], seconds=8) == [("frightened", 7), ("chase", 1)]


def test_a_death_takes_the_banana_away_and_restarts_its_clock():
    game = start("tour", "#..P.#")
    play_until(game, ItemAppeared)
    lose_a_life(game)
    assert set(watch(game, lambda: len(bananas(game)), 15 * SECOND)) == {0}
    assert game.step(None) == [ItemAppeared(kind="banana")]


def test_a_death_ends_the_sleep():
    game = start("tour", "#b#P#")
    feed_a_banana(game)
    lose_a_life(game)
    assert states(game) == ["chase"]
