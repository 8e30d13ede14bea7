"""Each charm does what its sentence says."""

import pytest

from pacman import Flashed, GhostEaten, PelletEaten, PowerPelletEaten, WayOpened, new_game
from pacman.modes.night.charms.roster import CHARMS
from pacman.ui.theme.theme import own_manifest
from soak.night import soak
from tests.night.yard import LANE, night
from tests.support import (
    LEFT,
    RIGHT,
    SECOND,
    only,
    play,
    play_until,
    states,
    ticks_until,
    tiles_per_second,
)


def lane(middle):
    return "\n".join(["#" * (len(middle) + 2), f"#{middle}#", "#" * (len(middle) + 2)])


CROWD = lane("..P" + "." * 20 + "b b    b" + "." * 20)
LONG = lane("P" + "." * 120)


def flashed(*charms):
    game = night(CROWD, charms=charms, drops=5)
    play_until(game, Flashed, RIGHT)
    return game


def test_there_are_at_least_18_and_each_has_a_name_a_sentence_and_a_picture():
    assert len(CHARMS) >= 18
    for table in "names", "notes", "clips":
        assert {f"charm.{id}" for id in CHARMS} <= own_manifest()[table].keys()


@pytest.mark.parametrize(("charms", "dazzled"), [((), 1), (["sunburst"], 2), (["short_wick"], 0)])
def test_how_far_the_flash_reaches(charms, dazzled):
    assert states(flashed(*charms)).count("frightened") == dazzled


def test_slow_ember_dazzles_for_six_seconds():
    assert flashed("slow_ember").world.ghosts[1].timer.left == 6 * SECOND


def test_twin_wick_leaves_a_second_flash_and_nectar_begins_the_next():
    assert [flashed(*it).lantern_share for it in ([], ["twin_wick"], ["nectar"])] == [0, 1, 0.2]


def test_lullaby_puts_the_fallen_to_sleep():
    game = flashed("lullaby")
    play(game, 5 * SECOND, LEFT)
    assert states(game)[0] == "asleep"


def test_skittles_fells_those_in_the_way():
    assert len(only(GhostEaten, play(flashed("skittles"), SECOND // 2, LEFT))) == 2


def test_afterglow_draws_the_hunters_to_where_she_flashed():
    game = flashed("afterglow")
    where = game.world.pacman.tile
    play(game, 20, LEFT)
    assert game.world.ghosts[2].target == where != game.world.pacman.tile


@pytest.mark.parametrize(
    ("charm", "way", "percent"),
    [
        ("tailwind", RIGHT, 100),
        ("tailwind", LEFT, 130),
        ("dew_rush", RIGHT, 120),
        ("wisp", RIGHT, 115),
    ],
)
def test_her_speed(charm, way, percent):
    speeds = []
    for game in night(LONG), night(LONG, charms=[charm]):
        play(game, 2 * SECOND, RIGHT)
        play(game, 20, way)
        speeds.append(tiles_per_second(game, game.world.pacman, way))
    assert 100 * speeds[1] / speeds[0] == pytest.approx(percent, abs=0.1)


def test_open_door_opens_the_arch_at_half_the_dew():
    game = night(LANE, charms=["open_door"])
    play_until(game, WayOpened, RIGHT)
    assert game.world.pellets_left == 10


@pytest.mark.parametrize(
    ("charm", "drawing"),
    [("dandelion", "b" + " " * 9 + "P" + "." * 10), ("pollen", "b P" + "." * 40)],
)
def test_a_hunter_is_put_to_sleep(charm, drawing):
    game = night(lane(drawing), charms=[charm])
    ticks_until(game, lambda: states(game) == ["asleep"], RIGHT, limit=2 * SECOND)
    assert game.lives == 3


def test_thistledown_floats_her_over_a_thin_hedge_only_while_she_pushes():
    game = night(
        "##########\n#P.....#.#\n#.######.#\n#........#\n##########", charms=["thistledown"]
    )
    play(game, 10, RIGHT)
    play(game, 2 * SECOND)
    assert game.world.pacman.tile == (6, 1)
    play(game, 10, RIGHT)
    assert game.world.pacman.tile == (8, 1)


def test_night_bloom_plants_a_moonflower_that_is_not_dew():
    game = night(LONG, charms=["night_bloom"])
    ticks_until(game, lambda: game.world.items, RIGHT)
    assert game.world.pellets_left == 70
    play_until(game, PowerPelletEaten, LEFT, limit=SECOND)
    assert game.world.pellets_left == 70


def test_borrowed_silk_makes_webs_slow_the_hunters_and_not_her():
    game = night(lane("b  xPx" + "." * 30), charms=["borrowed_silk"])
    play(game, 2 * SECOND, RIGHT)
    assert not game.world.pacman.slow_tiles
    assert set(game.world.ghosts[0].slow_tiles) == {(4, 1), (6, 1), (14, 1)}


def test_glare_slows_a_hunter_on_lit_paths_to_55_percent():
    game = night(lane("b    P" + "." * 32), charms=["glare"])
    [hunter] = game.world.ghosts
    full = hunter.speed
    ticks_until(game, lambda: hunter.tile.x == 9, RIGHT)
    assert hunter.speed == full * 55 // 100


@pytest.mark.parametrize("charm", ["honeysuckle", "glow_worms"])
def test_dew_is_drunk_where_she_has_not_been(charm):
    game = night(
        "##############\n#P...........#\n############.#\n#............#\n##############",
        charms=[charm],
    )
    assert any(each.tile.y == 3 for each in only(PelletEaten, play(game, SECOND, RIGHT)))


def test_scoring_is_doubled_by_the_harvest_moon_for_one_more_hunter():
    plain, game = (new_game("night", seed=1, charms=it) for it in ("", "harvest_moon"))
    assert len(game.world.ghosts) == len(plain.world.ghosts) + 1
    assert play_until(game, PelletEaten).points == 20


def test_the_wisp_darkens_every_hour_but_a_visitors():
    hours = [new_game("night", seed=1, charms="wisp", level=hour) for hour in (1, 3)]
    assert [game.world.dark for game in hours] == [True, False]


@pytest.mark.parametrize("seed", [1, 5])
def test_all_of_them_together_break_no_invariant(seed):
    soak(tuple(CHARMS), seed)
