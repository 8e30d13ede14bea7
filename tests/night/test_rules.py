"""Light, the flash, the way out and the bower."""

import pytest

from pacman import (
    CharmTaken,
    Flashed,
    GhostEaten,
    LevelCleared,
    LifeGained,
    LifeLost,
    PelletEaten,
    WayOpened,
    new_game,
)
from pacman.modes.factory import bundled_maps, plan_game
from pacman.play.session import Session, SessionOptions
from tests.night.yard import LANE, into_an_alcove, night, to_the_bower
from tests.support import (
    LEFT,
    RIGHT,
    SECOND,
    UP,
    lose_a_life,
    only,
    play,
    play_until,
    ticks_until,
    tiles_per_second,
)

HEAD_ON = "#" * 36 + "\n#..P" + "." * 20 + "bb       b.#\n" + "#" * 36


def test_a_hunter_goes_at_70_percent_on_a_lit_path():
    game = night("#" * 40 + "\n#b    P" + "." * 32 + "#\n" + "#" * 40)
    [hunter] = game.world.ghosts
    play(game, 10, RIGHT)
    unlit = tiles_per_second(game, hunter, RIGHT)
    ticks_until(game, lambda: hunter.tile.x == 9, RIGHT)
    assert tiles_per_second(game, hunter, RIGHT) == pytest.approx(0.7 * unlit, rel=0.001)


def test_a_full_lantern_flashes_in_place_of_a_catch_and_dazzles_only_those_in_the_ring():
    game = night(HEAD_ON, drops=5)
    play_until(game, Flashed, RIGHT)
    assert (game.lives, game.describe()["night"]["lantern"]) == (3, 0)
    assert [each.points for each in only(GhostEaten, game.events)] == [200]
    assert [ghost.state for ghost in game.world.ghosts] == ["respawning", "frightened", "chase"]
    assert game.world.ghosts[1].timer.left == 2 * SECOND


def test_a_lost_life_keeps_the_dew_drunk_and_fills_the_lantern():
    game = night(HEAD_ON)
    play_until(game, LifeLost, RIGHT)
    left = game.world.pellets_left
    ticks_until(game, lambda: game.phase == "playing")
    assert (game.lives, game.world.pellets_left) == (2, left)
    assert game.describe()["night"]["lantern"] == 1


def test_turning_round_does_not_fire_the_flash():
    game = night(LANE, drops=5)
    events = play(game, 60, RIGHT) + play(game, 10, LEFT) + play(game, 10, RIGHT)
    assert (only(Flashed, events), game.describe()["night"]["lantern"]) == ([], 1)


def test_the_arch_opens_at_70_percent_and_flying_through_it_ends_the_hour():
    game = night(LANE)
    arch = play_until(game, WayOpened, RIGHT).tile
    assert game.world.pellets_left == 6
    assert play_until(game, LevelCleared, LEFT).points == 0
    assert (game.world.pacman.tile, game.world.pellets_left) == (arch, 6)
    assert len(to_the_bower(game).describe()["night"]["offer"]) == 3


def test_scoring_doubles_once_the_arch_is_open_and_all_the_dew_adds_a_fourth_charm():
    game = night(LANE)
    events = play(game, 4 * SECOND, RIGHT)
    assert [each.points for each in only(PelletEaten, events)] == [10] * 14 + [20] * 6
    assert only(LevelCleared, events)[0].points == 2000
    assert len(to_the_bower(game).describe()["night"]["offer"]) == 4


def test_the_hunters_quicken_every_ten_seconds_that_she_stays():
    game = night("###########\n#P.......##\n#.#####.###\n#.#########\n####b######\n###########")
    play_until(game, WayOpened, RIGHT)
    speeds = []
    for _ in range(3):
        speeds.append(game.world.ghosts[0].speed)
        play(game, 10 * SECOND, RIGHT)
    assert [round(100 * each / speeds[0]) for each in speeds] == [100, 110, 120]


def test_only_pushing_for_half_a_second_takes_a_charm():
    game = to_the_bower(night(LANE))
    first = game.describe()["night"]["offer"][0]
    into_an_alcove(game)
    assert play(game, 5 * SECOND) + play(game, 29, UP) + play(game, 1) + play(game, 29, UP) == []
    assert game.step(UP) == [CharmTaken(kind=first)]
    ticks_until(game, lambda: game.level == 2)
    assert game.describe()["night"]["charms"] == [first]


def test_a_program_gets_the_nearest_charm_after_ten_seconds():
    game = to_the_bower(night(LANE))
    began, first = game.tick, game.describe()["night"]["offer"][0]
    into_an_alcove(game)
    assert play(game, began + 10 * SECOND - game.tick - 1) == []
    assert game.step() == [CharmTaken(kind=first)]


@pytest.mark.parametrize(("autopilot", "patience"), [(False, None), (True, 10 * SECOND)])
def test_the_bower_waits_for_a_person(autopilot, patience):
    session = Session(SessionOptions(plan_game("night", bundled_maps()), autopilot=autopilot))
    assert session.game.night.tuning.bower_ticks == patience


def test_a_visitor_gives_back_one_life_and_only_a_lost_one():
    for lost in 0, 2:
        game, gained = night(LANE, level=3), []
        game.bus.watch(LifeGained, gained.append)
        for _ in range(lost):
            lose_a_life(game)
        assert to_the_bower(game).lives == (2 if lost else 3)
        assert len(gained) == bool(lost)


def test_the_last_drop_of_the_ninth_hour_wins_although_a_hunter_is_on_it():
    game = night("#####\n#P.b#\n#####", level=9, visitor_haste=0)
    events = game.run(RIGHT, 5)
    assert (game.phase, only(LifeLost, events)) == ("won", [])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"moon": 6}, "there is no moon 6: choose from 1 to 5"),
        ({"moon": 0}, "there is no moon 0"),
        ({"charms": "skitles"}, "there is no charm .*skitles.*skittles"),
        ({"charms": ["wisp", "wisp"]}, "given twice"),
        ({"versus": True}, "no versus"),
        ({"level": 10}, "no level 10"),
    ],
)
def test_a_wrong_option_gets_a_clear_message(options, message):
    with pytest.raises(ValueError, match=message):
        new_game("night", **options)


def test_no_other_mode_takes_a_moon():
    with pytest.raises(ValueError, match="for night mode"):
        new_game("classic", moon=1)
