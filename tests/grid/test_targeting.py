"""How the grid's ghosts come for Pac-Man."""

from collections import Counter

import pytest

from pacman import new_game
from tests.grid.board import RESTLESS, grid


@pytest.mark.parametrize(
    ("ghost", "then"),
    [((8, 3), (7, 3)), ((0, 3), (1, 3)), ((3, 9), (3, 8)), ((5, 0), (5, 1))],
)
def test_a_ghost_steps_along_the_axis_with_the_larger_gap(ghost, then):
    game = grid(pacman=(4, 4), ghosts=[ghost], ghost_chance=RESTLESS)
    game.step(None)
    assert game.world.ghosts[0].tile == then


@pytest.mark.parametrize(("ghost", "then"), [((7, 7), (6, 7)), ((1, 1), (2, 1)), ((6, 2), (5, 2))])
def test_a_ghost_steps_sideways_on_a_tie(ghost, then):
    game = grid(pacman=(4, 4), ghosts=[ghost], ghost_chance=RESTLESS)
    game.step(None)
    assert game.world.ghosts[0].tile == then


def test_each_ghost_steps_with_a_chance_of_1_in_100_by_itself():
    steps, steps_in_company = Counter(), 0
    for seed in range(500):
        game = new_game("grid", seed=seed)
        for _ in range(100):
            before = [ghost.tile for ghost in game.world.ghosts]
            game.step(None)
            pairs = zip(game.world.ghosts, before, strict=True)
            moved = [ghost.name for ghost, tile in pairs if ghost.tile != tile]
            steps.update(moved)
            steps_in_company += len(moved) > 1
    # In 50,000 ticks: 500 steps each, give or take 22, and about 30 ticks with two at once.
    assert list(steps.values()) == pytest.approx([500] * 4, abs=70)
    assert 10 < steps_in_company < 50
