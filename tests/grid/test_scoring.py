import pytest

from pacman import GhostBanished, GhostEaten, LevelCleared
from tests.grid.board import grid, walk
from tests.support import RIGHT, SECOND, only, play

IN_A_ROW = [(1, 0), (2, 0), (3, 0), (4, 0)]


def test_the_super_pellet_scores_nothing():
    game = grid(pellet=(1, 0))
    walk(game, RIGHT)
    assert (game.world.pacman.invincible, game.score) == (True, 0)


def test_first_catches_score_200_400_800_1600_in_turn():
    events = walk(grid(ghosts=IN_A_ROW[::-1], invincible=True), *[RIGHT] * 4)
    assert [event.points for event in only(GhostEaten, events)] == [200, 400, 800, 1600]


def test_catching_a_ghost_again_scores_nothing():
    game = grid(pacman=(7, 9), ghosts=[(8, 9)], invincible=True)
    expected = [GhostEaten(ghost="blinky", points=200), GhostBanished(ghost="blinky", points=0)]
    assert walk(game, RIGHT, RIGHT) == expected


def test_two_ghosts_on_one_block_both_score():
    game = grid(ghosts=[(1, 0), (1, 0)], invincible=True)
    assert [event.points for event in walk(game, RIGHT)] == [200, 400]


def test_the_game_is_won_when_all_four_have_been_caught():
    game = grid(ghosts=IN_A_ROW, invincible=True)
    walk(game, RIGHT, RIGHT, RIGHT)
    assert game.phase == "playing"
    walk(game, RIGHT)
    assert game.phase == "won"


@pytest.mark.parametrize(
    ("seconds", "bonus"), [(10, 2500), (10.5, 2450), (59, 50), (59.5, 0), (60, 0), (90, 0)]
)
def test_a_win_scores_50_for_each_whole_second_under_a_minute(seconds, bonus):
    game = grid(ghosts=IN_A_ROW, invincible=True)
    play(game, round(seconds * SECOND) - 4)
    assert walk(game, *[RIGHT] * 4)[-1] == LevelCleared(points=bonus)
    assert game.score == 3000 + bonus
