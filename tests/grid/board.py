"""Sets the grid's board up for a test."""

from dataclasses import replace

from pacman import Tile, new_game
from pacman.modes.grid import GridGame, GridTuning

STILL, RESTLESS = 0, 100
"""Percent chances that a ghost steps in a tick."""


def grid(*, pacman=(0, 0), ghosts=(), pellet=(9, 0), invincible=False, ghost_chance=STILL):
    """A game with its pieces where the test wants them. Ghosts left out stay at their starts."""
    game = GridGame("grid", GridTuning(ghost_step_percent=ghost_chance), seed=1)
    world = game.world
    world.pacman.tile, world.pacman.invincible = Tile(*pacman), invincible
    world.items = (replace(world.items[0], tile=Tile(*pellet)),)
    for ghost, tile in zip(world.ghosts, ghosts, strict=False):
        ghost.tile = Tile(*tile)
    return game


def pellet_of(seed):
    [item] = new_game("grid", seed=seed).describe()["items"]
    assert item["kind"] == "super_pellet"
    return tuple(item["tile"])


def walk(game, *directions):
    return [event for direction in directions for event in game.step(direction)]
