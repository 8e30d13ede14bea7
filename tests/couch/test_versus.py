"""A match: two rounds, in which one seat flies and the other steers Bram."""

from random import Random

import pytest

from pacman import Direction, LifeLost, new_game
from pacman.autopilot.pilot import autopilot_for
from tests.couch.games import hold, hold_until, two_players
from tests.support import DOWN, LEFT, RIGHT, SECOND, TICKS_PER_TILE, UP

CROSSING = """
    #########
    ### ###P#
    #b    #.#
    ### #####
    #########
"""


@pytest.mark.parametrize(
    ("held", "tile"), [(UP, (3, 1)), (DOWN, (3, 3)), (None, (4, 2)), (LEFT, (4, 2))]
)
def test_bram_takes_the_way_that_is_held_or_goes_straight_on_but_never_back(held, tile):
    match = two_players(CROSSING, versus=True)
    hold(match, 3 * TICKS_PER_TILE, None, held)
    assert match.hunter.tile == tile


def test_he_has_a_hunters_speed_and_can_be_steered_while_dazzled():
    match = two_players(
        "#######.#\n### ###P#\n#b    #o#\n### #####", versus=True, chase_speed=2, frightened_speed=2
    )
    hold(match, 3 * 2 * TICKS_PER_TILE, DOWN, DOWN)
    assert (match.hunter.state, match.hunter.position) == ("frightened", (3 * 96_000, 3 * 96_000))


@pytest.mark.parametrize("mode", ["classic", "arcade", "tour"])
def test_the_second_round_is_the_first_with_the_seats_swapped(mode):
    match, rounds = new_game(mode, versus=True, seed=5), []
    for flyer in 0, 1:
        random, lines = Random(1), []
        while match.flyer == flyer and not match.over:
            line = match.describe()
            lines.append([line[key] for key in ("phase", "score", "lives", "pacman", "ghosts")])
            keys = [random.choice(list(Direction)) for _ in range(2)]
            for _ in range(20):
                if match.flyer == flyer:
                    match.step_all(keys[::-1] if flyer else keys)
        rounds.append(lines)
    assert rounds[0] == rounds[1]
    assert (match.phase, match.winner) == ("won", None)
    assert match.scores[0] == match.scores[1] > 0


@pytest.mark.parametrize(("first", "second", "winner"), [(RIGHT, LEFT, 0), (LEFT, RIGHT, 1)])
def test_the_higher_firefly_score_wins(first, second, winner):
    match = two_players("#b   P..#", versus=True, lives=1, levels=2)
    while not match.over:
        match.step_all([first, second])
    scores = [0, 40] if winner else [40, 0]
    assert match.describe()["match"] == {"round": 2, "scores": scores, "winner": winner}
    assert match.score_entry == (40, 2)


def test_the_computer_hunts_down_a_firefly_whom_bram_alone_would_miss():
    maze = """
        #######
        #b    #
        # ### #
        #     #
        #### ##
        #P   .#
        #######
    """
    match = two_players(maze, versus=True, scatter=60)
    pilot = autopilot_for(match, seat=1)
    for _ in range(3 * SECOND):
        match.step_all([None, pilot.steer()])
    assert match.lives == 2


def test_a_clone_and_a_snapshot_cross_the_change_of_rounds():
    match = two_players("#b   P..#", versus=True, lives=1)
    hold_until(match, LifeLost)
    snapshot, twin = match.snapshot(), match.clone()
    hold(match, 5 * SECOND, None, RIGHT)
    line = match.describe()
    match.restore(snapshot)
    assert (match.flyer, twin.flyer) == (0, 0)
    for game in match, twin:
        hold(game, 5 * SECOND, None, RIGHT)
        assert game.describe() == line


def test_each_seat_has_its_actor_and_a_score_for_the_round_to_come():
    match = two_players("#b P.#", versus=True, lives=1)
    assert (match.actors, match.scores) == ((match.world.pacman, match.hunter), (0, 0))
    while match.flyer == 0:
        match.step_all([None, None])
    assert match.actors == (match.hunter, match.world.pacman)
