"""Two fireflies in one maze: their meetings, going down and coming back."""

import pytest

from pacman import (
    GhostEaten,
    LevelCleared,
    LifeGained,
    LifeLost,
    PelletEaten,
    Regrown,
    Revived,
    new_game,
    parse_map,
)
from pacman.autopilot.pilot import autopilot_for
from tests.couch.games import hold, hold_until, two_players
from tests.support import CRAWL, LEFT, RIGHT, SECOND, UP, config_of, level_of, only

AMBUSH = """
    ##############
    #b   P      .#
    ###.##########
"""
"""Pip flies into a Bram who all but stands still. The dew below keeps the level going."""


def pip_is_caught(drawing=AMBUSH, **options):
    game = two_players(drawing, ghost_speed=CRAWL, **options)
    [fall] = hold_until(game, LifeLost)
    assert fall.player_id == 0
    return game


@pytest.mark.parametrize("mode", ["classic", "arcade", "tour", "garden"])
def test_luma_starts_on_pips_tile_facing_right(mode):
    line = new_game(mode, players=2, seed=1).describe()
    pip, luma = line["players"]
    assert pip == {**line["pacman"], "down": False, "score": 0}
    assert luma == {**pip, "direction": "right"}
    assert "players" not in new_game(mode, seed=1).describe()


def test_they_pass_through_each_other_and_each_has_her_score():
    game = two_players("#.  .Po     .#")
    hold(game, 8, LEFT, RIGHT)
    hold(game, 24, RIGHT, LEFT)
    line = game.describe()
    assert [(it["tile"], it["score"]) for it in line["players"]] == [([7, 0], 10), ([3, 0], 50)]
    assert line["score"] == 60


def test_one_dewdrop_under_both_is_drunk_once_by_pip():
    game = two_players("#. P .#")
    assert [event.player_id for event in hold_until(game, PelletEaten, LEFT, LEFT)] == [0]
    assert game.describe()["events"] == [{"type": "pellet_eaten", "points": 10, "player": 0}]
    assert (game.scores, game.world.pellets_left) == ((10, 0), 1)


def test_one_hunter_under_both_is_bowled_over_once_and_harms_neither():
    game = two_players("#b   oP .#", ghost_speed=CRAWL)
    assert len(hold_until(game, GhostEaten, LEFT, LEFT)) == 1
    assert (game.scores, game.lives) == ((250, 0), 3)


def test_a_moonflower_serves_both():
    game = two_players("#.oP    b#\n##.#######", ghost_speed=CRAWL)
    hold_until(game, GhostEaten)
    assert game.scores == (60, 200)


@pytest.mark.parametrize(
    ("lives", "left", "then"), [(3, 1, "ready"), (2, 0, "game_over"), (1, 0, "game_over")]
)
def test_both_caught_in_one_tick_cost_a_life_each(lives, left, then):
    game = two_players("#b  P .#", lives=lives)
    assert [event.player_id for event in hold_until(game, LifeLost, LEFT, LEFT)] == [0, 1]
    assert (game.phase, game.lives) == ("dying", left)
    hold(game, 2 * SECOND)
    assert game.phase == then


def test_each_hunter_is_after_the_nearer_firefly_and_pip_on_a_tie():
    game = two_players("#########\n#.  P  .#\n#########\n#b##b##b#\n#########")
    hold(game, 16)
    assert [ghost.target for ghost in game.world.ghosts] == [(2, 1), (2, 1), (6, 1)]


def test_play_goes_on_and_she_is_back_at_the_start_after_three_seconds():
    game = pip_is_caught()
    pip, luma = game.world.players
    fell_at = pip.position
    assert (game.phase, game.lives, game.view().pacman.down) == ("playing", 2, True)
    assert game.world.ghosts[0].target == luma.tile
    assert only(Revived, hold(game, 3 * SECOND - 1, RIGHT)) == []
    assert pip.position == fell_at
    assert hold(game, 1) == [Revived(rescued=False)]
    assert (pip.tile, pip.down, game.lives) == (pip.start, False, 2)


def test_she_is_safe_for_two_seconds():
    game = pip_is_caught()
    hold_until(game, Revived)
    assert only(LifeLost, hold(game, 2 * SECOND - 1)) == []
    assert only(LifeLost, hold(game, 1))


def test_the_last_dewdrop_while_one_is_down_starts_the_next_level_with_both():
    game = pip_is_caught("#b P      .#", lives=1)
    hold_until(game, LevelCleared)
    assert game.world.pacman.down
    hold(game, 2 * SECOND)
    assert (game.level, game.lives) == (2, 0)
    assert [player.down for player in game.world.players] == [False, False]


def strike(game, seat):
    """As a hunter would that has flown on since."""
    game.bus.publish(LifeLost(ghost="blinky", player_id=seat))


@pytest.mark.parametrize(
    ("drawing", "flown", "back", "ticks_to_rescue"),
    [
        pytest.param("#.   P   .#", 16, LEFT, 28, id="in a row"),
        pytest.param("  P       \n#.########", 20, RIGHT, 36, id="across an edge"),
    ],
)
def test_is_touched_her_brings_her_back_where_she_fell(drawing, flown, back, ticks_to_rescue):
    game = two_players(drawing, lives=1)
    hold(game, flown)
    strike(game, 0)
    pip, fell_at = game.world.pacman, game.world.pacman.position
    assert only(Revived, hold(game, ticks_to_rescue - 1, None, back)) == []
    assert only(Revived, hold(game, 1, None, back)) == [Revived(rescued=True)]
    assert (pip.position, pip.invincible, game.lives) == (fell_at, True, 0)


def test_a_rescue_reaches_through_a_log():
    game = two_players("#5  P     5#\n####.#######")
    hold(game, 23)  # Pip is all but at the middle of her end.
    strike(game, 0)
    [rescue] = hold_until(game, Revived)
    assert rescue.rescued
    assert game.tick <= 6 * 8


@pytest.mark.parametrize("drawing", ["#5 P  #5  b#\n###.########", "  P   #  b \n##.########"])
def test_luma_meets_a_hunter_through_a_log_and_across_an_edge(drawing):
    game = two_players(drawing)
    assert [event.player_id for event in hold_until(game, LifeLost, RIGHT, LEFT)] == [1]


def test_one_who_was_already_there_is_no_rescuer():
    game = two_players("#P#\n#.#\n###")
    strike(game, 0)
    assert hold(game, SECOND) == []


def test_without_a_life_she_waits_and_the_game_ends_when_both_are_down():
    game = pip_is_caught(lives=1)
    assert only(Revived, hold(game, 10 * SECOND)) == []
    strike(game, 1)
    hold(game, 2 * SECOND)
    assert (game.phase, game.lives) == ("game_over", 0)


def test_a_life_that_is_gained_brings_her_back():
    game = pip_is_caught(lives=1)
    hold(game, 5 * SECOND)
    game.bus.publish(LifeGained())
    assert hold(game, 1) == [Revived(rescued=False)]


def test_one_fall_leaves_arcades_nest_as_it_was():
    games = [new_game("arcade", players=2, seed=1, ready=False) for _ in range(2)]
    for game in games:
        hold(game, 10)
    games[0].world.set_down(games[0].world.pacman, True)
    strike(games[1], 0)
    for game in games:
        hold(game, 170, None, UP)
    unharmed, struck = ([ghost.state for ghost in game.world.ghosts] for game in games)
    assert struck == unharmed


def test_in_a_rush_a_half_grows_back_when_either_has_left_it():
    level = {**level_of(), "goal": {"type": "rush", "seconds": 30}}
    maze = parse_map("#...P      #")
    game = new_game("garden", maze=maze, config=config_of(level), players=2, ready=False)
    hold_until(game, Regrown)  # Pip sits in the left half, and Luma has flown to the right.
    assert game.tick < 3 * SECOND


def test_the_autopilot_comes_to_the_rescue():
    game = two_players("#.  P          .#\n####.############", lives=1)
    hold(game, 16)
    strike(game, 0)
    pilot = autopilot_for(game, seat=1)
    events = [event for _ in range(SECOND) for event in game.step_all([None, pilot.steer()])]
    assert only(Revived, events) == [Revived(rescued=True)]


def test_two_autopilots_share_the_work():
    game = new_game(players=2, seed=3, ready=False)
    pilots = [autopilot_for(game, seat=seat) for seat in (0, 1)]
    pip, luma = game.world.players
    near = 0
    while game.phase != "cleared":
        game.step_all([pilot.steer() for pilot in pilots])
        near += pip.tile.manhattan(luma.tile) <= 2
    assert near < game.tick / 5
    assert min(game.scores) > game.score / 5


@pytest.mark.parametrize(("lives", "wait"), [(3, 2 * SECOND), (1, None)])
def test_her_wait_counts_down_unless_only_a_rescue_will_do(lives, wait):
    game = pip_is_caught(lives=lives)
    hold(game, SECOND)
    assert game.comebacks[0].ticks_to_wait == wait


def test_nearer_is_as_the_crow_flies():
    game = two_players("b     .\n       \n       \n   P  .")
    pip, luma = game.world.players
    luma.origin = luma.heading = luma.tile._replace(x=5, y=0)
    assert game.world.ghosts[0].prey is pip  # 4.2 tiles against 5, though 6 steps against 5.
