"""The opening position, Pac-Man's steps, the super pellet and meetings."""

from collections import Counter

import pytest

from pacman import GhostEaten, ItemEaten, LifeLost, new_game
from tests.grid.board import RESTLESS, grid, pellet_of, walk
from tests.support import DOWN, LEFT, RIGHT, UP


def test_there_is_one_life_and_no_ready_phase():
    game = new_game("grid", seed=1)
    assert (game.lives, game.phase) == (1, "playing")


def test_pacman_starts_top_left_and_is_not_invincible():
    pacman = new_game("grid", seed=1).describe()["pacman"]
    assert (pacman["tile"], pacman["invincible"]) == ([0, 0], False)


def test_four_different_ghosts_start_in_a_row():
    ghosts = new_game("grid", seed=1).world.ghosts
    assert [ghost.tile for ghost in ghosts] == [(4, 5), (5, 5), (6, 5), (7, 5)]
    assert len({ghost.name for ghost in ghosts}) == 4


@pytest.mark.parametrize(
    ("way", "block"), [(UP, (2, 1)), (LEFT, (1, 2)), (DOWN, (2, 3)), (RIGHT, (3, 2))]
)
def test_one_release_moves_pacman_one_block_and_no_further(way, block):
    game = grid(pacman=(2, 2))
    walk(game, way, None, None)
    assert game.world.pacman.tile == block


@pytest.mark.parametrize(
    ("way", "block"), [(UP, (3, 0)), (LEFT, (0, 3)), (DOWN, (3, 9)), (RIGHT, (9, 3))]
)
def test_a_step_off_the_board_does_not_happen(way, block):
    game = grid(pacman=block)
    walk(game, way)
    assert game.world.pacman.tile == block


def test_the_super_pellet_lies_on_any_block_but_pacmans_with_equal_chance():
    places = Counter(pellet_of(seed) for seed in range(1980))
    assert set(places) == {(x, y) for x in range(10) for y in range(10)} - {(0, 0)}
    chi_squared = sum((count - 20) ** 2 / 20 for count in places.values())
    assert chi_squared < 147  # The 99.9th percentile, at 98 degrees of freedom.


def test_eating_the_super_pellet_removes_it_and_makes_pacman_invincible_for_good():
    game = grid(pellet=(1, 0))
    assert walk(game, RIGHT) == [ItemEaten(kind="super_pellet")]
    game.run(None, seconds=120)
    line = game.describe()
    assert (line["items"], line["pacman"]["invincible"]) == ([], True)


def test_stepping_onto_a_ghost_ends_the_game():
    game = grid(ghosts=[(1, 0)])
    assert walk(game, RIGHT) == [LifeLost(ghost="blinky")]
    assert (game.phase, game.lives) == ("game_over", 0)


def test_a_ghost_stepping_onto_pacman_ends_the_game():
    game = grid(ghosts=[(1, 0)], ghost_chance=RESTLESS)
    assert walk(game, None) == [LifeLost(ghost="blinky")]


def test_a_meeting_is_checked_after_every_move_so_they_cannot_swap_places():
    game = grid(ghosts=[(1, 0)], ghost_chance=RESTLESS)
    assert walk(game, RIGHT) == [LifeLost(ghost="blinky")]
    assert game.world.ghosts[0].tile == (1, 0)


def test_two_ghosts_on_one_block_take_one_life():
    game = grid(ghosts=[(1, 0), (1, 0)])
    assert (len(walk(game, RIGHT)), game.lives) == (1, 0)


def test_an_invincible_pacman_sends_the_ghost_to_the_bottom_right():
    game = grid(ghosts=[(1, 0)], invincible=True)
    walk(game, RIGHT)
    assert (game.world.ghosts[0].tile, game.phase) == ((9, 9), "playing")


def test_a_ghost_that_steps_onto_an_invincible_pacman_is_caught_too():
    game = grid(ghosts=[(1, 0)], invincible=True, ghost_chance=RESTLESS)
    assert walk(game, None) == [GhostEaten(ghost="blinky", points=200)]


def test_the_super_pellet_under_a_ghost_is_eaten_first():
    game = grid(ghosts=[(1, 0)], pellet=(1, 0))
    assert [event.type for event in walk(game, RIGHT)] == ["item_eaten", "ghost_eaten"]


def test_nothing_moves_after_the_game_is_over():
    game = grid(ghosts=[(1, 0)], ghost_chance=RESTLESS)
    walk(game, RIGHT)
    end = game.describe()
    assert (walk(game, DOWN), game.describe()) == ([], end)
