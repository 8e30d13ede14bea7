"""Each moon brings its own hardship, and the ninth hour is a finale."""

import pickle
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pytest

from pacman import Direction, Flashed, new_game, parse_map
from pacman.autopilot.pilot import autopilot_for
from pacman.model.geometry import TILE, Tile
from pacman.modes.factory import bundled_maps, plan_game
from pacman.modes.mode import BadChoice
from pacman.modes.night.finale import Finale
from pacman.modes.night.hardships import Fading, Mist
from pacman.modes.night.tuning import MOONS, NightTuning, under_moon
from pacman.modes.visitors import Dragonfly
from pacman.storage.replays.file import load_replay
from soak.night import soak
from soak.strikes import StrikeReferee
from tests.night.yard import LANE, night
from tests.support import SECOND, play

RING = """\
###########
#P........#
#.#######.#
#.........#
#####.#####
#####.#####
###########"""


def with_hardship(id, drawing):
    plan = plan_game("night", bundled_maps(), seed=1, ready=False)
    hours = tuple(replace(hour, hunters=0, scatter_ticks=0) for hour in plan.tuning.hours)
    tuning = replace(plan.tuning, hours=hours, hardships=(id,))
    return plan._replace(mazes=(parse_map(drawing, legend="garden"),) * 9, tuning=tuning).start()


def light_up(world, tiles):
    for tile in tiles:
        world.light = world.light.with_lit(Tile(*tile))


def test_each_moon_adds_to_those_before_it():
    games = [new_game("night", seed=1, level=3, moon=moon) for moon in MOONS]
    seen = [
        (
            any(ghost.name == "tracker" for ghost in game.world.ghosts),
            bool(game.find_rule(Mist)),
            bool(game.find_rule(Fading)),
            len(game.world.hazards) == 2,
        )
        for game in games
    ]
    assert seen == [(True,) * count + (False,) * (4 - count) for count in range(5)]


@pytest.mark.parametrize("hardships", [("fog",), ("mist", "mist")])
def test_a_stored_night_with_a_strange_hardship_is_refused(hardships):
    with pytest.raises(BadChoice, match="each at most once"):
        NightTuning(hardships=hardships)


@pytest.mark.parametrize(
    ("lit", "way"), [((4, 3), Direction.LEFT), ((6, 3), Direction.RIGHT), ((5, 1), Direction.LEFT)]
)
def test_slink_takes_a_lit_path_though_it_is_longer(lit, way):
    game = with_hardship("tracker", RING)
    [slink] = game.world.ghosts
    slink.put_at(Tile(5, 5))
    light_up(game.world, [lit])
    while slink.tile.x == 5:
        game.step()
    assert slink.direction is way


def test_slink_never_squints():
    game = with_hardship("tracker", LANE)
    light_up(game.world, game.world.maze.exits)
    play(game, 10)
    assert game.hour.squint.squinting == (False,)


def test_a_hunter_squints_only_outside_the_mist():
    game = with_hardship("mist", "#" * 40 + "\n#P" + "." * 36 + "b#\n" + "#" * 40)
    game.refund_lost_lives()
    light_up(game.world, game.world.maze.exits)
    mist, [hunter], seen = game.rule(Mist), game.world.ghosts, set()
    for _ in range(4 * SECOND):
        game.step()
        gap = min(abs(hunter.position[0] - x) for x, _ in mist.banks) / TILE
        if game.level_ticks > 4 and abs(gap - mist.RADIUS_TILES) > 1:
            seen.add((gap < mist.RADIUS_TILES, *game.hour.squint.squinting))
    assert seen == {(True, False), (False, True)}


def test_her_trail_fades_and_she_lights_it_again():
    game, tile = with_hardship("fading", LANE), Tile(3, 1)
    lasts = Fading.STEPS * Fading.STEP_TICKS
    play(game, SECOND, Direction.RIGHT)
    play(game, 10, Direction.LEFT)
    game.world.pacman.put_at(Tile(1, 1))
    play(game, lasts - 3 * SECOND // 2, Direction.LEFT)
    assert game.world.light.at(tile)
    assert tile in dict(game.rule(Fading).going_out(12))
    play(game, 2 * SECOND, Direction.LEFT)
    assert game.view().lit == {Tile(1, 1)}
    play(game, SECOND // 2, Direction.RIGHT)
    assert game.world.light.at(tile)


@pytest.mark.parametrize("moon", [1, 5])
def test_the_visitors_come_back_in_turn_while_dawn_crosses_the_maze(moon):
    game = new_game("night", seed=2, level=9, moon=moon, ready=False)
    game.refund_lost_lives()
    pilot, finale, referee = autopilot_for(game), game.rule(Finale), StrikeReferee(game.world)
    present, edges = [], []
    while not game.hour.arch:
        game.step(pilot.steer())
        referee.check()
        present.append(tuple(it.name for it in game.world.hazards if not it.is_leaving))
        edges.append(finale.edge)
    turns = [game.night.visitors_at(hour) for hour in (3, 6, 9)]
    assert [names for names, _ in groupby(present)] == turns
    assert len(game.world.hazards) == len(turns[-1])
    assert edges == sorted(edges, reverse=True)
    assert edges[-1] < 3 * TILE
    assert referee.deadly_ticks


def test_hunters_squint_in_the_dawn_on_unlit_paths():
    game = night("#" * 43 + "\n#P" + "." * 39 + "b#\n" + "#" * 43, level=9, chase_speed=100)
    play(game, 5)
    assert game.hour.squint.squinting == (False,)
    play(game, SECOND, Direction.RIGHT)
    assert game.hour.squint.squinting == (True,)


def test_copies_of_a_finale_under_the_last_moon_play_on_alike():
    game = new_game("night", seed=3, level=9, moon=MOONS[-1], players=2, ready=False)
    game.refund_lost_lives()
    pilots, inputs = [autopilot_for(game, seat=seat) for seat in (0, 1)], []
    snapshot, twins = game.snapshot(), [game.clone(), pickle.loads(pickle.dumps(game))]
    while game.rule(Finale).turn < 2:
        inputs.append([pilot.steer() for pilot in pilots])
        game.step_all(inputs[-1])
    end = game.describe(), game.world.light
    game.restore(snapshot)
    for each in game, *twins:
        for directions in inputs:
            each.step_all(directions)
        assert (each.describe(), each.world.light) == end


@pytest.mark.parametrize("level", range(25, 29))
def test_a_visitor_of_the_garden_is_seen_where_it_strikes(level):
    game = new_game("garden", level=level, seed=1, ready=False)
    game.refund_lost_lives()
    pilot, referee = autopilot_for(game), StrikeReferee(game.world)
    for _ in range(20 * SECOND):
        game.step(pilot.steer())
        referee.check()
    assert referee.deadly_ticks


def test_a_lantern_flashes_only_as_the_dragonfly_reaches_her():
    seed = next(it for it in range(20) if new_game("night", seed=it).night.areas[2] == "pond")
    game = night(
        "#" * 40 + "\n#" + " " * 18 + "P" + " " * 18 + ".#\n" + "#" * 40, level=3, seed=seed
    )
    [dragonfly], pip = game.world.hazards, game.world.pacman
    assert isinstance(dragonfly, Dragonfly)
    game.hour.lantern.drops = 50
    while not any(isinstance(it, Flashed) for it in game.step(Direction.LEFT)):
        assert (game.lives, game.tick < 120 * SECOND) == (3, True)
    assert dragonfly.tile.manhattan(pip.tile) <= 3


@pytest.mark.parametrize("name", ["owl", "dragonfly", "ninth-hour"])
def test_a_visitors_hour_from_release_3_0_plays_as_it_was_recorded(name):
    replay = load_replay(Path(__file__).parent / "examples" / f"{name}-3.0.replay")
    assert replay.differences() == []
    assert replay.plan.tuning.has_finale != under_moon(1).has_finale


@pytest.mark.parametrize(("moon", "hour"), [(2, 2), (3, 5), (4, 8), (5, 3), (5, 6)])
def test_an_hour_under_each_moon_breaks_no_invariant(moon, hour):
    soak((), moon + hour, moon, hour)


@pytest.mark.parametrize("hour", [5, 9])
def test_a_bot_can_look_ahead_under_the_last_moon(hour):
    game = new_game("night", seed=1, level=hour, moon=MOONS[-1], ready=False)
    play(game, SECOND, Direction.LEFT)
    before, ahead = game.describe(), game.view().lookahead()
    ahead.refund_lost_lives()
    for way in [*Direction] * 5:
        ahead.run(way, 0.5)
    assert ahead.tick > game.tick
    assert game.describe() == before
