"""A bot's model of the game: `view.lookahead()` and `game.advance()`."""

import pickle
from random import Random

import pytest

from pacman import Direction, new_game, parse_map
from pacman.modes.factory import MODES
from tests.support import DOWN, LEFT, RIGHT, SECOND, UP, classic, config_of, level_of, play

FORK = """
    #########
    #P..#...#
    ###.#.###
    ###...o.#
    #####.###
    #########
"""
DARK_GARDEN_LEVELS = [
    number for number in range(1, 29) if new_game("garden", level=number).world.dark
]


def wander(game, dice, choices):
    for _ in range(choices):
        view = game.view()
        game.advance(dice.choice([*view.exits(view.pacman.tile), None]))


def without_seed(game):
    return {**game.describe(), "seed": None}


def test_advance_rounds_corners_and_stops_at_a_junction_or_a_dead_end():
    game = classic(FORK)
    assert len(game.advance(RIGHT)) == 6
    assert (game.view().pacman.tile, game.score) == ((5, 3), 60)
    game.advance(UP)
    assert game.view().pacman.tile == (7, 1)


def test_advance_into_the_hedge_returns():
    game = classic(FORK)
    game.advance(UP)
    assert (game.view().pacman.tile, game.tick) == ((1, 1), 1)


def test_advance_ends_on_a_ring_and_plays_through_a_pause():
    game = new_game(maze=parse_map("#####\n#P  #\n# # #\n#   #\n#####"))
    game.advance(DOWN)
    assert game.tick == (2 + 20) * SECOND


def test_advance_stops_at_a_lost_life():
    game = classic("########\n#P....b#\n########")
    assert game.advance(RIGHT)[-1].type == "life_lost"
    assert (game.phase, game.lives) == ("dying", 2)


@pytest.mark.parametrize("mode", MODES)
def test_advance_plays_just_what_single_steps_would(mode):
    for seed in range(3):
        game, dice = new_game(mode, seed=seed), Random(seed)
        for _ in range(50):
            twin, view = game.clone(), game.view()
            held = dice.choice(list(view.exits(view.pacman.tile)))
            events, stepped = game.advance(held), []
            while twin.phase != "playing" and not twin.over:
                stepped += twin.step(None)
            while twin.tick < game.tick:
                before = twin.view().pacman.tile
                stepped += twin.step(held)
                pip = (view := twin.view()).pacman
                if pip.tile != before:
                    held = min(view.exits(pip.tile), key=lambda it: it is pip.direction.opposite)
            assert (twin.describe(), stepped) == (game.describe(), events)


@pytest.mark.parametrize("mode", MODES)
def test_a_lookahead_begins_where_the_game_is_and_leaves_it_alone(mode):
    game = new_game(mode, seed=3, ready=False)
    wander(game, Random(1), 2)
    untouched, ahead = game.clone(), game.view().lookahead()
    assert without_seed(ahead) == without_seed(game)
    wander(ahead, Random(2), 20)
    for each in game, untouched:
        wander(each, Random(3), 20)
    assert game.describe() == untouched.describe()


@pytest.mark.parametrize("carry", [lambda it: it, lambda it: pickle.loads(pickle.dumps(it))])
def test_an_old_view_looks_ahead_from_its_own_moment(carry):
    game = new_game(seed=1, ready=False)
    start = game.snapshot()
    play(game, SECOND, LEFT)
    view, then = game.view(), without_seed(game)
    play(game, SECOND, RIGHT)
    later, last = game.view(), without_seed(game)
    game.restore(start)
    assert without_seed(carry(view).lookahead()) == then
    assert without_seed(carry(later).lookahead()) == last
    assert game.tick == 0


def test_its_luck_is_its_own_and_follows_from_the_seed():
    def future(game):
        game.run(None, 5)
        return tuple(ghost.tile for ghost in game.world.ghosts)

    view, again = (new_game("grid", seed=5).view() for _ in range(2))
    futures = [future(view.lookahead()) for _ in range(5)]
    assert futures == [future(again.lookahead()) for _ in range(5)]
    assert len({*futures, future(new_game("grid", seed=5))}) == 6
    assert view.lookahead().seed != 5


def test_it_ends_with_its_level():
    game = new_game(maze=parse_map("####\n#P.#\n####"), ready=False)
    ahead = game.view().lookahead()
    for each in game, ahead:
        each.run(RIGHT, 3)
    assert (game.level, ahead.level, ahead.phase) == (2, 1, "won")


def test_in_the_dark_it_is_the_same_whatever_lies_unseen():
    def ahead(far_end):
        maze = parse_map(f"{'#' * 16}\n#P........{far_end}#\n{'#' * 16}")
        config = config_of(level_of() | {"dark": True})
        game = new_game("garden", maze=maze, config=config, seed=1, ready=False).view().lookahead()
        game.run(RIGHT, 1)
        return game.describe(), game.world.maze.rows

    assert ahead(".o. b") == ahead(" ...c")
    assert ahead(".o. b")[0]["score"] == 30


def in_the_dark(drawing):
    config = config_of(level_of() | {"dark": True})
    return new_game("garden", maze=parse_map(drawing), config=config, seed=1, ready=False)


def test_an_unseen_hunter_comes_for_her_through_the_dark():
    game = in_the_dark(f"{'#' * 16}\n#P............b#\n{'#' * 16}")
    assert "life_lost" in [event.type for event in game.view().lookahead().run(None, 8)]


def test_an_unseen_hunter_finds_its_way_round_a_hedge_that_she_sees():
    rows = "##########", "#P#      #", "#.#     b#", "#.#      #", "#        #", "##########"
    ahead = in_the_dark("\n".join(rows)).view().lookahead()
    assert "life_lost" in [event.type for event in ahead.run(None, 8)]


def test_drinking_only_the_dew_that_is_seen_wins_nothing():
    ahead = in_the_dark(f"{'#' * 16}\n#P...         .#\n{'#' * 16}").view().lookahead()
    ahead.run(RIGHT, 3)
    assert (ahead.score, ahead.phase, ahead.world.pellets_left) == (30, "playing", 1)


def test_drinking_the_last_dew_wins_when_all_of_it_is_seen():
    ahead = in_the_dark(f"{'#' * 16}\n#P...          #\n{'#' * 16}").view().lookahead()
    ahead.run(RIGHT, 6)
    assert ahead.phase == "won"


def test_the_arch_opens_by_the_whole_mazes_dew_and_no_maze_is_told():
    game = new_game("night", level=5, seed=2, ready=False)
    play(game, 5, None)
    ahead = game.view().lookahead()
    assert ahead.hour.drops_to_arch == game.hour.drops_to_arch
    assert "way_opened" not in [event.type for event in ahead.advance(UP)]
    assert (ahead.night.mazes, len(ahead.night.areas)) == ((), 5)
    assert len(game.night.mazes) == 9


@pytest.mark.parametrize(
    "options",
    [{"mode": "garden", "level": level} for level in DARK_GARDEN_LEVELS]
    + [{"mode": "night", "level": level, "charms": "wisp,borrowed_silk"} for level in (5, 8)],
    ids=str,
)
def test_a_lookahead_in_the_dark_can_be_played_from_any_moment(options):
    game, dice = new_game(**options, seed=2, ready=False), Random(2)
    for _ in range(12):
        view = game.view()
        ahead = view.lookahead()
        if game.world.dark:
            assert ahead.view().pellets == view.pellets
            assert (
                set(ahead.world.pellets.tiles()) == view.pellets | view.power_pellets | view.seeds
            )
            assert ahead.world.pellets_left == game.world.pellets_left
        wander(ahead, dice, 6)
        wander(game, dice, 2)


def test_a_view_tells_the_fright_the_speeds_the_places_and_the_hunters_exits():
    config = config_of(level_of(frightened=8))
    maze = parse_map("##########\n#Po.....b#\n####-#####\n####s#####\n##########")
    game = new_game(maze=maze, config=config, ready=False)
    assert game.view().fright_ticks == 0
    play(game, 16, RIGHT)  # A speed of 4 is eight ticks to a tile.
    view = game.view()
    assert view.fright_ticks == view.ghosts[0].fright_ticks == 8 * SECOND - (16 - 4)
    assert (view.pacman.pos, view.pacman.speed) == ((3, 1), 7.5)
    assert view.exits((4, 3)) == {}
    assert view.ghost_exits((4, 3)) == {Direction.UP: (4, 2)}
