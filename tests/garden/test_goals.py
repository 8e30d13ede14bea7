"""The mode's three goals and three medals."""

import json
import math

import pytest

from pacman import (
    GhostEaten,
    InvalidFile,
    LevelCleared,
    PelletEaten,
    PowerPelletEaten,
    Regrown,
    load_config,
    new_game,
)
from pacman.content.maps.catalogue import MapCatalogue
from pacman.model.cell import Cell
from pacman.model.garden import GARDEN_CELLS, LOGS, TILE_KINDS, kind_of
from pacman.model.geometry import Tile
from pacman.model.layout import Layout
from pacman.modes.factory import plan_game
from pacman.modes.garden_goals import half_of
from pacman.play.session import Session, SessionOptions
from pacman.storage.replays.file import decode_replay, encode_replay
from tests.garden.plots import catch, garden, rush
from tests.support import (
    CRAWL,
    LEFT,
    RIGHT,
    SECOND,
    level_of,
    lose_a_life,
    only,
    play,
    play_until,
    ticks_until,
    tiles_per_second,
    watch,
)

WALK = "#." + " " * 7 + "P#"
"""The dewdrop's tile is 7.5 tiles away: one second, or a tick more."""


def ending(game):
    ticks_until(game, lambda: game.over)
    line = game.describe()
    return line["phase"], line["level"], line["medals"]


@pytest.mark.parametrize(
    ("keys", "medals"),
    [
        ({"par": 1.1}, ["finished", "unharmed", "par"]),
        ({"par": 0.9}, ["finished", "unharmed"]),
        ({}, ["finished", "unharmed"]),
    ],
)
def test_a_game_is_one_level_and_its_last_line_has_the_medals(keys, medals):
    game = garden(WALK, **keys)
    assert "medals" not in game.describe()
    assert ending(game) == ("won", 1, medals)


def test_a_lost_life_costs_its_medal_but_the_pauses_cost_no_time():
    game = garden(WALK, par=1.1)
    lose_a_life(game)
    assert ending(game) == ("won", 1, ["finished", "par"])


def test_a_lost_game_has_no_medal():
    assert ending(garden("#b P.#", lives=1, par=99)) == ("game_over", 1, [])


def test_without_a_config_it_plays_that_level_of_the_bundled_pack():
    game = new_game("garden", level=2)
    assert (game.level, bool(game.rules.name)) == (2, True)


def test_catch_is_won_by_hunters_alone_and_its_moonflower_grows_back():
    game = garden("#b oP#", goal=catch(2), figures={"ghost_speed": CRAWL, "frightened": 1})
    play_until(game, PowerPelletEaten)
    taken = game.tick
    play_until(game, GhostEaten)
    assert (game.phase, game.describe()["goal"]) == (
        "playing",
        {"type": "catch", "done": 1, "of": 2},
    )
    play_until(game, Regrown, RIGHT)
    assert game.tick - taken == 4 * SECOND + 1
    play_until(game, LevelCleared, LEFT)
    assert game.tally.caught == 2


@pytest.mark.parametrize(("par", "met"), [(20, True), (21, False)])
def test_rush_ends_with_the_time_through_a_lost_life_and_its_par_is_points(par, met):
    game = garden("#..P     #", goal=rush(3), par=par)
    play(game, SECOND)
    lose_a_life(game)
    assert ticks_until(game, lambda: game.phase == "cleared") == 2 * SECOND
    assert ("par" in game.medals) == met


def test_dew_grows_back_only_in_the_half_that_pip_has_left_for_two_seconds():
    game = garden("#o..P  ..#", goal=rush(60))
    assert not only(Regrown, play(game, 4 * SECOND))
    ticks_until(game, lambda: game.world.pacman.tile.x >= 5, RIGHT)
    assert ticks_until(game, lambda: only(Regrown, game.events)) == 2 * SECOND
    assert (game.view().pellets, game.view().power_pellets) == ({(2, 0), (3, 0)}, set())


def test_each_ten_dewdrops_in_a_chain_add_5_percent_up_to_25_until_it_breaks():
    game = garden("#" + " " * 20 + "." * 70 + "P#", goal=rush(60))
    pip, speeds = game.world.pacman, []
    for x in 82, 81, 71, 41, 21, 5:
        ticks_until(game, lambda: pip.tile.x == x)  # noqa: B023
        speeds.append(round(tiles_per_second(game, pip) / 7.5, 2))
    assert speeds == [1, 1.05, 1.1, 1.25, 1.25, 1]


def test_par_is_met_to_the_tick():
    walked = garden(WALK)
    ending(walked)
    for ticks_allowed, met in (walked.level_ticks, True), (walked.level_ticks - 1, False):
        assert ("par" in ending(garden(WALK, par=ticks_allowed / SECOND))[2]) == met


@pytest.mark.parametrize(("keys", "met"), [({}, False), ({"par": 1}, True)])
def test_a_rush_without_a_par_has_no_medal_for_it(keys, met):
    assert ("par" in ending(garden("#.P#", goal=rush(1), **keys))[2]) == met


def test_clearing_counts_the_dew_drunk_and_the_lives_lost():
    game = garden("#.   .P#")
    play_until(game, PelletEaten)
    lose_a_life(game)
    assert (game.describe()["goal"], game.tally.lives_lost) == (
        {"type": "clear", "done": 1, "of": 2},
        1,
    )


def test_each_moonflower_grows_back_in_its_turn_and_dew_does_not():
    game = garden("#  .o.oP#b#", goal=catch(1), figures={"frightened": 1})
    regrown = only(Regrown, play(game, 6 * SECOND))
    assert [event.tile for event in regrown] == [(6, 0), (4, 0)]


def test_a_chain_breaks_after_three_quarters_of_a_second_and_starts_from_nothing():
    game = garden("#    .P#", goal=rush(60))
    play_until(game, PelletEaten)
    assert watch(game, lambda: game.goal.chains, 47)[-2:] == [(1,), (0,)]
    assert game.goal.extra_percent() == 0


@pytest.mark.parametrize(
    ("size", "halves"),
    [((4, 2), "0011 0011"), ((4, 4), "0011 0011 0011 0011"), ((2, 6), "00 00 00 11 11 11")],
)
def test_a_maze_is_halved_across_its_longer_side(size, halves):
    (width, height), maze = size, Layout([[Cell.FLOOR] * size[0]] * size[1])
    rows = ("".join(str(half_of(maze, Tile(x, y))) for x in range(width)) for y in range(height))
    assert " ".join(rows) == halves


@pytest.fixture
def pack(tmp_path):
    """Three levels, each with a map of its own that has as many dewdrops as its number."""
    levels = []
    for number in 1, 2, 3:
        (tmp_path / f"{number}.garden").write_text(f"#{'.' * number}P#\n")
        words = {"name": f"L{number}", "hint": "Go.", "area": "pond"}
        levels.append({**level_of(), "levelNo": number, "map": f"{number}.garden", **words})
    levels[2]["goal"] = catch(1)
    (tmp_path / "config.json").write_text(json.dumps({"numLives": 1, "levels": levels}))
    return load_config(tmp_path)


@pytest.mark.parametrize("number", [1, 2])
def test_a_level_has_its_own_map_and_words_and_its_replay_keeps_them(pack, number):
    plan = plan_game("garden", MapCatalogue(), config=pack, level=number, seed=1)
    stored = decode_replay(encode_replay(Session(SessionOptions(plan)).replay()), "a").plan
    for game in plan.start(), stored.start():
        rules = game.rules
        assert (game.world.pellets_left, rules.name) == (number, f"L{number}")
        assert (rules.hint, rules.area) == ("Go.", "pond")
        assert (rules.count, rules.rush_ticks, rules.par) == (0, 0, 0)
    assert (plan.last_level, stored.last_level) == (3, number)


def test_a_catch_that_cannot_be_made_is_refused(pack):
    with pytest.raises(InvalidFile, match="needs a hunter"):
        new_game("garden", config=pack, level=3)


def test_a_lantern_shows_three_and_a_half_tiles_as_the_crow_flies():
    field = "\n".join(
        [" " * 10 + ".", *[" " * 11] * 4, "     P     ", *[" " * 11] * 4, "." + " " * 10]
    )
    seen = {(x - 5, y - 5) for x, y in garden(field, dark=True).view().visible}
    assert seen == {(x, y) for x in range(-3, 4) for y in range(-3, 4) if math.hypot(x, y) <= 3.5}


def test_a_log_with_one_end_leads_nowhere_and_all_logs_and_gates_go_by_one_word():
    assert LOGS[0].terrain.landing(Tile(0, 0), [Tile(0, 0)]) == (0, 0)
    assert Layout([[LOGS[0], Cell.FLOOR]]).jumps == {}
    assert {kind_of(cell) for cell in GARDEN_CELLS} == set(TILE_KINDS)


def test_the_right_half_grows_back_too():
    game = garden("#     ..P#", goal=rush(60))
    play_until(game, Regrown)
    assert game.view().pellets == {(6, 0), (7, 0)}
