"""No visitor strikes without its warning, or leaves no way to escape."""

from random import Random

import pytest

from pacman import (
    Direction,
    Flashed,
    GhostBanished,
    LifeLost,
    VisitorStruck,
    VisitorWarned,
    new_game,
)
from pacman.autopilot.pilot import autopilot_for
from pacman.model.geometry import TILE
from pacman.model.graph import distances
from tests.night.yard import night
from tests.support import CRAWL, SECOND, config_of, level_of, play, play_until, start

LEVELS = {"toad": 25, "spider": 26, "dragonfly": 27, "owl": 28}
YARD = "#############\n#P..........#\n#.####.####.#\n#...........#\n#############"


def with_visitor(name, drawing=YARD):
    level = {**level_of(ghost_speed=CRAWL), "visitor": name}
    return start("garden", drawing, config=config_of(level))


@pytest.mark.parametrize("name", LEVELS)
def test_each_strike_is_marked_for_long_enough_and_the_first_falls_away_from_her(name):
    game = new_game("garden", level=LEVELS[name], seed=1, ready=False)
    game.refund_lost_lives()
    world, pilot, strikes = game.world, autopilot_for(game), 0
    [visitor] = world.hazards
    while strikes < 4:
        assert not game.over
        for event in game.step(pilot.steer()):
            if isinstance(event, VisitorWarned):
                marked, warned_at = visitor.marked, world.clock.now
                assert strikes or world.pacman.tile not in marked
            elif isinstance(event, VisitorStruck):
                strikes, warning = strikes + 1, world.clock.now - warned_at
                steps = distances(world.maze.exits.backwards, world.maze.exits.keys() - marked)
                assert visitor.marked == marked
                assert warning >= 0.8 * SECOND
                assert (
                    max(steps[tile] for tile in marked) * TILE / world.pacman.speed
                    <= warning - 0.4 * SECOND
                )
        assert visitor.striking <= visitor.marked


@pytest.mark.parametrize("name", ["toad", "spider", "dragonfly"])
def test_one_who_keeps_still_is_caught_but_never_by_the_first_strike(name):
    game = with_visitor(name)
    strikes = []
    game.bus.watch(VisitorStruck, strikes.append)
    assert play_until(game, LifeLost).ghost == name
    assert len(strikes) > 1


def test_the_owl_takes_only_lit_paths():
    game, random = with_visitor("owl", "#" * 42 + "\n#P" + "." * 39 + "#\n" + "#" * 42), Random(1)
    game.refund_lost_lives()
    seen = set()
    for _ in range(30):
        play(game, SECOND // 2, random.choice([Direction.RIGHT, Direction.RIGHT, Direction.LEFT]))
        assert game.world.hazards[0].marked <= game.view().lit
        seen |= game.world.hazards[0].marked
    assert seen


def test_the_toad_takes_hunters_too():
    assert (
        play_until(with_visitor("toad", YARD.replace("#P...", "#P..b")), GhostBanished).ghost
        == "blinky"
    )


def test_the_spiders_webs_slow_pip_and_put_the_light_out():
    game = with_visitor("spider")
    game.refund_lost_lives()
    play(game, SECOND, Direction.RIGHT)
    lit = game.view().lit
    play(game, 12 * SECOND, Direction.LEFT)
    assert game.view().lit < lit
    assert {"web"} == {game.view().features[tile] for tile in game.world.pacman.slow_tiles}


def test_a_flash_stops_a_visitor():
    game = night(YARD, level=3, drops=2, seed=4)
    assert game.world.hazards[0].name == "toad"
    play(game, SECOND // 2, Direction.RIGHT)
    play_until(game, Flashed, Direction.LEFT)
    assert (game.lives, game.world.hazards[0].doing, game.describe()["visitors"][0]["marked"]) == (
        3,
        "dazed",
        [],
    )
