"""Each charm does what its sentence says."""

import pytest

from pacman import (
    BonusWorked,
    CharmWorked,
    Flashed,
    GhostEaten,
    LevelCleared,
    LifeLost,
    PelletEaten,
    PowerPelletEaten,
    WayOpened,
    new_game,
)
from pacman.content.names import own_manifest
from pacman.modes.night.charms.roster import CHARMS, FAMILIES, partners
from pacman.modes.night.feats import FEATS
from soak.night import family_hands, soak
from tests.night.yard import LANE, into_an_alcove, night, to_the_bower
from tests.support import (
    LEFT,
    RIGHT,
    SECOND,
    UP,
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


def test_there_are_at_least_28_and_each_has_a_name_a_sentence_and_a_picture():
    assert len(CHARMS) >= 28
    for table in "names", "notes", "clips":
        assert {f"charm.{id}" for id in CHARMS} <= own_manifest()[table].keys()


def test_every_effect_has_a_number_and_every_charm_its_tally_and_feat():
    notes = own_manifest()["notes"]
    for key in *(f"charm.{id}" for id in CHARMS), *(f"family.{id}" for id in FAMILIES):
        assert len(notes[key]) <= 75, f"the note {key} is too long for a card"
        assert any(map(str.isdigit, notes[key])), f"the note {key} gives no number"
        tally = f"tally.{key.partition('.')[2]}"
        assert "{}" in notes.get(tally, ""), f"the note {tally} needs a {{}} for its count"
    for id, feat in FEATS.items():
        assert f" {feat.needed:,} " in notes[f"feat.{id}"], id


def test_every_charm_goes_with_another_whichever_is_asked():
    for id in CHARMS:
        assert set(CHARMS[id].goes_with) <= CHARMS.keys() - {id}
        assert partners(id, CHARMS), f"{id} needs a partner in its goes_with"
        assert all(partners(other, [id]) == [id] for other in partners(id, CHARMS))


@pytest.mark.parametrize(("charms", "dazzled"), [((), 1), (["sunburst"], 2)])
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
    ("charm", "gap", "seconds"), [("dandelion", 9, 10), ("pollen", 1, 2), ("bindweed", 1, 2)]
)
def test_a_hunter_is_put_to_sleep(charm, gap, seconds):
    game = night(lane("b" + " " * gap + "P" + "." * 80), charms=[charm])
    ticks_until(game, lambda: states(game) == ["asleep"], RIGHT, limit=seconds * SECOND)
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


def test_the_short_wick_fills_twice_as_fast_and_dazzles_half_as_long_in_either_order():
    for charms in ("short_wick", "slow_ember"), ("slow_ember", "short_wick"):
        lantern = night(LANE, charms=charms).hour.lantern
        assert (lantern.capacity, lantern.dazzle_ticks) == (25, 3 * SECOND)


def test_the_first_edition_keeps_its_short_wick_and_has_no_bonus_or_new_events():
    charms = "short_wick", "slow_ember", "twin_wick", "lullaby"
    game = night(CROWD, charms=charms, drops=6, tuned={"charm_edition": 1})
    play_until(game, Flashed, RIGHT)
    assert (game.hour.lantern.ring_tiles, game.night.bonuses) == (1.5, ())
    assert not only(CharmWorked, game.events)


def test_thistledown_dodges_one_catch_in_an_hour():
    game = night("#######\n#P   b#\n#####.#\n#.....#\n#######", charms=["thistledown"])
    play_until(game, CharmWorked)
    assert (game.world.pacman.tile, game.lives) == ((1, 3), 3)
    assert only(PelletEaten, game.events)
    ticks_until(game, lambda: game.lives == 2)
    assert game.night.tallies == {"thistledown": 1}


def test_a_spark_dazzles_a_hunter_that_the_flash_did_not_reach():
    drawing = lane("..P" + "." * 20 + "b   b" + "." * 20)
    games = [night(drawing, charms=it, drops=5) for it in ([], ["chain_spark"])]
    for game in games:
        play_until(game, GhostEaten, RIGHT)
        play(game, 1)
    assert [states(game).count("frightened") for game in games] == [0, 1]


def test_the_second_wind_lasts_for_six_seconds_after_a_flash():
    game = night(lane("P" + "." * 10 + "b" + "." * 90), charms=["second_wind"], drops=5)
    usual = game.world.pacman.speed
    play_until(game, Flashed, RIGHT)
    assert game.world.pacman.speed == usual * 140 // 100
    assert ticks_until(game, lambda: game.world.pacman.speed == usual, RIGHT) == 6 * SECOND


def test_a_close_shave_pours_ten_drops():
    game = night(lane("b P" + " " * 40 + "."), charms=["close_shave"])
    play_until(game, CharmWorked, RIGHT)
    assert game.hour.lantern.drops == 10


def test_the_moon_orchid_doubles_a_moonflowers_time():
    game = night(lane("P.o" + "." * 30 + "b"), charms=["moon_orchid"])
    game.bus.publish(PowerPelletEaten())
    assert game.world.ghosts[0].fright_ticks == 10 * SECOND


def test_kindling_counts_only_the_tiles_that_were_lit_before():
    game = night(LONG, charms=["kindling"])
    drunk = len(only(PelletEaten, play(game, 3 * SECOND, RIGHT)))
    assert game.hour.lantern.drops == drunk
    shown = only(CharmWorked, play(game, 2 * SECOND, LEFT))
    assert game.hour.lantern.drops - drunk == game.night.tallies["kindling"] >= 7
    assert len(shown) == 1


def test_the_last_light_costs_one_life_once_and_fills_the_lantern():
    assert night(LANE, charms=["last_light"]).lives == 2
    game = to_the_bower(night(LANE, tuned={"open": ("last_light",)}))
    into_an_alcove(game)
    ticks_until(game, lambda: game.level == 2 and game.is_playing, UP)
    play(game, 5 * SECOND)
    assert (game.lives, game.lantern_share) == (2, 1)
    ticks_until(game, lambda: game.level == 3, RIGHT)
    assert game.lives == 2


@pytest.mark.parametrize(
    ("level", "lives", "offer"),
    [(6, 2, {"last_light", "wisp"}), (7, 2, {"last_light"}), (6, 1, {"wisp"})],
)
def test_no_charm_is_offered_whose_price_cannot_fall_due(level, lives, offer):
    tuned = {"open": ("wisp", "last_light"), "lives": lives}
    game = to_the_bower(night(lane("P..."), level=level, tuned=tuned))
    assert set(game.bower.offer.values()) == offer


def test_two_players_with_no_life_left_are_still_offered_the_free_charms():
    offered = {id for id, charm in CHARMS.items() if charm.is_worth_offering(0, clear_hours=1)}
    assert offered == CHARMS.keys() - {"last_light"}


def test_a_card_says_what_a_player_can_read():
    game = to_the_bower(night(LANE, charms=["nectar", "glare"], tuned={"open": ("skittles",)}))
    notes = own_manifest()["notes"]
    assert game.describe()["night"]["cards"] == game.view().night["cards"]
    assert game.view().night["cards"] == [
        {
            "id": "skittles",
            "name": "Skittles",
            "effect": notes["charm.skittles"],
            "family": "hunter",
            "bonus": notes["family.hunter"],
            "to_bonus": 2,
            "goes_with": ["nectar"],
        }
    ]


def test_three_hunters_charms_draw_the_dazzled_to_her():
    assert flashed("sunburst", "twin_wick").night.bonuses == ()
    game = flashed("sunburst", "twin_wick", "lullaby")
    assert game.world.ghosts[1].fright_ticks == 3 * SECOND
    assert len(only(GhostEaten, play(game, 3 * SECOND, UP))) == 2


@pytest.mark.parametrize(("wait", "points"), [(0, [5000]), (10, [])])
def test_three_runners_charms_pay_for_a_quick_way_out(wait, points):
    game = night(LANE, charms=["tailwind", "pollen", "open_door"])
    play_until(game, WayOpened, RIGHT)
    for way in (LEFT, RIGHT) * wait * 6:
        play(game, SECOND // 12, way)
    play_until(game, LevelCleared, RIGHT)
    assert [event.points for event in only(BonusWorked, game.events)] == points
    assert (game.lantern_share == 1) == bool(points)


@pytest.mark.parametrize(("lost", "lives"), [(0, 3), (1, 3), (2, 2)])
def test_a_quick_way_out_gives_back_one_life_that_was_lost(lost, lives):
    game = night(LANE, charms=["tailwind", "pollen", "open_door"])
    for _ in range(lost):
        game.bus.publish(LifeLost(ghost="blinky", player_id=0, tile=game.world.pacman.tile))
        game.run(None, 5)
    play_until(game, LevelCleared, RIGHT)
    game.run(None, 2)
    assert game.bower
    assert game.lives == lives


@pytest.mark.parametrize("third", ["kindling", "night_bloom"])
def test_three_gardeners_charms_grow_a_moonflower_when_the_arch_opens(third):
    game = night(LONG, charms=["glare", "bindweed", third])
    play_until(game, WayOpened, RIGHT)
    assert only(BonusWorked, game.events)
    play(game, SECOND // 6, RIGHT)
    assert len(only(PowerPelletEaten, play(game, SECOND // 2, LEFT))) == 1


@pytest.mark.parametrize("family", FAMILIES)
def test_a_whole_family_breaks_no_invariant(family):
    soak(family_hands(family)[0], 2)


@pytest.mark.parametrize("seed", [1, 5])
def test_all_of_them_together_break_no_invariant(seed):
    soak(tuple(CHARMS), seed)
