"""What everything is worth."""

from pacman import (
    FrightEnded,
    GhostEaten,
    LevelCleared,
    LifeLost,
    PelletEaten,
    PowerPelletEaten,
)
from tests.support import (
    CRAWL,
    LEFT,
    RIGHT,
    classic,
    config_of,
    level_of,
    only,
    play_until,
    start,
    ticks_until,
)


def ghost_points(events):
    return [event.points for event in only(GhostEaten, events)]


def test_a_game_starts_with_no_points():
    assert classic("#.P.#").score == 0


def test_a_pellet_scores_10():
    game = classic("#.P.#")
    assert game.run(LEFT, seconds=1) == [PelletEaten(points=10)]
    assert game.score == 10


def test_a_power_pellet_scores_50():
    game = classic("#oP.#")
    assert game.run(LEFT, seconds=1) == [PowerPelletEaten(points=50)]
    assert game.score == 50


def test_a_pellet_scores_only_once():
    game = classic("#. ..P#")
    ticks_until(game, lambda: game.world.pacman.tile == (2, 0))
    game.run(RIGHT, seconds=1)
    assert (game.world.pacman.tile, game.score) == ((5, 0), 20)


def test_the_special_coin_is_a_plain_pellet_and_the_fruit_spot_is_floor():
    assert classic("#$*P.#").run(LEFT, seconds=1) == [PelletEaten(points=10)]


def test_the_config_may_change_what_pellets_score():
    config = config_of(level_of(), points={"pellet": 1, "powerPellet": 7})
    game = start("classic", "#o.P.#", config=config)
    assert [event.points for event in game.run(LEFT, seconds=1)] == [1, 7]


def test_the_first_ghost_scores_200_and_the_next_twice_as_much():
    game = classic("#ic   oP.#")
    assert ghost_points(game.run(LEFT, seconds=1)) == [200, 400]


def test_ghosts_in_one_fright_score_200_400_800_1600():
    game = classic("# bsic oP.#", ghost_speed=CRAWL)
    assert ghost_points(game.run(LEFT, seconds=1)) == [200, 400, 800, 1600]
    assert game.score == 50 + 3000


def test_each_ghost_after_the_fourth_scores_1600():
    game = classic("# GGGGGG oP.#", ghost_speed=CRAWL)
    assert ghost_points(game.run(LEFT, seconds=1.3)) == [200, 400, 800, 1600, 1600, 1600]


def test_a_pellet_between_two_ghosts_does_not_restart_their_points():
    game = classic("# b.s oP.#", ghost_speed=CRAWL)
    assert ghost_points(game.run(LEFT, seconds=1)) == [200, 400]


def test_another_power_pellet_restarts_ghost_points_at_200():
    game = classic("# bsoic oP.#", ghost_speed=CRAWL)
    assert ghost_points(game.run(LEFT, seconds=1.2)) == [200, 400, 200, 400]


def test_a_later_fright_starts_at_200_again():
    game = classic("#bo          s oP.#", ghost_speed=CRAWL, frightened=1)
    first = play_until(game, GhostEaten)
    play_until(game, FrightEnded)
    second = play_until(game, GhostEaten)
    assert (first.points, second.points) == (200, 200)


def test_the_event_names_the_ghost_that_was_eaten():
    game = classic("# i oP.#", ghost_speed=CRAWL)
    assert play_until(game, GhostEaten) == GhostEaten(ghost="inky", points=200)


def test_score_outlasts_a_death():
    game = classic("#b    .P.#")
    play_until(game, LifeLost)
    ticks_until(game, lambda: game.phase == "playing")
    assert game.score == 10


def test_score_carries_over_to_the_next_level_with_no_bonus():
    game = classic("#o.P#")
    play_until(game, LevelCleared)
    ticks_until(game, lambda: game.level == 2)
    assert game.score == 60
    play_until(game, LevelCleared)
    assert game.score == 120


def test_there_is_no_extra_life_and_no_bonus_fruit():
    config = config_of(level_of(), points={"pellet": 100, "powerPellet": 50})
    game = start("classic", f"#{'.' * 200}P.#", config=config)
    assert {event.type for event in game.run(LEFT, seconds=30)} == {"pellet_eaten"}
    assert (game.score, game.lives) == (20_000, 3)


def test_a_lone_players_points_are_the_whole_score():
    game = classic("#o.P.#")
    game.run(LEFT, seconds=1)
    assert (game.score, game.scores) == (60, (60,))
