"""The scatter and chase clock, reversals and fright, measured from play."""

import pytest

from pacman import FrightEnded, PowerPelletEaten
from pacman.state.ghost import Look
from tests.arcade.machine import measured_levels
from tests.support import (
    LEFT,
    RIGHT,
    SECOND,
    lose_a_life,
    play,
    play_until,
    spells,
    start,
    states,
    ticks_until,
    timeline,
    watch,
)

FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0]
CAGED = "#s#oP.#"
RUNWAY = f"#s{' ' * 100}#o    P.#"


@measured_levels
def test_scatter_and_chase_follow_the_schedule_and_then_chase_is_for_good(table):
    game = start("arcade", "#s#P#", level=table.level)
    expected = list(zip(["scatter", "chase"] * 4, [*table.schedule, 60], strict=True))
    assert timeline(game, game.world.ghosts[0], sum(table.schedule) + 60) == expected


def test_one_clock_serves_all_ghosts_however_late_they_are_let_out():
    game = start("arcade", f"#b#i#P{'.' * 244}#")
    ticks_until(game, lambda: states(game) == ["scatter"] * 2)
    ticks_until(game, lambda: "chase" in states(game))
    assert (states(game), game.tick) == (["chase"] * 2, 7 * SECOND)


def test_the_clock_stops_during_fright():
    game = start("arcade", "#s#Po.#")
    play(game, 2 * SECOND)
    play_until(game, PowerPelletEaten, RIGHT)
    scatter_left = (7 * SECOND - game.tick) / SECOND
    seen = timeline(game, game.world.ghosts[0], 6 + scatter_left + 1, LEFT)
    assert seen == [("frightened", 6), ("scatter", scatter_left), ("chase", 1)]


def test_the_clock_stays_stopped_through_a_second_power_pellet():
    game = start("arcade", "#s#o    oP.#")
    play_until(game, PowerPelletEaten)
    scatter_left = 7 * SECOND - game.tick
    play_until(game, PowerPelletEaten)
    assert ticks_until(game, lambda: states(game) == ["scatter"]) == 6 * SECOND
    assert ticks_until(game, lambda: states(game) == ["chase"]) == scatter_left


def test_the_clock_restarts_after_a_death():
    game = start("arcade", "#b#P#")
    play(game, 10 * SECOND)
    lose_a_life(game)
    assert timeline(game, game.world.ghosts[0], seconds=8) == [("scatter", 7), ("chase", 1)]


def test_ghosts_reverse_at_each_switch():
    game = start("arcade", f"#{' ' * 170}b{' ' * 75}#P#")
    blinky = game.world.ghosts[0]
    game.step(None)
    seen = spells(watch(game, lambda: (blinky.state, blinky.direction), 30 * SECOND))
    assert [what for what, _ in seen] == [("scatter", RIGHT), ("chase", LEFT), ("scatter", RIGHT)]


@pytest.mark.parametrize(("level", "state"), [(1, "frightened"), (17, "scatter")])
def test_ghosts_reverse_at_a_power_pellet_even_with_no_fright(level, state):
    game = start("arcade", RUNWAY, level=level)
    play_until(game, PowerPelletEaten)
    assert (states(game), game.world.ghosts[0].direction) == ([state], LEFT)


def test_ghosts_do_not_reverse_when_fright_ends():
    game = start("arcade", RUNWAY)
    play(game, 3 * SECOND)
    assert (states(game), game.world.ghosts[0].direction) == (["frightened"], RIGHT)
    play_until(game, FrightEnded)
    game.step(None)
    assert (states(game), game.world.ghosts[0].direction) == (["scatter"], RIGHT)


@pytest.mark.parametrize(("level", "seconds"), list(enumerate(FRIGHT_SECONDS, 1)))
def test_fright_lasts_as_long_as_the_table_says(level, seconds):
    game = start("arcade", CAGED, level=level)
    play_until(game, PowerPelletEaten)
    assert ticks_until(game, lambda: states(game) == ["scatter"]) == seconds * SECOND


@pytest.mark.parametrize(("level", "flashes"), [(1, 5), (2, 5), (5, 5), (9, 3), (18, 3)])
def test_fright_ends_with_five_flashes_or_three_when_it_lasts_one_second(level, flashes):
    game = start("arcade", CAGED, level=level)
    play_until(game, PowerPelletEaten)
    looks = spells(watch(game, lambda: game.world.ghosts[0].look, 7 * SECOND))
    assert [look for look, _ in looks].count(Look.FLASH_ON) == flashes


def test_three_flashes_share_a_fright_of_one_second_evenly():
    game = start("arcade", CAGED, level=9)
    play_until(game, PowerPelletEaten)
    looks = spells(watch(game, lambda: game.world.ghosts[0].look, SECOND))
    assert looks == [(Look.FLASH_OFF, 10), (Look.FLASH_ON, 10)] * 3


def test_levels_go_on_without_end():
    game = start("arcade", "#.P#", level=255)
    ticks_until(game, lambda: game.level == 258)
    assert game.phase == "ready"
